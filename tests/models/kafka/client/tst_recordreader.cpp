#include "models/kafka/client/recordreader.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <malloc.h>

namespace groupscope {
class TestRecordReader : public QObject
{
    Q_OBJECT

private slots:
    void aReadLeavesNothingOfItsBatchBehind()
    {
        constexpr int Partitions = 100;
        Lab::fillTopic(u"batched"_s, QList<int>(Partitions, 500));
        const auto client
            = RecordReader::openClient(ClientSettings::load({.bootstrapServers = Lab::address()}, 30s).value(),
                                       RecordReader::OneBatch)
                  .value();
        const auto offsetRead = [&client](int partition) {
            qint64 offset = -1;
            const auto takeFirst = [&offset](const Record& record) {
                offset = record.offset;
                return false;
            };
            RecordReader::read(client.get(), {u"batched"_s, {{partition, 1, 500}}, takeFirst}, 30s);
            return offset;
        };
        QCOMPARE(offsetRead(0), 1);
        const auto before = qint64(mallinfo2().uordblks);
        for (int partition = 0; partition < Partitions; ++partition)
            QCOMPARE(offsetRead(partition), 1);
        // librdkafka takes some 400 bytes for each record that it holds.
        const qint64 growth = qint64(mallinfo2().uordblks) - before;
        QVERIFY2(growth < qint64(Partitions) * 10 * 400, QByteArray::number(growth));
    }
};

REGISTER_TEST(TestRecordReader);
}

#include "tst_recordreader.moc"
