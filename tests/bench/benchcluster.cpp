#include "benchcluster.h"

#include "models/base/literals.h"
#include "timing.h"

#include <QFile>

namespace groupscope {
BenchCluster::BenchCluster(int brokers)
    : m_lab({u"--mode"_s, u"bench"_s, u"--brokers"_s, QString::number(brokers)})
{
    m_load.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_load.start(peer(), {u"load"_s, address().section(u',', 0, 0)});
}

BenchCluster::~BenchCluster()
{
    m_load.closeWriteChannel();
    m_load.waitForFinished();
}

QString BenchCluster::peer()
{
    return qEnvironmentVariable("GROUPSCOPE_PEER");
}

QString BenchCluster::program()
{
    return u"" GROUPSCOPE_PROGRAM "-cli"_s;
}

void BenchCluster::load(const QByteArray& step)
{
    m_load.write(step + '\n');
    if (!m_load.waitForReadyRead(-1) || m_load.readAll().isEmpty())
        qFatal("The load failed at \"%s\"", step.constData());
}

QString BenchCluster::address(const QString& listener)
{
    return m_lab.run("address", QJsonObject {{u"listener"_s, listener}}).toString();
}

QList<ProcessCost> BenchCluster::race(const QList<QStringList>& commands,
                                      const std::function<void(qsizetype, const QByteArray&)>& check, int runs)
{
    // The broker's compiler takes this many runs to settle, and one in use has long done so.
    const int warmUps = runs > 3 ? 8 : runs - 1;
    const QTemporaryDir folder;
    QFile output(folder.filePath(u"output"_s));
    QFile usage(folder.filePath(u"usage"_s));
    std::vector<std::vector<double>> times(commands.size());
    QList<ProcessCost> costs(commands.size());
    for (int run = -warmUps; run < runs; ++run) {
        for (qsizetype i = 0; i < commands.size(); ++i) {
            QProcess process;
            process.setStandardOutputFile(output.fileName());
            const double time
                = timeRuns(1, [&](int) {
                      process.start(u"time"_s,
                                    QStringList {u"--quiet"_s, u"--format=%M"_s, u"--output"_s, usage.fileName()}
                                        + commands[i]);
                      process.waitForFinished(-1);
                  }).front();
            if (run >= 0)
                times[i].push_back(time);
            if (run == runs - 1 && output.open(QIODevice::ReadOnly) && usage.open(QIODevice::ReadOnly)) {
                check(i, output.readAll());
                std::ranges::sort(times[i]);
                costs[i] = {median(times[i]), usage.readAll().trimmed().toDouble() / 1024};
            }
            output.remove();
            usage.remove();
        }
    }
    return costs;
}

QList<ProcessCost> BenchCluster::compareDescribe(const char* shape, const QString& address, qsizetype rows,
                                                 const QString& group)
{
    QStringList ours {program(), u"describe"_s, u"--json"_s, u"--bootstrap-server"_s, address};
    QStringList theirs {peer(), u"lag"_s, address.section(u',', 0, 0)};
    if (!group.isEmpty()) {
        ours << u"--group"_s << group;
        theirs << group;
    }
    const QList<ProcessCost> costs = race({ours, theirs}, [=](qsizetype i, const QByteArray& printed) {
        const qsizetype found = printed.count(i == 0 ? "\"committed\"" : "\"Committed\"");
        if (found != rows && i == 0)
            qFatal("%s: groupscope printed %lld of %lld rows", shape, found, rows);
        if (found != rows)
            qInfo("%s: kadm printed %lld of %lld rows", shape, found, rows);
    });
    qInfo("%s: %.0f ms and %.0f MB, kadm %.0f ms and %.0f MB: ratios %.2f and %.2f", shape, costs[0].milliseconds,
          costs[0].megabytes, costs[1].milliseconds, costs[1].megabytes, costs[0].milliseconds / costs[1].milliseconds,
          costs[0].megabytes / costs[1].megabytes);
    return costs;
}
}
