#include "benchcluster.h"
#include "tests/support/suite.h"

namespace groupscope {
/// Clusters of other shapes, each beside franz-go's kadm.
class BenchShapes : public QObject
{
    Q_OBJECT

private slots:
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
