#include "webhook.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMessageAuthenticationCode>
#include <QMetaEnum>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace groupscope {
namespace {
constexpr qsizetype LongestWebhookAnswer = 65'536;

/// What an answer's body says is wrong.
struct Complaint
{
    QString text;
    qint64 code = 0;
};

/// Many services answer 200, and say in the body that they have not taken the message.
std::optional<Complaint> complaintIn(const QByteArray& body)
{
    if (body.startsWith("Webhook message delivery failed")) // Teams
        return Complaint {QString::fromUtf8(body)};
    const QJsonObject json = QJsonDocument::fromJson(body).object();
    QStringList words;
    qint64 found = 0;
    for (const auto key : {"errcode"_L1, "code"_L1, "StatusCode"_L1}) {
        // Others put 1, or an HTTP status, for success.
        const qint64 code = json[key].toVariant().toLongLong();
        if (key == "errcode"_L1 ? code != 0 : code < 0 || code >= 300) {
            words.append(key + u' ' + QString::number(code));
            found = code;
        }
    }
    const bool saysNo = json["ok"_L1] == false || json["success"_L1] == false || json["status"_L1] == "error"_L1
        || !json["error"_L1].toString().isEmpty() || !json["error"_L1].toObject().isEmpty();
    if (words.isEmpty() && !saysNo)
        return {};
    for (const auto key : {"errmsg"_L1, "msg"_L1, "error"_L1, "message"_L1, "description"_L1})
        words.append(json[key].toString(json[key]["message"_L1].toString()));
    words.removeAll(QString());
    return Complaint {words.isEmpty() ? QString::fromUtf8(body) : words.join(", "_L1), found};
}

/// Seconds, or a date by the receiver's own clock.
Duration retryAfterOf(const QNetworkReply& answer)
{
    const auto dateIn = [&answer](const char* header) {
        return QDateTime::fromString(QString::fromLatin1(answer.rawHeader(header)).replace("GMT"_L1, "+0000"_L1),
                                     Qt::RFC2822Date);
    };
    const QDateTime until = dateIn("Retry-After");
    const QDateTime now = dateIn("Date").isValid() ? dateIn("Date") : QDateTime::currentDateTimeUtc();
    const double seconds = until.isValid() ? double(now.secsTo(until)) : answer.rawHeader("Retry-After").toDouble();
    return seconds > 0 ? fromSeconds(std::min(seconds, toSeconds(1h))) : 0ms;
}
}

QString WebhookAccess::objectionToHeader(const QString& line)
{
    static const QRegularExpression header(uR"(\A[\w!#$%&'*+.^`|~-]+:[ -~]*\z)"_s);
    return header.match(line).hasMatch() ? QString()
                                         : tr("A header is a name, a colon and a value, in ASCII and on one line.");
}

std::expected<WebhookAccess, QString> WebhookAccess::parse(const QString& address, const QString& signingSecret,
                                                           const QStringList& headers)
{
    WebhookAccess access {QUrl(address.trimmed(), QUrl::StrictMode), signingSecret.simplified()};
    const QString scheme = access.address.scheme();
    if (!access.address.isValid() || access.address.host().isEmpty() || (scheme != "https"_L1 && scheme != "http"_L1))
        return std::unexpected(
            tr("A webhook's address begins with https:// or http://, and has a host and no spaces."));
    for (const QString& line : headers) {
        if (line.trimmed().isEmpty())
            continue;
        if (const QString objection = objectionToHeader(access.headers.emplaceBack(line.trimmed()));
            !objection.isEmpty())
            return std::unexpected(objection);
    }
    return access;
}

std::expected<WebhookAccess, QString> WebhookAccess::fromText(const QString& text)
{
    const QStringList lines = text.split(u'\n');
    return parse(lines.first(), lines.value(1), lines.mid(2));
}

QString WebhookAccess::toText() const
{
    return (QStringList {address.toString(QUrl::FullyEncoded), signingSecret} + headers).join(u'\n').trimmed();
}

Webhook::Webhook(const Destination& destination, WebhookAccess access, Duration patience)
    : m_name(destination.name)
    , m_access(std::move(access))
    , m_service(WebhookService::named(destination.service) ? *WebhookService::named(destination.service)
                                                           : WebhookService::of(m_access.address))
    , m_patience(patience)
{
}

void Webhook::sign(QUrl& address, QJsonObject& body) const
{
    if (m_access.signingSecret.isEmpty() || m_service.signature == WebhookService::Unsigned)
        return;
    const bool isInBody = m_service.signature == WebhookService::SignedInBody;
    const QByteArray secret = m_access.signingSecret.toUtf8();
    const QByteArray stamp = QByteArray::number(systemTime().time_since_epoch() / (isInBody ? 1000ms : 1ms));
    const QByteArray both = stamp + '\n' + secret;
    // Feishu makes the key of what DingTalk signs.
    const QByteArray signature = QMessageAuthenticationCode::hash(isInBody ? QByteArray() : both,
                                                                  isInBody ? both : secret, QCryptographicHash::Sha256)
                                     .toBase64();
    if (isInBody) {
        body["timestamp"_L1] = QString::fromLatin1(stamp);
        body["sign"_L1] = QString::fromLatin1(signature);
    } else {
        const QString query = address.hasQuery() ? address.query(QUrl::FullyEncoded) + u'&' : QString();
        address.setQuery(query + QString::fromLatin1("timestamp=" + stamp + "&sign=" + signature.toPercentEncoding()));
    }
}

void Webhook::post(NoticeMessage message, const NoticeQueue::Reply& reply)
{
    for (Alert& notice : message.notices)
        notice.id = notice.idAt(m_name);
    if (!m_network)
        m_network = new QNetworkAccessManager(this);
    const QByteArray text = QJsonDocument(QJsonArray {m_service.fitted(message.text())}).toJson(QJsonDocument::Compact);
    QJsonObject json = m_service.body.isEmpty()
        ? message.json()
        : QJsonDocument::fromJson(QByteArray(m_service.body).replace("TEXT", text.sliced(1).chopped(1))).object();
    QUrl address = m_access.address;
    sign(address, json);
    QNetworkRequest request(address);
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    for (const QString& header : std::as_const(m_access.headers))
        request.setRawHeader(header.section(u':', 0, 0).toLatin1(), header.section(u':', 1).trimmed().toLatin1());
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    QNetworkReply* answer = m_network->post(request, QJsonDocument(json).toJson(QJsonDocument::Compact));
    answer->setReadBufferSize(LongestWebhookAnswer);
    const auto body = std::make_shared<QByteArray>();
    QTimer::singleShot(m_patience, answer, &QNetworkReply::abort);
    connect(answer, &QNetworkReply::readyRead, this,
            [answer, body] { *body += answer->readAll().left(LongestWebhookAnswer - body->size()); });
    connect(answer, &QNetworkReply::finished, this, [this, answer, body, reply] {
        answer->deleteLater();
        reply(resultOf(*answer, *body));
    });
}

/// A receiver may repeat a token that it was given.
QString Webhook::withoutSecrets(QString text) const
{
    static const QRegularExpression separator(uR"([/?&=:@\s])"_s);
    for (const QString& secrets : {m_access.toText(), m_access.address.toString(QUrl::PrettyDecoded)}) {
        for (const QString& part : secrets.split(separator)) {
            if (part.size() > 5)
                text.replace(part, u"…"_s);
        }
    }
    return text.simplified().left(200);
}

SendResult Webhook::resultOf(const QNetworkReply& answer, const QByteArray& body) const
{
    const int status = answer.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const std::optional<Complaint> complaint = complaintIn(body);
    SendResult result;
    if (status / 100 != 2) {
        result = {problemOf(answer), status / 100 == 4 && status != 408 && status != 429, retryAfterOf(answer)};
        // Slack's reason is a single word.
        static const QRegularExpression word(uR"(\A[a-z_]{4,60}\z)"_s);
        if (const QString reason = complaint ? complaint->text : word.match(QString::fromUtf8(body)).captured();
            !reason.isEmpty())
            result.problem += u' ' + tr("It said: %1.").arg(withoutSecrets(reason));
    } else if (complaint) {
        const bool isBusy = m_service.busyCodes.contains(complaint->code);
        result = {tr("The webhook answered with an error: %1.").arg(withoutSecrets(complaint->text)), !isBusy,
                  isBusy ? 1min : 0min};
    }
    if (!result.problem.isEmpty() && m_name != Destination::Webhook)
        result.problem = tr("%1: %2").arg(m_name, result.problem);
    return result;
}

/// Qt's own text for an error may quote the address.
QString Webhook::problemOf(const QNetworkReply& answer) const
{
    if (const int status = answer.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); status > 0)
        return status / 100 == 3 ? tr("The webhook redirects (HTTP %1), which is not followed.").arg(status)
                                 : tr("The webhook answered HTTP %1.").arg(status);
    switch (answer.error()) {
    case QNetworkReply::HostNotFoundError: return tr("The webhook's host name is not known.");
    case QNetworkReply::ConnectionRefusedError: return tr("The webhook's host refused the connection.");
    case QNetworkReply::SslHandshakeFailedError:
        return tr("The TLS handshake with the webhook failed. Its certificate may not be trusted.");
    case QNetworkReply::OperationCanceledError:
        return tr("The webhook did not answer within %L1 s.").arg(toSeconds(m_patience));
    default:
        return tr("The connection to the webhook failed (%1).")
            .arg(QLatin1StringView(QMetaEnum::fromType<QNetworkReply::NetworkError>().valueToKey(answer.error())));
    }
}
}
