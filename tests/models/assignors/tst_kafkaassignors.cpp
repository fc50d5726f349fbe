#include "models/assignors/assignors.h"
#include "models/assignors/partitioner.h"
#include "models/wording/figures.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <random>

namespace groupscope {
/// Our assignors and partitioner beside Kafka's Java classes.
class TestKafkaAssignors : public QObject
{
    Q_OBJECT

    struct Case
    {
        TopicSizes topics;
        QList<Subscriber> members;
        Assignment previous;
    };

    /// A group that has changed since its last assignment: members came and went, and topics grew.
    static QList<Case> randomCases(Assignor earlier, bool mayBeUnequal)
    {
        std::mt19937 random(11);
        const auto below = [&random](int bound) { return int(random() % bound); };
        QList<Case> cases(1000);
        for (Case& one : cases) {
            for (int topic = below(4); topic >= 0; --topic)
                one.topics.insert(u"t%1"_s.arg(below(12)), 1 + below(14));
            const bool isUnequal = mayBeUnequal && below(3) > 0;
            const auto join = [&] {
                const int number = 16 * below(9) + int(one.members.size());
                Subscriber member {u"m%1"_s.arg(number), below(3) == 0 ? u"s%1"_s.arg(999 - number) : QString(),
                                   one.topics.keys()};
                while (isUnequal && member.topics.size() > 1 && below(2) == 0)
                    member.topics.removeAt(below(int(member.topics.size())));
                one.members.append(member);
            };
            for (int count = below(9); count >= 0; --count)
                join();
            one.previous = assign(below(4) == 0 ? Assignor::Range : earlier, one.members, one.topics);
            for (int count = below(3); count > 0; --count)
                join();
            if (below(3) == 0 && one.members.size() > 1)
                one.members.removeAt(below(int(one.members.size())));
            one.topics.first() += below(4) == 0 ? below(5) : 0;
        }
        return cases;
    }

    static QList<Assignment> askKafka(const QString& assignor, const QList<Case>& cases)
    {
        QJsonArray list;
        for (const Case& one : cases) {
            QJsonObject topics;
            for (const auto& [name, size] : one.topics.asKeyValueRange())
                topics[name] = size;
            QJsonArray members;
            for (const Subscriber& member : one.members) {
                QJsonArray held;
                for (const TopicPartition& partition : one.previous.value(member.id))
                    held.append(Figures::partition(partition));
                members.append(QJsonObject {{u"id"_s, member.id},
                                            {u"instanceId"_s, member.instanceId},
                                            {u"topics"_s, QJsonArray::fromStringList(member.topics)},
                                            {u"held"_s, held}});
            }
            list.append(QJsonObject {{u"topics"_s, topics}, {u"members"_s, members}});
        }
        QList<Assignment> results;
        for (const auto& result :
             Lab::run("assign", QJsonObject {{u"name"_s, assignor}, {u"cases"_s, list}}).toArray()) {
            Assignment& assignment = results.emplaceBack();
            for (const QString& id : result.toObject().keys()) {
                QList<TopicPartition>& share = assignment[id];
                for (const QString& name : result.toObject()[id].toVariant().toStringList())
                    share.append({name.section(u'-', 0, 0), name.section(u'-', 1).toInt()});
                std::sort(share.begin(), share.end());
            }
        }
        return results;
    }

    static QList<qsizetype> sortedCounts(const Assignment& assignment)
    {
        QList<qsizetype> counts;
        for (const auto& share : assignment)
            counts.append(share.size());
        std::ranges::sort(counts);
        return counts;
    }

    /// Whether no member holds a partition that a member with two fewer could take.
    static bool isLevel(const Case& one, const Assignment& assignment)
    {
        for (const Subscriber& taker : one.members) {
            for (const auto& share : assignment) {
                if (share.size() > assignment[taker.id].size() + 1
                    && std::ranges::any_of(share, [&taker](const TopicPartition& partition) {
                           return taker.topics.contains(partition.topic);
                       }))
                    return false;
            }
        }
        return true;
    }

    static QList<TopicPartition> everyPartition(const Assignment& assignment)
    {
        QList<TopicPartition> all;
        for (const auto& share : assignment)
            all += share;
        std::sort(all.begin(), all.end());
        return all;
    }

private slots:
    void placementIsKafkas_data()
    {
        QTest::addColumn<QString>("ours");
        QTest::newRow("range") << u"range"_s;
        QTest::newRow("broker-range") << u"range"_s;
        QTest::newRow("roundrobin") << u"roundrobin"_s;
    }

    void placementIsKafkas()
    {
        QFETCH(QString, ours);
        const Assignor assignor = *assignorNamed(ours);
        const QList<Case> cases = randomCases(assignor, true);
        const QList<Assignment> expected = askKafka(QString::fromLatin1(QTest::currentDataTag()), cases);
        for (qsizetype i = 0; i < cases.size(); ++i)
            QVERIFY2(assign(assignor, cases[i].members, cases[i].topics, cases[i].previous) == expected[i],
                     qPrintable(QString::number(i)));
    }

    void balanceAndMovesAreKafkas_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"sticky", "cooperative-sticky", "uniform"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    void balanceAndMovesAreKafkas()
    {
        QFETCH(QString, name);
        const Assignor assignor = *assignorNamed(name);
        const QList<Case> cases = randomCases(assignor, false);
        const QList<Assignment> expected = askKafka(name, cases);
        for (qsizetype i = 0; i < cases.size(); ++i) {
            const Assignment ours = assign(assignor, cases[i].members, cases[i].topics, cases[i].previous);
            QCOMPARE(everyPartition(ours), everyPartition(expected[i]));
            QCOMPARE(sortedCounts(ours), sortedCounts(expected[i]));
            QCOMPARE(countMoves(cases[i].previous, ours), countMoves(cases[i].previous, expected[i]));
        }
    }

    /// Here Kafka's result depends on the order of its input, so only its aim can be shared.
    void unequalSubscriptionsAreLevelled()
    {
        const QList<Case> cases = randomCases(Assignor::Sticky, true);
        const QList<Assignment> expected = askKafka(u"sticky"_s, cases);
        for (qsizetype i = 0; i < cases.size(); ++i) {
            const Assignment ours = assign(Assignor::Sticky, cases[i].members, cases[i].topics, cases[i].previous);
            QCOMPARE(everyPartition(ours), everyPartition(expected[i]));
            QVERIFY(isLevel(cases[i], ours));
            for (const Subscriber& member : cases[i].members)
                QVERIFY(std::ranges::all_of(ours[member.id], [&member](const TopicPartition& partition) {
                    return member.topics.contains(partition.topic);
                }));
        }
    }

    void keysLandWhereJavaPutsThem()
    {
        QStringList keys {QString(), u"订单 é"_s};
        for (int length = 1; length < 200; ++length)
            keys.append(QString(QChar(u'a' + length % 26)) + keys.last().right(length % 13 * 2)
                        + (length % 5 == 0 ? u"ÿ"_s : QString()));
        for (const int partitions : {1, 3, 4, 12, 1000}) {
            QJsonArray ours;
            for (const QString& key : std::as_const(keys))
                ours.append(partitionOfKey(key.toUtf8(), partitions));
            QCOMPARE(
                ours,
                Lab::run("partitionsOfKeys",
                         QJsonObject {{u"keys"_s, QJsonArray::fromStringList(keys)}, {u"partitions"_s, partitions}})
                    .toArray());
        }
    }
};

REGISTER_TEST(TestKafkaAssignors);
}

#include "tst_kafkaassignors.moc"
