#pragma once

#include <QJsonObject>
#include <QProcess>

namespace groupscope {
/// What a server on loopback answers; the status is 0 if it does not.
std::pair<int, QByteArray> httpGet(const QString& address);

/// `groupscope-cli watch`, which runs while the test goes on. It is killed at the end.
class WatchProcess : public QProcess
{
public:
    /// Each of `variables` is NAME=value.
    explicit WatchProcess(const QStringList& arguments, const QStringList& variables = {});
    ~WatchProcess() override;
    Q_DISABLE_COPY_MOVE(WatchProcess)

    /// Waits until stderr has this text, after what the last call found.
    bool comesToSay(const QString& text);
    QString said();
    /// As host:port, once it listens.
    QString address();
    QByteArray metrics() { return httpGet(address() + QStringLiteral("/metrics")).second; }
    QList<QJsonObject> notices();
    void signal(int number) const;

private:
    QByteArray m_out;
    QByteArray m_err;
    qsizetype m_heard = 0;
};
}
