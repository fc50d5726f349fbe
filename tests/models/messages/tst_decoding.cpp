#include "models/base/filewriting.h"
#include "models/connection/javaconfig/propertiesfile.h"
#include "models/messages/messagetext.h"
#include "models/messages/suspects.h"
#include "tests/support/suite.h"
#include "tests/support/webserver.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace groupscope {
/// The bytes here are put together by hand, from the specifications of Avro and Protobuf.
class TestDecoding : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    std::expected<SchemaFile, QString> fileWith(const QString& name, const QByteArray& text,
                                                const QString& type = {}) const
    {
        writeFile(m_folder.filePath(name), text).value();
        return SchemaFile::read(m_folder.filePath(name), type);
    }

    static Record framed(int id, const QByteArray& body) { return {.value = QByteArray(4, '\0') + char(id) + body}; }

    static WebServer::Answer schemaAnswer(const QString& schema, QJsonObject more = {})
    {
        more[u"schema"] = schema;
        return {200, QJsonDocument(more).toJson()};
    }

private slots:
    void plainRecordsAreShownAsTheyAre_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("facts");
        QTest::newRow("null") << QByteArray() << QString() << u"null"_s;
        QTest::newRow("markup") << QByteArray("<b>x</b>\n订单") << u"<b>x</b>\n订单"_s << u"text, 15 bytes"_s;
        QTest::newRow("json") << QByteArray(R"({"z":12345678901234567890123,"a":1.10})")
                              << u"{\n  \"z\": 12345678901234567890123,\n  \"a\": 1.10\n}"_s << u"JSON, 38 bytes"_s;
        QTest::newRow("json with a schema")
            << QByteArray("\0\0\0\1\2[1]", 8) << u"[\n  1\n]"_s << u"JSON, schema 258, 8 bytes"_s;
        QTest::newRow("a long") << QByteArray("\0\0\0\0\0\0\0a", 8)
                                << u"0000  00 00 00 00 00 00 00 61"_s.leftJustified(55) + u".......a"_s
                                << u"not text, 8 bytes"_s;
        QTest::newRow("deep") << QByteArray(500, '[') + QByteArray(500, ']') << QString(500, u'[') + QString(500, u']')
                              << u"text, 1,000 bytes"_s;
        QTest::newRow("large") << QByteArray(1 << 20, 'x') << QString(MessageText::MostShown, u'x')
                               << u"text, 1.0 MiB, cut to its first 64.0 KiB"_s;
    }

    void plainRecordsAreShownAsTheyAre()
    {
        QFETCH(QByteArray, bytes);
        const Decoded value = RecordDecoder().decode({.value = bytes}).value;
        QTEST(MessageText::whole(bytes, value), "text");
        QTEST(MessageText::facts(bytes, value), "facts");
    }

    void aSchemaFileDecodesOrSaysWhyNot_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("schema");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("outcome");
        const auto avro = [](const char* row, const QByteArray& schema, const QByteArray& bytes, const char* outcome) {
            QTest::newRow(row) << u"a.AVSC"_s << schema << bytes << QString::fromUtf8(outcome);
        };
        const auto proto = [](const char* row, const QByteArray& schema, const QByteArray& bytes, const char* outcome) {
            QTest::newRow(row) << u"a.proto"_s << "\xEF\xBB\xBFsyntax = 'proto3';\r\n" + schema << bytes
                               << QString::fromUtf8(outcome);
        };
        const auto hex = [](const char* digits) { return QByteArray::fromHex(digits); };
        const QByteArray list
            = R"({"type": "record", "name": "L", "fields": [{"name": "next", "type": ["null", "L"]}]})";
        const QByteArray numbers = R"({"type": "array", "items": "int"})";
        avro("BOM and CRLF", "\xEF\xBB\xBF\"string\"\r\n", "\4hi", R"("hi")");
        avro("with an id", R"("string")", hex("0000000007 046869"), R"("hi")");
        avro("bare, but as if with an id", R"({"type": "fixed", "name": "F", "size": 6})", hex("000000000701"),
             "AAAAAAcB");
        avro("blocks with sizes", numbers, hex("03 04 02 04  02 06  00"), "[1,2,3]");
        avro("not a number", R"("double")", hex("000000000000f87f"), R"("NaN")");
        avro("a float's own digits", R"("float")", hex("cdcccc3d"), "0.1");
        avro("a time beyond the calendar", R"({"type": "long", "logicalType": "timestamp-millis"})",
             hex("feffffffffffffffff01"), "9223372036854775807");
        avro("left over", R"("int")", hex("0202"), "goes on after");
        avro("negative length", R"("string")", hex("03"), "ends too soon");
        avro("huge length", R"("bytes")", hex("feffffff3f 00"), "ends too soon");
        avro("no such symbol", R"({"type": "enum", "name": "E", "symbols": ["A"]})", hex("02"), "does not allow");
        avro("not UTF-8", R"("string")", hex("02ff"), "not UTF-8");
        avro("endless nulls", R"({"type": "array", "items": "null"})", hex("feffffffffffffff7f"), "far more values");
        avro("deep", list, QByteArray(1'000'000, '\2') + '\0', "nested more than 100");
        avro("holds itself", R"({"type": "record", "name": "L", "fields": [{"name": "l", "type": "L"}]})", "x",
             "nested more than 100");
        avro("oversized", R"("bytes")", QByteArray(17 << 20, '\2'), "larger than 16 MB");
        avro("broken schema", "{\n\"type\": ,}", "x", "from line 2");
        avro("unknown type", R"("Order")", "x", "Order");
        proto("bare", "message A { int32 a_b = 1; string c = 2; }", hex("089601"), R"({"a_b":150,"c":""})");
        proto("old line ends", "// A comment\rmessage A { bool a = 1; }", hex("0801"), R"({"a":true})");
        proto("second message", "message A {} message B { bool b = 1; }", hex("0000000007 0202 0801"), R"({"b":true})");
        proto("no such message", "message A {}", hex("0000000007 0202"), "does not have");
        proto("unknown field", "message A { int32 a = 1; }", hex("0801 1002"), "2 of its bytes are in fields");
        proto("cut short", "message A { string a = 1; }", hex("0a05 61"), "not a well-formed A");
        proto("built into the registry",
              "import 'confluent/meta.proto'; import 'confluent/type/decimal.proto';"
              "message A { confluent.type.Decimal d = 1 [(confluent.field_meta) = {doc: 'x'}]; }",
              hex("0a05 0a0105 1802"), R"({"d":{"value":"BQ==","precision":0,"scale":2}})");
        proto("broken file", "message A {\n int32 = 1; }", "x", "line 3");
        proto("deep file", QByteArray("message A {").repeated(80'000), "x", "nested more than 100");
        proto("imports itself", "import 'a.proto'; message A {}", "x", "imports itself");
        QTest::newRow("another file") << u"a.txt"_s << QByteArray("hello") << QByteArray("x")
                                      << u"no Protobuf descriptor set"_s;
    }

    void aSchemaFileDecodesOrSaysWhyNot()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, schema);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, outcome);
        const auto file = fileWith(name, schema);
        RecordDecoder decoder;
        decoder.begin(file.value_or(SchemaFile()).schema);
        const Decoded value = decoder.decode({.value = bytes}).value;
        const QString got = !file     ? file.error()
            : value.problem.isEmpty() ? QString::fromUtf8(value.text)
                                      : value.problem;
        QVERIFY2(got.contains(outcome), qPrintable(got));
    }

    void aChosenMessageMustExist()
    {
        const QByteArray text = "syntax = 'proto3'; package p; message A {} message B { int32 b = 1; }";
        QCOMPARE(fileWith(u"b.proto"_s, text, u"p.B"_s)->schema->decode("\x08\x01", {})->text, R"({"b":1})");
        QVERIFY(fileWith(u"b.proto"_s, text, u"B"_s).error().endsWith(u"It has p.A, p.B."));
    }

    void theRegistryIsAskedOnceForEachSchema()
    {
        const WebServer failing({WebServer::Answer {503}});
        // A file "a" with the message A, which has the bool b, as a descriptor.
        const QByteArray descriptor = QByteArray::fromHex("0a0161 220e 0a0141 1209 0a0162 1801 2001 2808").toBase64();
        const WebServer server({schemaAnswer(uR"("int")"_s),
                                schemaAnswer(QString::fromLatin1(descriptor), {{u"schemaType"_s, u"PROTOBUF"_s}}),
                                {404, R"({"error_code": 40403})"}});
        RecordDecoder decoder(
            {{Key::RegistryUrl, failing.address() + u", "_s + server.address()}, {Key::RegistryToken, u"t0ken"_s}});
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(decoder.decode(framed(1, "\4")).value.text, "2");
            QCOMPARE(decoder.decode(framed(2, QByteArray("\0\x08\x01", 3))).value.text, R"({"b":true})");
            QVERIFY(decoder.decode(framed(3, "\4")).value.problem.contains(u"does not have schemas/ids/3"));
        }
        QCOMPARE(server.heads.size(), 3);
        QVERIFY(server.heads.first().startsWith("GET /") && server.heads.first().contains("Bearer t0ken"));
        for (int id = 4; id < 120; ++id)
            QVERIFY(!decoder.decode(framed(id, "\4")).value.problem.isEmpty());
        QCOMPARE(server.heads.size(), 52);
    }

    void keysThatAreNumbersLeaveTheRegistryToTheValues()
    {
        WebServer server({{404, R"({"error_code": 40403})"}});
        RecordDecoder decoder({{Key::RegistryUrl, server.address()}});
        for (int id = 2; id < 120; ++id)
            QCOMPARE(decoder.decode({.key = framed(id, "abc").value}).key.format, Decoded::Bytes);
        server.answers = {schemaAnswer(uR"("int")"_s)};
        QCOMPARE(decoder.decode(framed(1, "\4")).value.text, "2");
    }

    void aRegistryCannotLeadAstray()
    {
        const auto problemWith = [](const WebServer& server) {
            SchemaRegistry registry({{Key::RegistryUrl, server.address()}, {Key::RegistryLogin, u"a:b"_s}}, 1s);
            const SchemaResult first = registry.schema(u"1"_s, 9);
            return first || registry.schema(u"2"_s, 9) ? QString() : first.error();
        };
        const WebServer other({schemaAnswer(uR"("int")"_s)});
        QVERIFY(!problemWith(WebServer({{307, {}, "Location: " + other.address().toUtf8() + "\r\n"}})).isEmpty());
        QVERIFY(other.heads.isEmpty());
        const WebServer silent({WebServer::Answer {WebServer::Silence}});
        QVERIFY(problemWith(silent).contains(u"did not answer in time"));
        QVERIFY(silent.heads.size() <= 1);
        QVERIFY(problemWith(WebServer({{200, "<html>"}})).contains(u"did not answer as a schema registry does"));
        const QJsonObject itself {
            {u"references"_s,
             QJsonArray {QJsonObject {{u"name"_s, u"A"_s}, {u"subject"_s, u"../a b"_s}, {u"version"_s, 1}}}}};
        const WebServer circular({schemaAnswer(uR"("A")"_s, itself)});
        QVERIFY(problemWith(circular).contains(u"not an Avro schema"));
        QVERIFY2(circular.heads.at(1).contains("subjects/..%2Fa%20b/versions/1 "), circular.heads.at(1));
    }

    void theRegistrysLoginIsASecret()
    {
        const Profile profile
            = PropertiesFile::parse(
                  "schema.registry.url=https://me:p%40ss@a:1,https://me:p%40ss@b:2\n"
                  "bearer.auth.token=t\nschema.registry.ssl.truststore.password=p\nschema.registry.max.retries=3\n"
                  "config.providers.env.class=EnvVarConfigProvider\nbasic.auth.user.info=${env:GROUPSCOPE_UNSET}")
                  ->toProfile();
        QCOMPARE(profile.settings, (Settings {{Key::RegistryUrl, u"https://a:1,https://b:2"_s}}));
        QCOMPARE(profile.secrets,
                 (Settings {{Key::RegistryLogin, u"me:p@ss"_s},
                            {Key::RegistryToken, u"t"_s},
                            {u"schema.registry.ssl.truststore.password"_s, u"p"_s}}));
    }

    void aPasswordNeverStaysInTheRegistrysAddress()
    {
        const Profile profile
            = PropertiesFile::parse("schema.registry.url=https://KEY:ab/c,d@e@host/path")->toProfile();
        QCOMPARE(profile.settings, (Settings {{Key::RegistryUrl, u"https://host/path"_s}}));
        QCOMPARE(profile.secrets[Key::RegistryLogin], u"KEY:ab/c,d@e");
        QVERIFY(PropertiesFile::parse("schema.registry.url=KEY:secret@host")->settings.isEmpty());
    }

    /// A letter is a record: a and b are Avro by two schemas, x did not decode, n is null, t is text, L is large.
    void suspects_data()
    {
        QTest::addColumn<QString>("records");
        QTest::addColumn<QStringList>("marked");
        const QString handled = QString(20, u'a') + u'|';
        QTest::newRow("all alike") << handled + u"aaaa"_s << QStringList();
        QTest::newRow("each kind") << handled + u"axnbtLa"_s
                                   << QStringList {u"1 will not decode"_s, u"2 null value"_s, u"3 another schema"_s,
                                                   u"4 will not decode"_s, u"5 far larger"_s};
        QTest::newRow("the producer was upgraded")
            << handled + u"abb"_s << QStringList {u"1 another schema"_s, u"2 another schema"_s};
        QTest::newRow("it has handled such before") << u"nnbbLL"_s + handled + u"nbL"_s << QStringList();
        QTest::newRow("one was skipped before") << u"n"_s + handled + u"n"_s << QStringList {u"0 null value"_s};
        QTest::newRow("no registry") << QString(20, u'x') + u"|xxn"_s << QStringList {u"2 null value"_s};
        QTest::newRow("at the log's start") << u"|aaanaa"_s << QStringList {u"3 null value"_s};
        QTest::newRow("nothing to compare") << u"|an"_s << QStringList();
    }

    void suspects()
    {
        QFETCH(QString, records);
        const qsizetype commit = records.indexOf(u'|');
        QList<Message> messages;
        for (const QChar letter : records.remove(u'|')) {
            Message message {{.offset = messages.size(), .value = QByteArray(letter == u'L' ? 5000 : 100, 'v')}};
            message.value = letter == u'n' ? Decoded()
                : letter == u't'           ? Decoded {Decoded::Text}
                                           : Decoded {.format = letter == u'x' ? Decoded::Bytes : Decoded::Avro,
                                                      .schemaId = letter == u'b' ? u"2"_s : u"1"_s,
                                                      .problem = letter == u'x' ? u"no"_s : QString()};
            messages.append(message);
        }
        markSuspects(messages, commit);
        QStringList marked;
        for (const Message& message : std::as_const(messages)) {
            if (message.suspicion != Suspicion::None)
                marked.append(
                    u"%1 %2"_s.arg(message.record.offset - commit).arg(MessageText::label(message.suspicion)));
        }
        QTEST(marked, "marked");
    }
};

REGISTER_TEST(TestDecoding);
}

#include "tst_decoding.moc"
