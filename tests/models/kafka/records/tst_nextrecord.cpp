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
};

REGISTER_TEST(TestNextRecord);
}

#include "tst_nextrecord.moc"
