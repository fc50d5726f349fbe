#pragma once

#include "alertbook.h"

#include <QObject>
#include <QUrl>

#include <deque>
#include <expected>

class QJsonObject;
class QNetworkAccessManager;
class QNetworkReply;

/// Posts notices, one after another, as JSON that Slack accepts. The address is a secret: no text from here holds it.
class Webhook : public QObject
{
    Q_OBJECT

public:
    static constexpr int MostTries = 3;
    static constexpr size_t MostWaiting = 50;

    /// The pause between tries is a fifth of `patience` at first, and grows.
    explicit Webhook(Duration patience = 10s, QObject* parent = nullptr);

    static std::expected<QUrl, QString> parseAddress(const QString& text);
    void setAddress(const QUrl& address);
    bool hasAddress() const { return !m_address.isEmpty(); }

    void post(const Alert& notice);
    void postTest();

signals:
    /// Of each notice, once. `problem` is empty if it was delivered.
    void finished(const QString& problem);

private:
    void enqueue(QJsonObject message);
    void send();
    void takeReply(QNetworkReply& reply);
    QString problemOf(const QNetworkReply& reply) const;

    Duration m_patience;
    QUrl m_address;
    QNetworkAccessManager* m_network = nullptr;
    std::deque<QByteArray> m_waiting;
    int m_tries = 0;
};
