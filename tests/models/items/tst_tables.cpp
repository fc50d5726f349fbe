#include "models/items/attentionmodel.h"
#include "models/items/brokermodel.h"
#include "models/items/groupmodel.h"
#include "models/items/jumpmodel.h"
#include "models/items/membermodel.h"
#include "models/items/partitionmodel.h"
#include "models/items/topicgroupmodel.h"
#include "models/items/topicmodel.h"
#include "models/items/topicpartitionmodel.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <random>

namespace groupscope {
class TestTables : public QObject
{
    Q_OBJECT

    static GroupReadingPtr randomGroup(const QString& id, Duration at, std::mt19937& random)
    {
        ReadingBuilder built(id, at);
        if (random() % 4 == 0)
            return built.state(GroupState::Dead);
        QList<LogSpan> logs(random() % 5);
        QList<qint64> commits;
        QList<QList<TopicPartition>> shares(random() % 4);
        for (int partition = 0; partition < logs.size(); ++partition) {
            logs[partition]
                = {.end = qint64(random() % 5000), .fault = random() % 6 == 0 ? Fault::Offline : Fault::None};
            commits.append(qint64(random() % 50) - 5);
            if (!shares.isEmpty())
                shares[qsizetype(random()) % shares.size()].append({u"t"_s, partition});
        }
        built.topic(u"t"_s, logs, commits);
        for (qsizetype i = 0; i < shares.size(); ++i)
            built.member(u"m%1"_s.arg(3 * i + random() % 3), shares[i]);
        return built;
    }

private slots:
    void everyModelStaysSoundUnderChurn()
    {
        const ScriptedWorkspace scripted;
        const Workspace& workspace = scripted.workspace;
        GroupDetail detail(workspace);
        GroupModel groups(workspace);
        AttentionModel attention(workspace);
        TopicModel topics(workspace);
        BrokerModel brokers(workspace);
        TopicGroupModel readers(workspace);
        JumpModel jumps(workspace);
        TopicPartitionModel logs(TopicPartitionModel::OneTopic);
        TopicPartitionModel ailing(TopicPartitionModel::AilingOnly);
        PartitionModel partitions(detail);
        MemberModel members(detail);
        const QList<TableModel*> models {&groups, &attention, &topics, &brokers,    &readers,
                                         &jumps,  &logs,      &ailing, &partitions, &members};
        for (TableModel* model : models)
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::QtTest, model);
        const QSignalSpy resets(&groups, &TableModel::modelReset);

        std::mt19937 random(11);
        detail.open(u"g0"_s);
        for (int step = 0; step < 120; ++step) {
            QList<std::pair<QPersistentModelIndex, QString>> selected;
            for (int row = 0; row < groups.rowCount(); ++row)
                selected.append({groups.index(row, 0), groups.key(row)});
            QList<GroupReadingPtr> readings;
            for (int i = 0; i < 6; ++i) {
                const QString id = u"g%1"_s.arg(i);
                readings.append(step % 20 == 19 ? ReadingBuilder(id, 5s * step).state(GroupState::Dead)
                                                : randomGroup(id, 5s * step, random));
            }
            scripted.source->feed(readings);
            detail.refresh();
            groups.refresh();
            attention.refresh();
            topics.refresh();
            brokers.refresh();
            readers.refresh(u"t"_s, {});
            jumps.search(step % 2 == 0 ? u"m"_s : u"g"_s);
            logs.setTopics(workspace.topics().values());
            ailing.setTopics(workspace.topics().values());
            partitions.refresh();
            members.setGroupsByHost(step % 3 == 0);
            for (const auto& [index, key] : selected)
                QCOMPARE(index.row(), groups.rowOf(key));
            // Rows that were changed one by one are those of a table that is made anew.
            GroupModel anew(workspace);
            anew.sort(groups.sortColumn(), groups.sortOrder());
            anew.setFilter(groups.isFiltered() ? u"1"_s : QString());
            anew.refresh();
            QCOMPARE(tableRows(groups, {u"Group"_s, u"Lag"_s}), tableRows(anew, {u"Group"_s, u"Lag"_s}));
            for (TableModel* model : models) {
                model->sort(int(random() % quint32(model->columnCount())), Qt::SortOrder(random() % 2));
                model->setFilter(random() % 5 == 0 ? u"1"_s : QString());
            }
        }
        QCOMPARE(resets.size(), 0);
    }

    void zeroNoCommitAndUnreadableLookAndSortApart()
    {
        const ScriptedWorkspace scripted;
        const auto group = [](const QString& id, qint64 commit) {
            return ReadingBuilder(id).topic(u"t"_s, {{0, 1200}}, {commit}).member(u"m"_s, {{u"t"_s, 0}});
        };
        scripted.source->feed({group(u"a"_s, 0).unreadable(Fault::NotAuthorised), group(u"b"_s, 1200),
                               group(u"c"_s, -1), group(u"d"_s, 1101), group(u"=e"_s, 0)});
        GroupModel table(scripted.workspace);
        table.refresh();
        table.sort(GroupModel::Lag, Qt::DescendingOrder);
        QCOMPARE(tableRows(table, {u"Lag"_s}),
                 (QStringList {u"1,200"_s, u"99"_s, u"0"_s, u"no commit"_s, u"not authorised"_s}));
        QCOMPARE(table.cell(2, GroupModel::Lag).tone, Tone::Normal);
        QCOMPARE(table.cell(3, GroupModel::Lag).tone, Tone::Muted);
        QCOMPARE(table.cell(4, GroupModel::Lag).tone, Tone::Bad);
        QCOMPARE(table.toText({0}, u'\t'),
                 u"Group\tStatus\tState\tProtocol\tMembers\tLag\tTime "
                 u"lag\tCatch-up\tIn\n'=e\tChecking\tStable\tclassic\t1\t1200\tunknown\t–\tunknown\n");
    }

    void dormantGroupsFoldButCanBeFound()
    {
        const ScriptedWorkspace scripted;
        scripted.source->feed(
            {ReadingBuilder(u"Old Job"_s).topic(u"t"_s, {{0, 5}}, {5}), ReadingBuilder(u"live"_s).member(u"m"_s, {})});
        GroupModel table(scripted.workspace);
        table.refresh();
        QCOMPARE(tableRows(table, {u"Group"_s}), QStringList {u"live"_s});
        table.setFilter(u"job old"_s);
        QCOMPARE(tableRows(table, {u"Group"_s}), QStringList {u"Old Job"_s});
        table.setFilter({});
        table.setShowsFolded(true);
        QCOMPARE(table.rowCount(), 2);
    }

    void membersGroupByHostWithTotals()
    {
        const ScriptedWorkspace scripted;
        scripted.source->feed({ReadingBuilder()
                                   .topic(u"t"_s, {{0, 1}, {0, 20}, {0, 300}}, {0, 0, 0})
                                   .member(u"a"_s, {{u"t"_s, 0}})
                                   .member(u"b"_s, {{u"t"_s, 1}})
                                   .member(u"c"_s, {{u"t"_s, 2}})});
        GroupDetail detail(scripted.workspace);
        detail.open(u"group"_s);
        MemberModel table(detail);
        table.setGroupsByHost(true);
        table.sort(MemberModel::Lag, Qt::DescendingOrder);
        QCOMPARE(tableRows(table, {u"Member"_s, u"Lag"_s}),
                 (QStringList {u"10.0.0.1 (2 members) | 301"_s, u"c | 300"_s, u"a | 1"_s, u"10.0.0.2 (1 member) | 20"_s,
                               u"b | 20"_s}));
    }

    void jumpingPrefersTheExactName()
    {
        const ScriptedWorkspace scripted;
        scripted.source->feed({ReadingBuilder(u"all-pay"_s).topic(u"pay"_s, {{0, 1}}, {0}).member(u"pay-1"_s, {}),
                               ReadingBuilder(u"payroll"_s)});
        JumpModel table(scripted.workspace);
        table.search(u"pay"_s);
        QCOMPARE(tableRows(table, {u"Name"_s, u"Kind"_s}),
                 (QStringList {u"pay | topic"_s, u"payroll | group"_s, u"pay-1 | client in all-pay"_s,
                               u"all-pay | group"_s}));
        table.search(u"0.0.1"_s);
        QCOMPARE(table.row(0).link, (Link {Link::Group, u"all-pay"_s, u"pay-1"_s}));
    }
};

REGISTER_TEST(TestTables);
}

#include "tst_tables.moc"
