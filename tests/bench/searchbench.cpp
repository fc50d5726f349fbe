#include "benchcluster.h"
#include "tests/support/confluentwriter.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace groupscope {
/// `messages --search` beside a program that only reads the same records with librdkafka.
class BenchSearch : public QObject
{
    Q_OBJECT

private slots:
    void search()
    {
        ConfluentWriter writer;
        for (const auto& [format, count] :
             {std::pair("plain", 100'000), std::pair("plain", 1'000'000), std::pair("avro", 1'000'000)}) {
            const QString topic = u"%1-%2"_s.arg(QLatin1StringView(format)).arg(count);
            Lab::fillTopic(topic, {0});
            if (topic.startsWith(u"avro"))
                writer.writeOrders(topic, count);
            else
                Lab::run("Records.writeOrders", uR"("topic": "%1", "count": %2)"_s.arg(topic).arg(count));
            const QStringList ours
                = u"%1 messages --json --partition 0 --offset 0 --count 1000 --search Customer-4711 --topic %2 --bootstrap-server %3 --command-config %4"_s
                      .arg(BenchCluster::program(), topic, Lab::address(), writer.properties())
                      .split(u' ');
            const QList<ProcessCost> costs = BenchCluster::race(
                {ours, {QCoreApplication::applicationDirPath() + u"/librdkafka_barereader"_s, Lab::address(), topic}},
                [count = count](qsizetype which, const QByteArray& out) {
                    QCOMPARE(which == 0 ? QJsonDocument::fromJson(out)[u"messages"].toArray().size() * 10'000
                                        : out.toInt(),
                             count);
                });
            qInfo("%s: a search takes %.0f ms and %.0f MB, a bare read %.0f ms and %.0f MB: ratio %.2f",
                  qPrintable(topic), costs[0].milliseconds, costs[0].megabytes, costs[1].milliseconds,
                  costs[1].megabytes, costs[0].milliseconds / costs[1].milliseconds);
        }
    }
};

REGISTER_TEST(BenchSearch);
}

#include "searchbench.moc"
