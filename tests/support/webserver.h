#pragma once

#include <QTcpServer>

/// An HTTP server on loopback. It answers with one status after another, and then keeps to the last.
class WebServer : public QTcpServer
{
public:
    static constexpr int Silence = 0;

    explicit WebServer(QList<int> statuses);

    QString address() const;

    QByteArrayList bodies;
};
