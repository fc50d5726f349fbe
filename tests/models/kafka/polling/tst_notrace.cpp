#include "models/kafka/admin/blockingclient.h"
#include "models/kafka/admin/grouprequests.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QTemporaryFile>

namespace groupscope {
/// On a cluster that has never had a group.
class TestNoTrace : public QObject
{
    Q_OBJECT

    static QStringList listed(const char* what)
    {
        QStringList names = Lab::run(what).toVariant().toStringList();
        names.sort();
        return names;
    }

    /// Asks each of the three brokers for a group's commits, and returns how many said "not here".
    static int askEveryBroker(const QString& group)
    {
        Profile profile;
        profile.bootstrapServers = Lab::address();
        const ClientSettings settings = ClientSettings::load(profile, 15s).value();
        BlockingClient connection(settings, settings.open().value());
        int refusals = 0;
        for (const int broker : {1, 2, 3}) {
            const auto commits
                = connection
                      .await<QList<Admin::Result<Admin::GroupCommits>>>([&](const auto& done) {
                          Admin::readCommits(connection.client(), broker, {group}, Admin::CommitDetail::Offsets, done);
                      })
                      .first();
            refusals += !commits && commits.error().isElsewhere();
        }
        return refusals;
    }

private slots:
    void aFreshClusterStaysEmpty()
    {
        QCOMPARE(listed("topics"), QStringList());
        const ProgramRun all = Lab::describe();
        QCOMPARE(all.status, 0);
        QCOMPARE(all.json()[u"groups"].toArray().size(), 0);
        QVERIFY2(all.err.contains(u"right"), qPrintable(all.err));
        const ProgramRun named = Lab::describe({u"--group"_s, u"ghost"_s});
        QCOMPARE(named.status, 1);
        QVERIFY2(named.err.contains(u"no group 'ghost'"), qPrintable(named.err));

        const auto workspace = Lab::watch({u"ghost"_s});
        Hints hints;
        hints.openTopics = {u"phantom"_s};
        workspace->watchList().watch(this, hints);
        QTRY_VERIFY_WITH_TIMEOUT(workspace->status().roundsDone >= 2, 30'000);
        QVERIFY(workspace->history().group(u"ghost"_s, Time::max()).back().reading->isGone());
        QVERIFY(workspace->history().topic(u"phantom"_s, Time::max()).back().reading->isGone());
        QCOMPARE(listed("topics"), QStringList());
        QCOMPARE(listed("groups"), QStringList());
    }

    /// librdkafka would answer each of these by looking the coordinator up, which creates the offsets topic.
    void askingTheWrongBrokerCreatesNothing()
    {
        QCOMPARE(askEveryBroker(u"nobody"_s), 3);
        QCOMPARE(listed("topics"), QStringList());
        Lab::fillTopic(u"quiet"_s, {10});
        Lab::commit({u"resting"_s}, u"quiet"_s, {4});
        QCOMPARE(askEveryBroker(u"resting"_s), 2);
    }

    void aPropertiesFileCannotMakeItJoinCommitOrCreate()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write("group.id=resting\nenable.auto.commit=true\nauto.commit.interval.ms=10\nauto.offset.reset=earliest\n"
                   "allow.auto.create.topics=true\ngroup.instance.id=intruder\nbootstrap.servers=127.0.0.1:1\n");
        file.flush();
        const QStringList config {u"--command-config"_s, file.fileName()};
        QCOMPARE(rowsOf(Lab::describe(config).group(u"resting"_s)), QStringList {u"quiet-0 0 4 10 6"_s});
        const ProgramRun picture
            = ProgramRun::of(config
                             + QStringList {u"--bootstrap-server"_s, Lab::address(), u"--topic"_s, u"phantom"_s,
                                            u"--screenshot"_s, file.fileName() + u".png"_s});
        QVERIFY2(picture.err.contains(u"no topic 'phantom'"), qPrintable(picture.err));

        const auto workspace = Lab::watch({u"resting"_s, u"ghost"_s});
        QTRY_VERIFY_WITH_TIMEOUT(workspace->status().roundsDone >= 2, 30'000);
        QCOMPARE(listed("groups"), QStringList {u"resting"_s});
        QCOMPARE(listed("topics"), (QStringList {u"__consumer_offsets"_s, u"quiet"_s}));
        Lab::run("awaitGroup", uR"("group": "resting", "state": "Empty", "members": 0)"_s);
        QCOMPARE(workspace->groupInFull(u"resting"_s)->lag.rows.first().committed, Count(4));
    }
};

REGISTER_TEST(TestNoTrace);
}

#include "tst_notrace.moc"
