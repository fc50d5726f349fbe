#include "models/items/playback.h"
#include "models/kafka/offsetslog.h"
#include "models/kafka/pastreader.h"
#include "tests/support/lab.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"
#include "timing.h"

#include <malloc.h>

class BenchPast : public QObject
{
    Q_OBJECT

    static constexpr int Partitions = 200;

    /// Reads one partition of the offsets log with the same client settings, and looks at nothing.
    static qint64 readBare(int partition)
    {
        Profile profile;
        profile.bootstrapServers = Lab::address();
        const ClientHandle client = PastReader::open(ClientSettings::load(profile, 15s).value()).value();
        const KafkaHandle<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(
            rd_kafka_topic_new(client.get(), OffsetsLog::Topic, nullptr));
        rd_kafka_consume_start(topic.get(), partition, RD_KAFKA_OFFSET_BEGINNING);
        qint64 records = 0;
        for (bool isAtEnd = false; !isAtEnd;) {
            const KafkaHandle<rd_kafka_message_t, rd_kafka_message_destroy> message(
                rd_kafka_consume(topic.get(), partition, 1000));
            isAtEnd = message && message->err == RD_KAFKA_RESP_ERR__PARTITION_EOF;
            records += message && !isAtEnd;
        }
        rd_kafka_consume_stop(topic.get(), partition);
        return records;
    }

    static double heapMegabytes()
    {
        const auto heap = mallinfo2();
        return double(heap.uordblks + heap.hblkhd) / 1e6;
    }

private slots:
    void seeking()
    {
        const auto seekTime = [](Duration length) {
            const ScriptedWorkspace scripted;
            Update events {.clusterId = u"cluster"_s,
                           .logs = {{.group = u"group"_s, .state = LogStatus::Following, .readUntil = Epoch + length}}};
            Seats seats;
            scripted.play(length, 1s, [&](Duration at) {
                QList<TopicPartition> all;
                for (int partition = 0; partition < 12; ++partition)
                    all.append({u"t"_s, partition});
                const qint64 end = 1000 + at / 10ms;
                const GroupReadingPtr reading
                    = ReadingBuilder(u"group"_s, at)
                          .topic(u"t"_s, QList<LogSpan>(12, {0, end}), QList<qint64>(12, end - at / 1s % 5 * 100))
                          .member(u"m%1"_s.arg(at / 5min), all);
                if (at % 5min == 0s) {
                    const Seats next {{reading->members.first().id, Seat {reading->members.first()}}};
                    events.events
                        .emplaceBack(GroupEvent {.group = u"group"_s, .at = Epoch + at, .epoch = int(at / 5min)})
                        .setDifference(std::exchange(seats, next), next);
                }
                return reading;
            });
            emit scripted.source->updated(events);
            Playback& playback = scripted.workspace.playback();
            playback.setGroup(u"group"_s);
            return median(timeRuns(2000, [&](int i) {
                playback.seek(Epoch + length * (i * 7919 % 2000) / 2000);
                playback.caption();
            }));
        };
        const double hour = seekTime(1h);
        const double day = seekTime(24h);
        qInfo("a seek takes %.3f ms in one hour of history and %.3f ms in 24: ratio %.2f", hour, day, day / hour);
    }

    void loading()
    {
        const QString group = u"wanted"_s;
        const int partition = offsetsPartitionOf(group, Lab::OffsetsPartitions);
        QStringList neighbours;
        for (int i = 0; neighbours.size() < 500; ++i) {
            if (offsetsPartitionOf(u"other-%1"_s.arg(i), Lab::OffsetsPartitions) == partition)
                neighbours.append(u"other-%1"_s.arg(i));
        }

        Lab::fillTopic(u"wide"_s, QList<int>(Partitions, 0));
        Lab::run("startConsumer", uR"("name": "member", "group": "wanted", "topics": ["wide"])"_s);
        Lab::run("awaitGroup", uR"("group": "wanted", "members": 1)"_s);
        Lab::run("configure", uR"("topic": "__consumer_offsets", "settings": {"segment.bytes": 1000000000})"_s);

        for (const int rounds : {2, 8}) {
            for (int round = 0; round < rounds; ++round)
                Lab::commit(neighbours, u"wide"_s, QList<qint64>(Partitions, 0));
            qint64 records = 0;
            const double bare = median(timeRuns(5, [&](int) { records = readBare(partition); }));
            double peak = 0;
            const double ours = median(timeRuns(5, [&](int) {
                const double before = heapMegabytes();
                const auto workspace = Lab::watch({group}, {.onlyNamedGroups = true});
                QEventLoop loop;
                QTimer sampler;
                connect(&sampler, &QTimer::timeout, &loop, [&] { peak = std::max(peak, heapMegabytes() - before); });
                connect(workspace.get(), &Workspace::changed, &loop, [&] {
                    if (!workspace->chronicle(group)->logSpans().isEmpty())
                        loop.quit();
                });
                sampler.start(100ms);
                loop.exec();
            }));
            qInfo("%lld records: bare read %.2f s, connecting and loading a group %.2f s: ratio %.2f; heap grew by at "
                  "most %.0f MB",
                  records, bare / 1000, ours / 1000, ours / bare, peak);
        }
    }
};

REGISTER_TEST_AT(BenchPast, 1);
#include "pastbench.moc"
