#include "tests/support/allmessages.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace groupscope {
namespace {
/// A message's values under the names that its description gives, as Kafka's JSON converters write them.
class MessageValues
{
public:
    explicit MessageValues(int version)
        : m_version(version)
    {
    }

    void operator()(const char* name, auto& value, int first = 0, int last = Protocol::Never)
    {
        const QString key = QString::fromLatin1(name);
        if (first <= m_version && m_version <= last)
            m_object.insert(key.left(1).toLower() + key.mid(1), of(value));
    }

    template<typename Value>
    QJsonValue of(Value& value) const
    {
        if constexpr (std::same_as<Value, bool>) {
            return value;
        } else if constexpr (std::is_enum_v<Value> || std::is_integral_v<Value>) {
            return qint64(value);
        } else if constexpr (std::same_as<Value, Protocol::Uuid>) {
            return Protocol::idText({value.data(), qsizetype(value.size())});
        } else if constexpr (std::same_as<Value, Protocol::Blob>) {
            return QString::fromLatin1(value.bytes.toByteArray().toBase64());
        } else if constexpr (Protocol::IsText<Value>) {
            return QString::fromUtf8(value.data(), value.size());
        } else if constexpr (Protocol::IsNullable<Value>) {
            return value ? of(*value) : QJsonValue();
        } else if constexpr (Protocol::IsArray<Value>) {
            QJsonArray array;
            for (auto& element : value)
                array.append(of(element));
            return array;
        } else {
            MessageValues fields(m_version);
            value.fields(fields);
            return fields.m_object;
        }
    }

private:
    int m_version;
    QJsonObject m_object;
};
}

/// Every message in every version that we use, against Kafka's own classes.
class TestMessages : public QObject
{
    Q_OBJECT

    template<typename Side>
    static void compare(const Protocol::Api& api, int version, const QJsonArray& examples)
    {
        QVERIFY(examples.size() > 20);
        for (const QJsonValue example : examples) {
            const auto bytesOf = [&example](QStringView key) {
                return QByteArray(example[u"headerHasTags"].toBool(), '\0')
                    + QByteArray::fromBase64(example[key].toString().toLatin1());
            };
            const QByteArray plain = bytesOf(u"plain");
            for (const QByteArray& bytes : {plain, bytesOf(u"tagged")}) {
                std::optional<Side> message = Protocol::decode<Side>(bytes, api, version);
                QVERIFY2(message, qPrintable(u"%1 %2"_s.arg(QLatin1StringView(api.name)).arg(version)));
                QCOMPARE(QJsonDocument(MessageValues(version).of(*message).toObject()).toJson(QJsonDocument::Compact),
                         QJsonDocument(example[u"values"].toObject()).toJson(QJsonDocument::Compact));
                QCOMPARE(Protocol::encode(*message, api, version), plain);
            }
            QVERIFY(!Protocol::decode<Side>(plain + '\0', api, version));
            for (qsizetype size = 0; size < plain.size(); size += 1 + size / 8)
                QVERIFY(!Protocol::decode<Side>(plain.first(size), api, version));
        }
    }

private slots:
    void eachIsReadAndWrittenAsKafkaDoes()
    {
        forEachMessage([]<typename Message>(Message) {
            for (int version = Message::api.oldest; version <= Message::api.newest; ++version) {
                const QString name = u"%1:%2"_s.arg(Message::api.key).arg(version);
                const QJsonValue examples
                    = Lab::run("Messages.examples", QJsonObject {{u"versions"_s, QJsonArray {name}}});
                compare<typename Message::Request>(Message::api, version, examples[name + ":Request"_L1].toArray());
                compare<typename Message::Response>(Message::api, version, examples[name + ":Response"_L1].toArray());
            }
        });
    }
};

REGISTER_TEST(TestMessages);
}

#include "tst_messages.moc"
