#pragma once

#include "noticequeue.h"
#include "webhookservice.h"

#include <QUrl>

#include <expected>

class QNetworkAccessManager;
class QNetworkReply;

namespace groupscope {
/// All that is secret about a webhook.
struct WebhookAccess
{
    Q_DECLARE_TR_FUNCTIONS(WebhookAccess)

public:
    /// Each header is written as "Name: value". No error quotes any of this.
    static std::expected<WebhookAccess, QString> parse(const QString& address, const QString& signingSecret = {},
                                                       const QStringList& headers = {});
    /// Empty if there is none.
    static QString objectionToHeader(const QString& line);
    /// For the keychain. An address alone is such a text too.
    static std::expected<WebhookAccess, QString> fromText(const QString& text);
    QString toText() const;

    bool operator==(const WebhookAccess&) const = default;

    QUrl address;
    QString signingSecret = {};
    QStringList headers = {};
};

/// Posts a message in the form that its service wants. No text from here holds a secret.
class Webhook : public QObject
{
    Q_OBJECT

public:
    /// A try may take `patience`.
    Webhook(const Destination& destination, WebhookAccess access, Duration patience = 10s);

    const WebhookAccess& access() const { return m_access; }
    void post(NoticeMessage message, const NoticeQueue::Reply& reply);

private:
    void sign(QUrl& address, QJsonObject& body) const;
    SendResult resultOf(const QNetworkReply& answer, const QByteArray& body) const;
    QString problemOf(const QNetworkReply& answer) const;
    QString withoutSecrets(QString text) const;

    QString m_name;
    WebhookAccess m_access;
    const WebhookService& m_service;
    Duration m_patience;
    QNetworkAccessManager* m_network = nullptr;
};
}
