#include "models/analysis/lag/memberlabels.h"
#include "tests/support/suite.h"
#include "ui/theme/theme.h"

namespace groupscope {
class TestMembers : public QObject
{
    Q_OBJECT

    /// Each is "member id,client id,host,instance id".
    static QList<Member> members(const QStringList& descriptions)
    {
        QList<Member> all;
        for (const QString& description : descriptions) {
            const QStringList parts = description.split(u',');
            all.append({.id = parts[0],
                        .clientId = parts[1],
                        .instanceId = parts.value(3),
                        .host = u'/' + parts[2],
                        .assigned = {},
                        .target = {}});
        }
        return all;
    }

private slots:
    void labels_data()
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("labels");
        QTest::newRow("client ids") << u"1,a,h;2,b,h"_s << u"a;b"_s;
        QTest::newRow("instance ids") << u"1,app,h,east;2,app,h,west"_s << u"east;west"_s;
        QTest::newRow("hosts") << u"1,app,h1;2,app,h2;3,solo,h1"_s << u"app@h1;app@h2;solo"_s;
        QTest::newRow("ends of ids") << u"x-1111aaaa,app,h;x-2222bbbb,app,h"_s << u"app …aaaa;app …bbbb"_s;
        QTest::newRow("longer ends") << u"x-1111aaaa,app,h;x-2222aaaa,app,h"_s << u"app …11aaaa;app …22aaaa"_s;
        QTest::newRow("no client id") << u"1,,h1;2,,h2"_s << u"h1;h2"_s;
    }

    void labels()
    {
        QFETCH(QString, given);
        QTEST(labelMembers(members(given.split(u';'))).join(u';'), "labels");
    }

    void thirtyAlikeGetALabelAndAColourEach()
    {
        QStringList descriptions;
        for (int i = 0; i < 30; ++i)
            descriptions.append(u"rdkafka-%1,rdkafka,10.0.0.1"_s.arg(100'000 + i * 7919));
        const QList<Member> all = members(descriptions);
        MemberColours colours;
        colours.meet(all);
        QStringList labels = labelMembers(all);
        QCOMPARE(labels.removeDuplicates(), 0);
        for (const bool dark : {false, true}) {
            Theme::apply(dark);
            QSet<QRgb> shades;
            for (const Member& member : all)
                shades.insert(Theme::current().member(colours.colourOf(member.id)).rgb());
            QCOMPARE(shades.size(), 30);
        }
    }

    void aColourFollowsAClientOnlyOnEvidence()
    {
        MemberColours colours;
        colours.meet(members({u"a1,a,h"_s, u"r1,rdkafka,h"_s, u"r2,rdkafka,h"_s}));
        const int stayer = colours.colourOf(u"r2"_s);
        colours.meet(members({u"r2,rdkafka,h"_s}));
        colours.meet(members({u"a2,a,elsewhere"_s, u"r2,rdkafka,h"_s, u"r3,rdkafka,h"_s}));
        QCOMPARE(colours.colourOf(u"a2"_s), colours.colourOf(u"a1"_s));
        QCOMPARE(colours.colourOf(u"r2"_s), stayer);
        QCOMPARE(QSet({stayer, colours.colourOf(u"r1"_s), colours.colourOf(u"r3"_s), colours.colourOf(u"a2"_s)}).size(),
                 4);
    }
};

REGISTER_TEST(TestMembers);
}

#include "tst_members.moc"
