#include "webserver.h"

#include <QTcpSocket>

WebServer::WebServer(QList<int> statuses)
{
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this, statuses = std::move(statuses)] {
        QTcpSocket* socket = nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, this, [this, socket, statuses] {
            if (!socket->peek(socket->bytesAvailable()).endsWith('}'))
                return;
            const QByteArray request = socket->readAll();
            const int status = statuses.value(bodies.size(), statuses.last());
            bodies.append(request.sliced(request.indexOf("\r\n\r\n") + 4));
            if (status != Silence)
                socket->write("HTTP/1.1 " + QByteArray::number(status)
                              + " X\r\nLocation: /elsewhere\r\nConnection: close\r\nContent-Length: 0\r\n\r\n");
        });
    });
}

QString WebServer::address() const
{
    return QStringLiteral("http://127.0.0.1:%1/").arg(serverPort());
}
