#include "models/analysis/figures.h"
#include "models/assignors/assignors.h"
#include "tests/support/suite.h"

#include <random>

class TestAssignors : public QObject
{
    Q_OBJECT

    static QString text(const Assignment& assignment)
    {
        QStringList shares;
        for (const auto& share : assignment)
            shares.append(Figures::ranges(share));
        return shares.join(u" | ");
    }

private slots:
    /// The expected values are those of Kafka's RangeAssignor.
    void range()
    {
        const TopicSizes topics {{u"a"_s, 3}, {u"b"_s, 3}};
        QCOMPARE(text(assignRange({u"m2"_s, u"m1"_s}, topics)), u"a 0–1; b 0–1 | a 2; b 2");
        QCOMPARE(text(assignRange({u"m1"_s, u"m2"_s, u"m3"_s}, topics)), u"a 0; b 0 | a 1; b 1 | a 2; b 2");
        QCOMPARE(assignRange({u"m9"_s, u"m10"_s}, {{u"a"_s, 1}})[u"m10"_s].size(), 1);
    }

    void aJoinMovesOnlyTheNewcomersShare()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 200; ++round) {
            const TopicSizes topics {{u"a"_s, int(random() % 20)}, {u"b"_s, int(1 + random() % 20)}};
            const qsizetype partitions = topics[u"a"_s] + topics[u"b"_s];
            QStringList ids {u"m"_s};
            Assignment before = assignSticky(ids, topics, {});
            while (ids.size() < 8) {
                ids.append(QString::number(random()));
                const Assignment after = assignSticky(ids, topics, before);
                QSet<TopicPartition> held;
                qsizetype moved = 0;
                for (const auto& [id, share] : after.asKeyValueRange()) {
                    QVERIFY(share.size() >= partitions / ids.size() && share.size() <= partitions / ids.size() + 1);
                    held += QSet(share.begin(), share.end());
                    moved += std::ranges::count_if(
                        share, [&](const auto& partition) { return !before.value(id).contains(partition); });
                }
                QCOMPARE(held.size(), partitions);
                QCOMPARE(moved, partitions / ids.size());
                before = after;
            }
        }
    }
};

REGISTER_TEST(TestAssignors);
#include "tst_assignors.moc"
