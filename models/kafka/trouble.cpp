#include "trouble.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {
Trouble::Kind troubleKind(const QString& reason)
{
    const auto says = [&reason](const char* words) { return reason.contains(QLatin1StringView(words)); };
    if (says("SASL") && (says("uthentication") || says("mechanism")) && !says("Disconnected"))
        return Trouble::Login;
    if (says("SSL handshake failed") || says("SSL routines") || says("certificate"))
        return Trouble::Tls;
    if (says("Failed to resolve"))
        return Trouble::UnknownHost;
    if (says("Connection refused"))
        return Trouble::Refused;
    if (says("imed out"))
        return Trouble::Silent;
    if (says("Invalid response size") || says("in state APIVERSION_QUERY"))
        return Trouble::NotKafka;
    if (says("Connect to") || says("Failed to connect"))
        return Trouble::Unreachable;
    return Trouble::Dropped;
}
}

std::optional<Trouble> Trouble::parse(const QString& text)
{
    static const QRegularExpression shape(uR"(^(?:\w+://)?([^\s/]+:\d+)/(bootstrap|\d{1,9}): (.*)$)"_s,
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression timing(uR"( \(after \d+ms in state .*$)"_s);

    const QRegularExpressionMatch match = shape.match(text);
    if (!match.hasMatch())
        return {};
    return Trouble {.kind = troubleKind(match.captured(3)),
                    .broker = match.captured(2) == "bootstrap"_L1 ? NoBroker : match.captured(2).toInt(),
                    .address = match.captured(1),
                    .detail = match.captured(3).remove(timing)};
}

QString Trouble::sentence() const
{
    const QString who = broker == NoBroker ? address : tr("Broker %1, advertised at %2,").arg(broker).arg(address);
    switch (kind) {
    case Silent: return tr("%1 does not answer.").arg(who);
    case Unreachable: return tr("%1 cannot be reached: %2").arg(who, detail);
    case UnknownHost: return tr("%1 cannot be reached: the host name is not known.").arg(who);
    case Refused: return tr("%1 refused the connection: nothing listens on that port.").arg(who);
    case NotKafka: return tr("%1 does not answer as Kafka. Check the port, and whether it needs TLS.").arg(who);
    case Tls: return tr("%1 failed the TLS handshake: %2").arg(who, detail);
    case Login: return tr("%1 refused the login: %2").arg(who, detail);
    case Dropped: break;
    }
    return tr("%1 closed the connection. Check whether it needs a SASL login.").arg(who);
}
