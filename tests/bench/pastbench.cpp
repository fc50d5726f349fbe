#include "benchcluster.h"
#include "models/kafka/offsetslog/offsetslog.h"
#include "models/kafka/offsetslog/offsetslogfollower.h"
#include "models/workspace/playback.h"
#include "tests/support/lab.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"
#include "timing.h"
#include "usage.h"

#include <QJsonDocument>
#include <QThreadPool>

#include <malloc.h>

namespace groupscope {
class BenchPast : public QObject
{
    Q_OBJECT

    static constexpr int Partitions = 200;

    /// Reads partitions of the offsets log with the same client settings, and looks at nothing.
    /// Returns the milliseconds until its end; like ours, they leave out the closing.
    static double readBare(const QList<int>& partitions, qint64& records)
    {
        QElapsedTimer timer;
        timer.start();
        Profile profile;
        profile.bootstrapServers = Lab::address();
        const ClientHandle client
            = OffsetsConsumer::open(ClientSettings::load(profile, 15s).value(), OffsetsConsumer::ReadCommitted).value();
        const KafkaHandle<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(
            rd_kafka_topic_new(client.get(), OffsetsConsumer::Topic, nullptr));
        const QueueHandle queue(rd_kafka_queue_new(client.get()));
        // So that the partition does not wait for a periodic lookup of its leader.
        const rd_kafka_metadata_t* metadata = nullptr;
        if (rd_kafka_metadata(client.get(), 1, nullptr, &metadata, 15'000) == RD_KAFKA_RESP_ERR_NO_ERROR)
            rd_kafka_metadata_destroy(metadata);
        for (const int partition : partitions)
            rd_kafka_consume_start_queue(topic.get(), partition, RD_KAFKA_OFFSET_BEGINNING, queue.get());
        records = 0;
        for (qsizetype ends = 0; ends < partitions.size();) {
            const KafkaHandle<rd_kafka_message_t, rd_kafka_message_destroy> message(
                rd_kafka_consume_queue(queue.get(), 1000));
            const bool isAtEnd = message && message->err == RD_KAFKA_RESP_ERR__PARTITION_EOF;
            records += message && !isAtEnd;
            ends += isAtEnd;
        }
        const auto elapsed = double(timer.elapsed());
        for (const int partition : partitions)
            rd_kafka_consume_stop(topic.get(), partition);
        return elapsed;
    }

    /// From connecting until the group's events are in its chronicle, calling `meanwhile` now and then.
    static void loadGroup(const QString& group, const std::function<void()>& meanwhile)
    {
        const auto workspace = Lab::watch({group}, {.onlyNamedGroups = true});
        QEventLoop loop;
        QTimer timer;
        connect(&timer, &QTimer::timeout, &loop, [&] {
            meanwhile();
            if (!workspace->summariser().rebalanceHistory(group)->logSpans().isEmpty())
                loop.quit();
        });
        timer.start(10ms);
        loop.exec();
    }

    static double heapMegabytes()
    {
        const auto heap = mallinfo2();
        return double(heap.uordblks + heap.hblkhd) / 1e6;
    }

private slots:
    /// Or else one would read the records of another.
    void cleanup() { Lab::stop(); }

    void seeking()
    {
        const auto seekTime = [](Duration length) {
            const ScriptedWorkspace scripted;
            Update events {.clusterId = u"cluster"_s,
                           .logs = {{.group = u"group"_s, .state = LogStatus::Following, .readUntil = Epoch + length}}};
            MemberStates memberStates;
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
                    const MemberStates next {{reading->members.first().id, MemberState {reading->members.first()}}};
                    events.events
                        .emplaceBack(GroupEvent {.group = u"group"_s, .at = Epoch + at, .epoch = int(at / 5min)})
                        .setDifference(std::exchange(memberStates, next), next);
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

    /// Every round moves each commit, and one group in fifty stalls for a stretch of them.
    void allGroups()
    {
        constexpr int Topics = 100;
        constexpr int Width = 20;
        Lab::run("PastCommits.prepareCrowd", uR"("topics": %1, "partitions": %2)"_s.arg(Topics).arg(Width));
        Lab::run("configure", uR"("topic": "__consumer_offsets", "settings": {"segment.bytes": 1000000000})"_s);
        QList<int> partitions(Lab::OffsetsPartitions);
        std::iota(partitions.begin(), partitions.end(), 0);
        std::optional<ProcessCost> small;
        for (const int rounds : {10, 90}) {
            Lab::run("PastCommits.runCrowd",
                     uR"("topics": %1, "partitions": %2, "rounds": %3)"_s.arg(Topics).arg(Width).arg(rounds));
            qint64 records = 0;
            std::vector<double> bareTimes(5);
            std::ranges::generate(bareTimes, [&] { return readBare(partitions, records); });
            std::ranges::sort(bareTimes);
            const QStringList command {BenchCluster::program(), u"timeline"_s, u"--bootstrap-server"_s, Lab::address(),
                                       u"--json"_s};
            qsizetype episodes = 0;
            const ProcessCost ours = BenchCluster::race(
                                         {command + QStringList {u"--budget"_s, u"100000"_s}},
                                         [&](qsizetype, const QByteArray& out) {
                                             episodes = QJsonDocument::fromJson(out)[u"episodes"].toArray().size();
                                         },
                                         5)
                                         .first();
            QCOMPARE(episodes, small ? 1000 / 50 : 0);
            small = small.value_or(ours);
            qInfo("%lld records, %lld episodes: bare read %.2f s, timeline %.2f s and %.0f MB: ratio %.2f; %.1f times "
                  "the time and %.2f times the memory of the first",
                  records, episodes, median(bareTimes) / 1000, ours.milliseconds / 1000, ours.megabytes,
                  ours.milliseconds / median(bareTimes), ours.milliseconds / small->milliseconds,
                  ours.megabytes / small->megabytes);
        }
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
            std::vector<double> bareTimes(5);
            std::ranges::generate(bareTimes, [&] { return readBare({partition}, records); });
            std::ranges::sort(bareTimes);
            const double bare = median(bareTimes);
            const double ours = median(timeRuns(5, [&](int) { loadGroup(group, [] { }); }));
            QThreadPool::globalInstance()->waitForDone();
            double peak = 0;
            loadGroup(group, [&peak, before = heapMegabytes()] { peak = std::max(peak, heapMegabytes() - before); });
            qInfo("%lld records: bare read %.2f s, connecting and loading a group %.2f s: ratio %.2f; heap grew by at "
                  "most %.0f MB",
                  records, bare / 1000, ours / 1000, ours / bare, peak);
        }
    }
};

REGISTER_TEST_AT(BenchPast, 1);
}

#include "pastbench.moc"
