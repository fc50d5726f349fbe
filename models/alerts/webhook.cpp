#include "webhook.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMetaEnum>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace groupscope {
namespace {
constexpr qsizetype LongestWebhookAnswer = 65'536;

/// Slack would make a mention or a link of a group named <!channel>.
QString escapedForSlack(QString text)
{
    return text.replace(u'&', "&amp;"_L1).replace(u'<', "&lt;"_L1).replace(u'>', "&gt;"_L1);
}

QJsonObject noticeAsJson(const Alert& notice)
{
    return {{u"text"_s, escapedForSlack(notice.title() + u'\n' + notice.body())},
            {u"state"_s, notice.clearedAt ? u"cleared"_s : u"firing"_s},
            {u"cluster"_s, notice.cluster},
            {u"group"_s, notice.subject.group ? QJsonValue(*notice.subject.group) : QJsonValue()},
            {u"firedAt"_s, isoText(notice.firedAt)},
            {u"clearedAt"_s, notice.clearedAt ? QJsonValue(isoText(*notice.clearedAt)) : QJsonValue()}};
}

QJsonObject digestAsJson(const QList<Alert>& notices)
{
    constexpr qsizetype LongestLine = 240;
    QStringList lines {Alert::titleOf(notices)};
    QJsonArray each;
    for (const Alert& notice : notices) {
        const QString body = notice.body();
        lines.append(notice.subject.group.value_or(notice.cluster) + ": "_L1
                     + (body.size() > LongestLine ? body.first(LongestLine) + u'…' : body));
        each.append(noticeAsJson(notice));
    }
    QJsonObject digest = noticeAsJson(notices.first());
    digest["text"_L1] = escapedForSlack(lines.join(u'\n'));
    digest["group"_L1] = QJsonValue::Null;
    digest["notices"_L1] = each;
    return digest;
}

/// Many services answer 200, and say in the body that they have not taken the message.
std::optional<QString> complaintIn(const QByteArray& body)
{
    if (body.startsWith("Webhook message delivery failed")) // Teams
        return QString::fromUtf8(body);
    const QJsonObject json = QJsonDocument::fromJson(body).object();
    QStringList words;
    for (const auto key : {"errcode"_L1, "code"_L1, "StatusCode"_L1}) {
        // Others put 1, or an HTTP status, for success.
        const qint64 code = json[key].toVariant().toLongLong();
        if (key == "errcode"_L1 ? code != 0 : code < 0 || code >= 300)
            words.append(key + u' ' + QString::number(code));
    }
    const bool saysNo = json["ok"_L1] == false || json["success"_L1] == false || json["status"_L1] == "error"_L1
        || !json["error"_L1].toString().isEmpty() || !json["error"_L1].toObject().isEmpty();
    if (words.isEmpty() && !saysNo)
        return {};
    for (const auto key : {"errmsg"_L1, "msg"_L1, "error"_L1, "message"_L1, "description"_L1})
        words.append(json[key].toString());
    words.removeAll(QString());
    return words.isEmpty() ? QString::fromUtf8(body) : words.join(", "_L1);
}

/// A receiver may repeat a token of its address.
QString withoutPartsOf(const QUrl& address, QString text)
{
    static const QRegularExpression separator(u"[/?&=:@]"_s);
    for (const auto form : {QUrl::FullyEncoded, QUrl::PrettyDecoded}) {
        for (const QString& part : address.toString(form).split(separator)) {
            if (part.size() > 5)
                text.replace(part, u"…"_s);
        }
    }
    return text;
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

Webhook::Webhook(Duration patience)
    : m_patience(patience)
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

void Webhook::post(const QList<Alert>& notices, const NoticeQueue::Reply& reply)
{
    send(notices.size() == 1 ? noticeAsJson(notices.first()) : digestAsJson(notices), reply);
}

void Webhook::postTest(const NoticeQueue::Reply& reply)
{
    send({{u"text"_s, tr("This is a test from Groupscope.")}, {u"state"_s, u"test"_s}}, reply);
}

void Webhook::send(QJsonObject message, const NoticeQueue::Reply& reply)
{
    if (!m_network)
        m_network = new QNetworkAccessManager(this);
    message["mrkdwn"_L1] = false;
    QNetworkRequest request(m_address);
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    QNetworkReply* answer = m_network->post(request, QJsonDocument(message).toJson(QJsonDocument::Compact));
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

SendResult Webhook::resultOf(const QNetworkReply& answer, const QByteArray& body) const
{
    const int status = answer.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status / 100 != 2)
        return {problemOf(answer), status / 100 == 4 && status != 408 && status != 429, retryAfterOf(answer)};
    const std::optional<QString> complaint = complaintIn(body);
    if (!complaint)
        return {};
    return {tr("The webhook answered with an error: %1.")
                .arg(withoutPartsOf(answer.url(), *complaint).simplified().left(200)),
            true};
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
