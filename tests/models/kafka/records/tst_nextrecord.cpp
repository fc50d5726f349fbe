#include "models/export/recordtext.h"
#include "models/kafka/records/timestamplookups.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

#include <random>
#include <ranges>

namespace groupscope {
/// What lies at a commit: dating it by lookups, and showing it.
class TestNextRecord : public QObject
{
    Q_OBJECT

private slots:
    void fewLookupsDateAnyOffset()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 300; ++round) {
            // Bursts and pauses of every length, from a millisecond to days.
            std::vector<Time> stamps(1 + random() % 3000);
            Time time = Epoch;
            for (Time& stamp : stamps | std::views::reverse)
                stamp = time -= Duration(random() % (1U << (random() % 50 == 0 ? 29 : random() % 14)));
            const auto offset = qint64(random() % stamps.size());
            TimestampLookups timestamps(std::ssize(stamps), Epoch);
            int lookups = 0;
            for (; const std::optional<Time> asked = timestamps.nextQuestion(offset, offset); ++lookups) {
                QVERIFY(lookups < 20);
                const auto found = std::ranges::lower_bound(stamps, *asked);
                found == stamps.end() ? timestamps.learn(*asked, -1, {})
                                      : timestamps.learn(*asked, found - stamps.begin(), *found);
            }
            const NextRecord nextRecord = *timestamps.nextRecordAt(0, offset);
            QCOMPARE(nextRecord.kind, NextRecord::LookedUp);
            QVERIFY(std::chrono::abs(nextRecord.stamp - stamps[offset])
                    <= std::max<Duration>(2s, (Epoch - stamps[offset]) * 6 / 100));
        }
    }

    void recordsAreShownAsTheyAre_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("note");
        QTest::newRow("null") << QByteArray() << QString() << u"null"_s;
        QTest::newRow("markup") << QByteArray("<b>x</b>\n订单") << u"<b>x</b>\n订单"_s << u"15 bytes"_s;
        QTest::newRow("json") << QByteArray(R"({"z":12345678901234567890123,"a":1.10})")
                              << u"{\n  \"z\": 12345678901234567890123,\n  \"a\": 1.10\n}"_s << u"38 bytes"_s;
        QTest::newRow("schema") << QByteArray("\0\0\0\1\2[1]", 8) << u"[\n  1\n]"_s << u"8 bytes, schema id 258"_s;
        QTest::newRow("binary") << QByteArray("\1a\xFF") << u"0000  01 61 ff"_s.leftJustified(55) + u".a."_s
                                << u"3 bytes"_s;
        QTest::newRow("deep") << QByteArray(500, '[') + QByteArray(500, ']') << QString(500, u'[') + QString(500, u']')
                              << u"1,000 bytes"_s;
        QTest::newRow("large") << QByteArray(1 << 20, 'x') << QString(Record::MostBytes, u'x')
                               << u"1.0 MiB, cut to its first 64.0 KiB"_s;
    }

    void recordsAreShownAsTheyAre()
    {
        QFETCH(QByteArray, bytes);
        const RecordText shown = RecordText::of(Record::Bytes::of(bytes));
        QTEST(shown.text, "text");
        QTEST(shown.note, "note");
    }
};

REGISTER_TEST(TestNextRecord);
}

#include "tst_nextrecord.moc"
