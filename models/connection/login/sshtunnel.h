#pragma once

#include "models/connection/addressmap.h"

#include <QHash>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace groupscope {
/// One run of the system's ssh at a time, which forwards a local port for each address asked for.
/// It starts again when it ends, and ends with this object or the program.
class SshTunnel
{
    Q_DECLARE_TR_FUNCTIONS(SshTunnel)

public:
    /// `destination` is [user@]host[:port]; the user's ssh configuration and agent apply.
    explicit SshTunnel(QString destination);

    /// The local address that leads to `remote`. It waits while ssh is logging in.
    std::expected<AddressMap::Address, QString> forward(const AddressMap::Address& remote);

private:
    enum State : quint8 { Starting, Up, Down };

    void run(const std::stop_token& stop);
    /// Returns what ssh said last.
    QString runOnce(const std::stop_token& stop);
    void enter(State state, const QString& problem = {});

    QString m_destination;
    QString m_socket;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    State m_state = Starting;
    QString m_problem;

    QHash<QString, int> m_ports;
    std::jthread m_thread;
};
}
