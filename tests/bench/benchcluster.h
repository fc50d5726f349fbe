#pragma once

#include "tests/support/labprocess.h"

#include <QTemporaryDir>

namespace groupscope {
/// What a whole process took.
struct ProcessCost
{
    double milliseconds = 0;
    double megabytes = 0;
};

/// Real brokers under the benchmark's load, and the timing of programs against them.
class BenchCluster
{
public:
    explicit BenchCluster(int brokers);
    ~BenchCluster();
    Q_DISABLE_COPY_MOVE(BenchCluster)

    static QString peer();
    static QString program();

    /// Has the load take its next step: few, all, join or crowd.
    void load(const QByteArray& step);
    QString address(const QString& listener = QStringLiteral("PLAINTEXT"));
    LabProcess& lab() { return m_lab; }

    /// Runs each command in turn, several times over, and gives their medians. Each prints to a new file.
    /// `check` gets each command's place and its last output.
    static QList<ProcessCost> race(const QList<QStringList>& commands,
                                   const std::function<void(qsizetype, const QByteArray&)>& check, int runs = 7);
    /// Prints the time and the memory of `describe --json` beside kadm's, and returns both, ours first.
    static QList<ProcessCost> compareDescribe(const char* shape, const QString& address, qsizetype rows,
                                              const QString& group = {});

private:
    LabProcess m_lab;
    QProcess m_load;
};
}
