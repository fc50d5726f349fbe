#include "models/base/smallfile.h"
#include "models/kafka/kafkasource.h"
#include "models/messages/messagesearch.h"
#include "models/workspace/openclusters.h"
#include "tests/support/confluentwriter.h"
#include "tests/support/grouptool.h"
#include "tests/support/lab.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"
#include "ui/shell/mainwindow.h"

#include <QFileDialog>
#include <QJsonDocument>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace groupscope {
/// Messages on a real broker, as Confluent's serializers and Kafka's own producer wrote them.
class TestMessageReading : public QObject
{
    Q_OBJECT

    std::optional<ConfluentWriter> m_writer;

    ProgramRun messages(const QString& words, const QByteArray& moreSettings = {})
    {
        return Lab::command(u"messages --partition 0 --json --command-config %1 %2"_s.arg(
            m_writer.value().properties(moreSettings), words));
    }

    static QStringList column(const ProgramRun& run, const QString& key)
    {
        return cellsOf(run.json()[u"messages"], {key});
    }

    static void write(const QString& topic, const QJsonValue& key, const QJsonValue& value,
                      const QJsonArray& headers = {})
    {
        Lab::run("Records.write",
                 QJsonObject {{u"topic"_s, topic}, {u"key"_s, key}, {u"value"_s, value}, {u"headers"_s, headers}});
    }

    static QString base64(const QByteArray& bytes) { return QString::fromLatin1(bytes.toBase64()); }

    static QList<qint64> offsetsOf(const MessagePage& page)
    {
        QList<qint64> offsets;
        for (const Message& message : page.messages)
            offsets.append(message.record.offset);
        return offsets;
    }

    static void type(QLineEdit* field, const QString& text)
    {
        field->setText(text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    static QString selectedOffset(const QWidget& window, const QString& table = u"Messages"_s)
    {
        const TableView* view = visibleTable(window, table);
        return view ? tableRows(*view->model(), {u"Offset"_s}).value(view->rows(false).value(0, -1)) : QString();
    }

private slots:
    void initTestCase() { m_writer.emplace(); }
    void cleanupTestCase() { m_writer.reset(); }

    void confluentsRecordsDecodeToWhatWasWritten_data()
    {
        QTest::addColumn<QString>("topic");
        QTest::addColumn<QString>("schemaFile");
        for (const QString& topic : m_writer.value().expected().keys())
            QTest::newRow(qPrintable(topic)) << topic << QString();
        QTest::newRow(".proto") << u"protobuf"_s
                                << QStringLiteral(GROUPSCOPE_SOURCE_DIR "/tests/clients/schemas/shop/order.proto");
        QTest::newRow("descriptors") << u"protobuf-guid"_s << m_writer.value().path(u"order.desc"_s);
    }

    void confluentsRecordsDecodeToWhatWasWritten()
    {
        QFETCH(QString, topic);
        QFETCH(QString, schemaFile);
        const ProgramRun run = schemaFile.isEmpty()
            ? messages(u"--offset 0 --topic "_s + topic)
            : messages(u"--offset 0 --topic %1 --schema %2"_s.arg(topic, schemaFile), "schema.registry.url=");
        QCOMPARE(run.err, QString());
        QJsonArray decoded;
        for (const QJsonValue message : run.json()[u"messages"].toArray()) {
            QCOMPARE(message[u"format"].toString(), topic.section(u'-', 0, 0));
            QCOMPARE(message[u"headers"][0][u"value"].toString(), u"t-1");
            QCOMPARE(message[u"schemaId"].toString().size() == 36, topic.endsWith(u"-guid"));
            decoded.append(QJsonObject {{u"key"_s, message[u"key"]}, {u"value"_s, message[u"value"]}});
        }
        QVERIFY(!decoded.isEmpty());
        QVERIFY2(decoded == m_writer.value().expected()[topic].toArray(), qPrintable(run.out));
    }

    void aRegistryThatFailsLeavesTheBytesAndTheReason_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("reason");
        QTest::newRow("none") << QByteArray("schema.registry.url=") << u"No schema registry is set up"_s;
        QTest::newRow("login") << QByteArray("basic.auth.user.info=reader:wr0ng") << u"refused the login"_s;
        QTest::newRow("untrusted") << QByteArray("schema.registry.ssl.truststore.location=") << u"cannot be reached"_s;
        QTest::newRow("no store") << QByteArray("schema.registry.ssl.truststore.location=gone.jks") << u"gone.jks"_s;
    }

    void aRegistryThatFailsLeavesTheBytesAndTheReason()
    {
        QFETCH(QByteArray, settings);
        QFETCH(QString, reason);
        const ProgramRun run = messages(u"--offset 0 --topic avro"_s, settings);
        const QJsonValue message = run.json()[u"messages"][0];
        QCOMPARE(message[u"format"].toString(), u"bytes");
        QVERIFY(QByteArray::fromBase64(message[u"value"].toString().toLatin1()).contains("北京"));
        QVERIFY2(message[u"problem"].toString().contains(reason), qPrintable(run.out));
        QVERIFY(!(run.out + run.err).contains(u"wr0ng") && run.err.contains(u"did not decode: 2"));
    }

    void searchLooksIntoDecodedValuesKeysAndHeaders()
    {
        QCOMPARE(column(messages(u"--offset 0 --topic avro --search oslo"_s), u"offset"_s), QStringList {u"1"_s});
        QCOMPARE(column(messages(u"--offset 0 --topic avro --search 1969-12-31"_s), u"offset"_s).size(), 2);
        QCOMPARE(column(messages(u"--offset 0 --topic protobuf --search <北京>"_s), u"offset"_s), QStringList {u"0"_s});
        Lab::fillTopic(u"searched"_s, {2500});
        write(u"searched"_s, {}, base64(R"({"city": "\u5317\u4eac"})"));
        QCOMPARE(column(messages(u"--offset 0 --topic searched --search 北京"_s), u"offset"_s),
                 QStringList {u"2500"_s});
        QCOMPARE(column(messages(u"--offset 0 --topic searched --search 2499"_s), u"offset"_s),
                 QStringList {u"2499"_s});
        QCOMPARE(column(messages(u"--offset 100 --topic searched --search KEY-7 --count 999"_s), u"offset"_s).size(),
                 240);
        QCOMPARE(column(messages(u"--offset 0 --topic searched --search value --count 9999"_s), u"offset"_s).size(),
                 2500);
    }

    void pagesMeetAcrossMarkersAndAbortedRecords()
    {
        // 0-2 are committed, 4-43 aborted, 45-46 committed, and 48-52 still open.
        Lab::fillTopic(u"gaps"_s, {3}, uR"("transaction": "commit")"_s);
        for (const auto& [count, end] : {std::pair(40, "abort"), std::pair(2, "commit"), std::pair(5, "open")})
            Lab::run(
                "produce",
                uR"("topic": "gaps", "counts": [%1], "transaction": "%2")"_s.arg(count).arg(QLatin1StringView(end)));
        const KafkaSource source({.bootstrapServers = Lab::address()}, {});
        const auto reader = MessageReader::open(source.recordLog(), source.editor()).value();
        const TopicPartition partition {u"gaps"_s, 0};
        const auto newest = reader->before(partition, 1000, 3);
        QVERIFY2(newest, qPrintable(newest ? QString() : newest.error()));
        const MessagePage& last = *newest;
        QCOMPARE(offsetsOf(last), (QList<qint64> {2, 45, 46}));
        const MessagePage first = reader->before(partition, last.range.from, 3).value();
        QCOMPARE(offsetsOf(first), (QList<qint64> {0, 1}));
        QCOMPARE(offsetsOf(reader->from(partition, first.range.until, 100).value()), offsetsOf(last));
        QCOMPARE(reader->from(partition, 47, 100)->log.undecided, 5);

        std::stop_source stop;
        reader->begin({}, stop.get_token());
        stop.request_stop();
        QVERIFY(MessageSearch::run(*reader, partition.topic, {{0, 0, 53}}, u"value"_s).isStopped);
    }

    void theCommandFindsItsPlaceAndLeavesNoTrace()
    {
        Lab::fillTopic(u"placed"_s, {100}, uR"("spreadOver": 100000)"_s);
        Lab::commit({u"placed"_s}, u"placed"_s, {97});
        const QJsonValue groups = Lab::run("groups");
        QCOMPARE(column(messages(u"--topic placed --group placed"_s), u"key"_s), u"key-7 key-8 key-9"_s.split(u' '));
        QCOMPARE(column(messages(u"--topic placed --count 1 --at "_s + isoText(wallClock() - 50'500s)), u"offset"_s),
                 QStringList {u"50"_s});
        QCOMPARE(messages(u"--topic placed --offset 100"_s).out, u"{\"messages\":[]}\n");
        for (const auto& [words, problem] : {std::pair(u"--topic placed --offset 101"_s, u"past the log's end, 100"),
                                             std::pair(u"--topic placed --group nobody"_s, u"no group 'nobody'"),
                                             std::pair(u"--topic nothing --offset 0"_s, u"nothing cannot be read")}) {
            const ProgramRun run = messages(words);
            QVERIFY2(run.status == 1 && run.out.isEmpty() && run.err.contains(QStringView(problem)),
                     qPrintable(run.err));
        }
        QCOMPARE(cellsOf(askGroupTool({u"placed"_s}), {u"CURRENT-OFFSET"_s}), QStringList {u"97"_s});
        QCOMPARE(Lab::run("groups").toArray().size(), groups.toArray().size());
        QVERIFY(!Lab::run("topics").toArray().contains(u"nothing"_s));
    }

    void aCrashLoopLeadsToTheRecordAndSkippingSavesWhatIsLost()
    {
        const QString group = u"crashing"_s;
        Lab::fillTopic(group, {0});
        m_writer.value().writeOrders(group, 322);
        write(group, QString(), base64("poison"), {QString(), QJsonValue(), base64("\xFE\xFE")});
        m_writer.value().writeOrders(group, 100);
        Lab::commit({group}, group, {310});
        Lab::run("Poison.startConsumer",
                 uR"("group": "crashing", "topic": "crashing", "protocol": "classic", "mode": "crashing")"_s);

        QSettings settings(m_writer.value().path(u"settings.ini"_s), QSettings::IniFormat);
        MainWindow window(settings, [](const auto& profile) {
            return std::make_unique<KafkaSource>(profile.value_or(Profile()), PollOptions());
        });
        window.clusters().change(
            [&](WatchSettings& watch) { watch.policies = {{.pattern = group, .stallAfter = 8s}}; });
        window.connectTo(Profile {.bootstrapServers = Lab::address(), .propertiesFile = m_writer.value().properties()},
                         {Link::Group, group});
        window.show();
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(window).contains(u"Show that message"), 120'000);
        QVERIFY(clickButton(window, u"Show that message"_s));
        QTRY_COMPARE_WITH_TIMEOUT(selectedOffset(window), u"322", 60'000);
        QVERIFY(Lab::run("Poison.met", uR"("group": "crashing")"_s).toArray().contains(u"0 322"_s));
        QVERIFY(comesToShow(window, u"Offset 322 is the first after the commit that differs"_s));
        QStringList marked = tableRows(window, u"Messages"_s, {u"Offset"_s, u"Marks"_s});
        marked.removeIf([](const QString& row) { return row.endsWith(u"| "); });
        QCOMPARE(marked, (QStringList {u"310 | next for crashing"_s, u"322 | will not decode"_s}));

        auto* search = visibleWidget<QLineEdit>(window, u"Search keys, headers and values"_s);
        type(search, u"\"id\":321,"_s);
        QVERIFY(comesToShow(window, u"Found in 1 of 213 records."_s));
        QVERIFY(comesToShow(window, u"Show it among"_s) && clickButton(window, u"Show it among"_s));
        QTRY_COMPARE_WITH_TIMEOUT(selectedOffset(window), u"321", 60'000);
        QTRY_VERIFY(visibleWidget<QPlainTextEdit>(window, u"Value"_s)->toPlainText().contains(u"\"amount\": 80.25"));
        QVERIFY(clickButton(window, u"Earlier messages"_s));
        QTRY_COMPARE_WITH_TIMEOUT(selectedOffset(window), u"220", 60'000);
        type(visibleWidget<QLineEdit>(window, u"Go to an offset or a time"_s), u"322"_s);
        QTRY_COMPARE_WITH_TIMEOUT(selectedOffset(window), u"322", 60'000);

        Lab::run("Poison.stop");
        QVERIFY(comesToShow(window, u"Skip this message"_s) && clickButton(window, u"Skip this message"_s));
        QVERIFY(comesToShow(window, u"never get these 13 records, from 310 on"_s)
                && clickButton(window, u"Save them first"_s));
        const QString path = m_writer.value().path(u"skipped.jsonl"_s);
        emit visibleWidget<QFileDialog>(window)->fileSelected(path);
        visibleWidget<QFileDialog>(window)->reject();
        const QByteArrayList lines = readSmallFile(path)->trimmed().split('\n');
        QCOMPARE(lines.size(), 13);
        QCOMPARE(QJsonDocument::fromJson(lines.first())[u"offset"].toInt(), 310);
        QVERIFY2(
            lines.last().endsWith(
                R"("key":"","value":"cG9pc29u","headers":[{"key":"h","value":""},{"key":"h","value":null},{"key":"h","value":"/v4="}]})"),
            lines.last());
        QVERIFY(clickButton(window, u"Preview the skip"_s)
                && comesToShow(window, u"The old offsets are saved first"_s));
        QTRY_COMPARE_WITH_TIMEOUT(tableRows(window, u"Preview"_s, {u"Now"_s, u"After"_s}), QStringList {u"310 | 323"_s},
                                  60'000);
    }
};

REGISTER_TEST(TestMessageReading);
}

#include "tst_messagereading.moc"
