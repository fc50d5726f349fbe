#include "benchcluster.h"
#include "models/kafka/kafkasource.h"
#include "tests/support/suite.h"

namespace groupscope {
/// Clusters of other shapes, each beside franz-go's kadm.
class BenchShapes : public QObject
{
    Q_OBJECT

    /// Prints how long the groups that are no share groups waited between readings, over half a minute.
    static void measureWaits(const char* situation, const QString& address, const Hints& hints)
    {
        KafkaSource source({.bootstrapServers = address}, {});
        QHash<QString, Time> lastRead;
        QSet<QString> shareGroups;
        Duration longestOpen {};
        Duration longestLive {};
        QObject::connect(&source, &Source::updated, &source, [&](const Update& update) {
            for (const GroupReadingPtr& group : update.groups) {
                if (traitsOf(group->type).isQueue)
                    shareGroups.insert(group->id);
                if (traitsOf(group->type).isQueue || group->members.isEmpty())
                    continue;
                Duration& longest = hints.openGroups.contains(group->id) ? longestOpen : longestLive;
                longest = std::max(longest, wallClock() - lastRead.value(group->id, wallClock()));
                lastRead.insert(group->id, wallClock());
            }
        });
        source.watch(hints);
        source.start();
        QTest::qWait(30'000);
        QCOMPARE(lastRead.size(), 500);
        QCOMPARE(shareGroups.size(), hints.visibleGroups.size());
        qInfo("%s: the open group waited at most %.2f s for a reading, and other groups with members %.2f s", situation,
              toSeconds(longestOpen), toSeconds(longestLive));
    }

private slots:
    /// A broker takes longer for one share group than for hundreds of others.
    void besideShareGroups()
    {
        constexpr int ShareGroups = 200;
        BenchCluster cluster(1);
        cluster.load("few");
        cluster.load("all");
        Hints hints;
        hints.openGroups = {u"group-7"_s};
        measureWaits("without share groups", cluster.address(), hints);
        cluster.lab().run("createTopic", uR"("topic": "jobs")"_s);
        cluster.lab().run("ShareWorkers.create",
                          uR"("prefix": "queue-", "topic": "jobs", "count": %1)"_s.arg(ShareGroups));
        // Groups on screen are read as often as those with members.
        for (int number = 0; number < ShareGroups; ++number)
            hints.visibleGroups.insert(u"queue-%1"_s.arg(number));
        measureWaits("beside 200 share groups", cluster.address(), hints);
    }

    void threeBrokers()
    {
        BenchCluster cluster(3);
        cluster.load("few");
        cluster.load("all");
        BenchCluster::compareDescribe("three brokers", cluster.address(), 200'000);
    }

    void theStatedLimits()
    {
        QProcess standIn;
        standIn.start(BenchCluster::peer(), {u"stand-in"_s});
        QVERIFY(standIn.waitForReadyRead());
        BenchCluster::compareDescribe("50,000 groups on 200,000 partitions",
                                      QString::fromUtf8(standIn.readAll().trimmed()), 1'000'000);
        standIn.closeWriteChannel();
        QVERIFY(standIn.waitForFinished());
    }
};

REGISTER_TEST_AT(BenchShapes, 2);
}

#include "shapebench.moc"
