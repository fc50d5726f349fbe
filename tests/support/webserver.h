#pragma once

#include <QTcpServer>

namespace groupscope {
/// An HTTP server on loopback. It answers with one answer after another, and then keeps to the last.
class WebServer : public QTcpServer
{
public:
    static constexpr int Silence = 0;

    struct Answer
    {
        int status = 200;
        QByteArray body = {};
        QByteArray headers = {}; ///< Each with its line end.
    };

    explicit WebServer(QList<Answer> answers);

    QString address() const;

    QList<Answer> answers;
    QByteArrayList heads; ///< The first line and the headers of each request.
    QByteArrayList bodies;
};
}
