#include "webhook.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QMetaEnum>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

using namespace Qt::StringLiterals;

Webhook::Webhook(Duration patience, QObject* parent)
    : QObject(parent)
    , m_patience(patience)
{
}

std::expected<QUrl, QString> Webhook::parseAddress(const QString& text)
{
    QUrl address(text.trimmed(), QUrl::StrictMode);
    if (address.isValid() && !address.host().isEmpty()
        && (address.scheme() == "https"_L1 || address.scheme() == "http"_L1))
        return address;
    return std::unexpected(tr("A webhook's address begins with https:// or http://, and has a host and no spaces."));
}

void Webhook::setAddress(const QUrl& address)
{
    m_address = address;
}

void Webhook::post(const Alert& notice)
{
    enqueue({{u"text"_s, notice.title() + u'\n' + notice.body()},
             {u"state"_s, notice.clearedAt ? u"cleared"_s : u"firing"_s},
             {u"cluster"_s, notice.cluster},
             {u"group"_s, notice.subject.group ? QJsonValue(*notice.subject.group) : QJsonValue()},
             {u"firedAt"_s, isoText(notice.firedAt)},
             {u"clearedAt"_s, notice.clearedAt ? QJsonValue(isoText(*notice.clearedAt)) : QJsonValue()}});
}

void Webhook::postTest()
{
    enqueue({{u"text"_s, tr("This is a test from Groupscope.")}, {u"state"_s, u"test"_s}});
}

void Webhook::enqueue(QJsonObject message)
{
    if (!hasAddress())
        return;
    if (m_waiting.size() >= MostWaiting)
        return emit finished(tr("A notice was dropped, since %1 are waiting already.").arg(MostWaiting));
    // Slack would make a mention or a link of a group named <!channel>.
    message["text"_L1]
        = message["text"_L1].toString().replace(u'&', "&amp;"_L1).replace(u'<', "&lt;"_L1).replace(u'>', "&gt;"_L1);
    message["mrkdwn"_L1] = false;
    m_waiting.push_back(QJsonDocument(message).toJson(QJsonDocument::Compact));
    if (m_waiting.size() == 1)
        send();
}

void Webhook::send()
{
    if (!hasAddress())
        return m_waiting.clear();
    if (!m_network)
        m_network = new QNetworkAccessManager(this);
    QNetworkRequest request(m_address);
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    QNetworkReply* reply = m_network->post(request, m_waiting.front());
    reply->setReadBufferSize(65'536);
    QTimer::singleShot(m_patience, reply, &QNetworkReply::abort);
    connect(reply, &QNetworkReply::finished, this, [this, reply] { takeReply(*reply); });
}

void Webhook::takeReply(QNetworkReply& reply)
{
    reply.deleteLater();
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const bool mayPass = status == 0 || status == 429 || status >= 500;
    if (++m_tries < MostTries && mayPass)
        return QTimer::singleShot(m_patience * m_tries * m_tries / 5, this, &Webhook::send);
    const int tries = std::exchange(m_tries, 0);
    const QString problem = status / 100 == 2 ? QString()
        : tries == 1                          ? problemOf(reply)
                                              : tr("%1 It was tried %2 times.").arg(problemOf(reply)).arg(tries);
    m_waiting.pop_front();
    if (!m_waiting.empty())
        send();
    emit finished(problem);
}

/// Qt's own text for an error may quote the address.
QString Webhook::problemOf(const QNetworkReply& reply) const
{
    if (const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); status > 0)
        return status / 100 == 3 ? tr("The webhook redirects (HTTP %1), which is not followed.").arg(status)
                                 : tr("The webhook answered HTTP %1.").arg(status);
    switch (reply.error()) {
    case QNetworkReply::HostNotFoundError: return tr("The webhook's host name is not known.");
    case QNetworkReply::ConnectionRefusedError: return tr("The webhook's host refused the connection.");
    case QNetworkReply::SslHandshakeFailedError:
        return tr("The TLS handshake with the webhook failed. Its certificate may not be trusted.");
    case QNetworkReply::OperationCanceledError:
        return tr("The webhook did not answer within %L1 s.").arg(toSeconds(m_patience));
    default:
        return tr("The connection to the webhook failed (%1).")
            .arg(QLatin1StringView(QMetaEnum::fromType<QNetworkReply::NetworkError>().valueToKey(reply.error())));
    }
}
