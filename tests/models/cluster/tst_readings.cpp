#include "models/cluster/readings.h"
#include "tests/support/suite.h"

#include <random>

namespace groupscope {
class TestReadings : public QObject
{
    Q_OBJECT

private slots:
    void logSpansHoldWhatAPlainListWould()
    {
        std::mt19937 random(1);
        QList<std::pair<LogSpans, QList<LogSpan>>> all(1);
        for (int step = 0; step < 500; ++step) {
            auto [spans, plain] = all.at(qsizetype(random() % all.size()));
            const LogSpan log {qint64(random() % 2), qint64(random() % 2) << 62, Fault(random() % 2),
                               qint64(random() % 2)};
            if (const auto size = qsizetype(random() % 4); size < plain.size() && random() % 4 != 0) {
                spans.set(size, plain[size] = log);
            } else {
                spans.resize(size, log);
                plain.resize(size, log);
            }
            spans.shareWith(all.constLast().first);
            all.emplaceBack(spans, plain);
        }
        // No change to a copy has reached the one that it was made from.
        for (const auto& [spans, plain] : std::as_const(all)) {
            QVERIFY(std::ranges::equal(spans.all(), plain));
            for (const auto& [other, otherPlain] : std::as_const(all)) {
                QCOMPARE(spans == other, plain == otherPlain);
                QCOMPARE(spans.hasSameFaults(other),
                         std::ranges::equal(plain, otherPlain, {}, &LogSpan::fault, &LogSpan::fault));
            }
        }
    }

    void aMovedEndCostsEightBytesAPartition()
    {
        const LogSpans before(20);
        LogSpans after = before;
        after.set(3, {.end = 5});
        QCOMPARE(after.bytesBeside(before), 20 * 8);
        after.set(3, {.start = 1, .end = 5});
        QCOMPARE(after.bytesBeside(before), 20 * 32);
    }

    void editingABoxedCopyLeavesTheOriginal()
    {
        const Boxed<QString> original = u"a"_s;
        Boxed<QString> copy = original;
        QCOMPARE(&*copy, &*original);
        copy.edit().append(u'b');
        QCOMPARE(*original, u"a");
        QCOMPARE(*copy, u"ab");

        copy.edit().resize(0);
        QVERIFY(copy == Boxed<QString>());
        Boxed<QString>().edit().append(u'c');
        QVERIFY(Boxed<QString>()->isEmpty());
    }
};

REGISTER_TEST(TestReadings);
}

#include "tst_readings.moc"
