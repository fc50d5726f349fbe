#include "sshtunnel.h"

#include "helperprogram.h"

#include <QFile>
#include <QProcess>
#include <QTcpServer>

#include <csignal>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>

namespace groupscope {
#endif

namespace {
constexpr Duration LongestSshLogin = 20s;
}

SshTunnel::SshTunnel(QString destination)
    : m_destination(std::move(destination))
    , m_socket(privatePath())
    , m_thread([this](const std::stop_token& stop) { run(stop); })
{
}

void SshTunnel::enter(State state, const QString& problem)
{
    const std::scoped_lock lock(m_mutex);
    m_state = state;
    m_problem = problem;
    m_ports.clear();
    m_changed.notify_all();
}

void SshTunnel::run(const std::stop_token& stop)
{
    while (!stop.stop_requested()) {
        const QString said = runOnce(stop);
        enter(Down, tr("The SSH tunnel through %1 is down: %2").arg(m_destination, said));
        // A bastion bans an address that keeps failing to log in.
        const bool wasRefused = said.contains("Permission denied"_L1) || said.contains("Host key"_L1);
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, stop, wasRefused ? Duration(5min) : Duration(2s), [] { return false; });
    }
}

QString SshTunnel::runOnce(const std::stop_token& stop)
{
    QFile::remove(m_socket);
    QStringList arguments {u"-N"_s, u"-T"_s, u"-S"_s, m_socket};
    for (const char* option :
         {"ControlMaster=yes", "ControlPersist=no", "BatchMode=yes", "ClearAllForwardings=yes",
          "ForkAfterAuthentication=no", "ConnectTimeout=10", "ServerAliveInterval=5", "LogLevel=INFO"})
        arguments.append("-o"_L1 + QLatin1StringView(option));
    QProcess ssh;
    ssh.setStandardInputFile(QProcess::nullDevice());
#ifdef Q_OS_LINUX
    ssh.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
#endif
    ssh.start(u"ssh"_s, arguments << u"--"_s << "ssh://"_L1 + m_destination);
    if (!ssh.waitForStarted())
        return tr("the program ssh is not installed.");
    QString said;
    for (bool isUp = false; ssh.state() != QProcess::NotRunning;) {
        if (stop.stop_requested())
            ssh.kill();
        ssh.waitForFinished(isUp ? 100 : 10);
        if (!isUp && QFile::exists(m_socket)) {
            isUp = true;
            enter(Up);
        }
        const QString line = QString::fromLocal8Bit(ssh.readAllStandardError()).trimmed().section(u'\n', -1);
        said = line.isEmpty() ? said : line;
    }
    return said.isEmpty() ? tr("ssh ended.") : said;
}

std::expected<AddressMap::Address, QString> SshTunnel::forward(const AddressMap::Address& remote)
{
    const QString loopback = u"127.0.0.1"_s;
    std::unique_lock lock(m_mutex);
    if (!m_changed.wait_for(lock, LongestSshLogin, [this] { return m_state != Starting; }))
        return std::unexpected(tr("The SSH host %1 does not answer.").arg(m_destination));
    if (m_state == Down)
        return std::unexpected(m_problem);
    if (!m_ports.contains(remote.text())) {
        QTcpServer spare;
        spare.listen(QHostAddress::LocalHost);
        const AddressMap::Address local {loopback, spare.serverPort()};
        spare.close();
        const auto added = runHelper(u"ssh"_s,
                                     {u"-Fnone"_s, u"-S"_s, m_socket, u"-Oforward"_s,
                                      "-L"_L1 + local.text() + u':' + remote.text(), u"tunnel"_s},
                                     5s);
        if (!added)
            return std::unexpected(added.error());
        m_ports.insert(remote.text(), local.port);
    }
    return AddressMap::Address {loopback, m_ports[remote.text()]};
}
}
