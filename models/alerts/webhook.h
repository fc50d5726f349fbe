#pragma once

#include "noticequeue.h"

#include <QUrl>

#include <expected>

class QJsonObject;
class QNetworkAccessManager;
class QNetworkReply;

namespace groupscope {
/// Posts a message as JSON that Slack accepts. The address is a secret: no text from here holds it.
class Webhook : public QObject
{
    Q_OBJECT

public:
    /// A try may take `patience`.
    explicit Webhook(Duration patience = 10s);

    static std::expected<QUrl, QString> parseAddress(const QString& text);
    void setAddress(const QUrl& address) { m_address = address; }
    bool hasAddress() const { return !m_address.isEmpty(); }

    void post(const QList<Alert>& notices, const NoticeQueue::Reply& reply);
    void postTest(const NoticeQueue::Reply& reply);

private:
    void send(QJsonObject message, const NoticeQueue::Reply& reply);
    SendResult resultOf(const QNetworkReply& answer, const QByteArray& body) const;
    QString problemOf(const QNetworkReply& answer) const;

    Duration m_patience;
    QUrl m_address;
    QNetworkAccessManager* m_network = nullptr;
};
}
