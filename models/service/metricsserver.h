#pragma once

#include "listenaddress.h"
#include "models/base/clock.h"

#include <QTcpServer>
#include <QTimer>

#include <mutex>

struct MHD_Daemon;

namespace groupscope {
/// Answers HTTP GET with plain text, on a thread of its own. It bounds what a client can cost.
class MetricsServer
{
    Q_DECLARE_TR_FUNCTIONS(MetricsServer)
    Q_DISABLE_COPY_MOVE(MetricsServer)

public:
    static constexpr unsigned MostConnections = 32;
    /// The same buffer then holds a piece of the answer, and smaller pieces make a large one slow.
    static constexpr size_t MostRequestBytes = 262'144;

    struct Answer
    {
        unsigned status = 200;
        std::function<QByteArrayView()> nextPiece; ///< Empty at the end. Each lasts until the next call.
    };
    /// Runs on the server's thread.
    using Handler = std::function<Answer(const QString& path)>;

    /// A client has `patience` to send its request, and six times that to take the answer.
    explicit MetricsServer(Handler handler, Duration patience = 10s);
    ~MetricsServer();

    /// Gives the address with the port that it got.
    std::expected<ListenAddress, QString> listen(const ListenAddress& address);

    static Answer textAnswer(unsigned status, const QByteArray& text);

private:
    struct Callbacks;

    void dropSlowClients();

    Handler m_handler;
    Duration m_patience;
    QTcpServer m_socket;
    MHD_Daemon* m_daemon = nullptr;
    std::mutex m_mutex;
    std::map<int, Duration> m_deadlines; ///< Uptimes, by socket.
    QTimer m_timer;
};
}
