#include "schemaregistry.h"

#include "models/base/literals.h"
#include "models/connection/javaconfig/tlssettings.h"

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslKey>
#include <QTimer>

namespace groupscope {
namespace {
constexpr qint64 LargestRegistryAnswer = qint64(4) << 20;
constexpr qsizetype MostReferences = 200;

std::expected<QSslConfiguration, QString> registryTls(const Settings& all)
{
    Settings tls {{Key::Protocol, u"SSL"_s}};
    for (const auto& [key, value] : all.asKeyValueRange()) {
        if (key.startsWith(Key::Registry + "ssl."_L1))
            tls.insert(key.sliced(Key::Registry.size()), value);
    }
    if (const auto inlined = TlsSettings::inlineStores(tls); !inlined)
        return std::unexpected(inlined.error());
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    if (tls.contains(Key::TrustedText))
        configuration.setCaCertificates(QSslCertificate::fromData(tls[Key::TrustedText].toLatin1()));
    configuration.setLocalCertificateChain(QSslCertificate::fromData(tls.value(Key::CertificateText).toLatin1()));
    if (const auto own = configuration.localCertificate(); !own.isNull())
        configuration.setPrivateKey(QSslKey(tls.value(Key::PrivateKeyText).toLatin1(), own.publicKey().algorithm()));
    return configuration;
}

QString escapedPart(const QString& part)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(part));
}
}

SchemaRegistry::SchemaRegistry(Settings settings, Duration patience)
    : m_settings(std::move(settings))
    , m_patience(patience)
{
}

void SchemaRegistry::forgetFailures()
{
    m_schemas.removeIf([](const auto& entry) { return !entry.value(); });
    m_outage.clear();
    m_misses = 0;
}

const SchemaResult& SchemaRegistry::schema(const QString& id, int mostMisses, const std::stop_token& stop)
{
    if (const auto known = m_schemas.constFind(id); known != m_schemas.cend())
        return *known;
    if (m_misses >= mostMisses)
        return *m_schemas.insert(
            {},
            std::unexpected(
                m_outage.isEmpty()
                    ? tr("The registry was not asked, since %1 other schemas could not be had from it.").arg(m_misses)
                    : m_outage));
    const SchemaResult& fetched = *m_schemas.insert(id, fetch(id, stop));
    m_misses += !fetched;
    return fetched;
}

SchemaResult SchemaRegistry::fetch(const QString& id, const std::stop_token& stop)
{
    const Answer answer = get((id.contains(u'-') ? "schemas/guids/"_L1 : "schemas/ids/"_L1) + id, stop);
    if (!answer)
        return std::unexpected(answer.error());
    const QString type = (*answer)[u"schemaType"].toString(u"AVRO"_s);
    if (type == "JSON"_L1)
        return jsonSchema();
    if (type != "AVRO"_L1 && type != "PROTOBUF"_L1)
        return std::unexpected(tr("Its schema is of the type %1, which Groupscope does not know.").arg(type.left(40)));
    QList<SchemaText> texts;
    QSet<QString> seen;
    if (const auto added = addWithReferences(id, *answer, texts, seen, stop); !added)
        return std::unexpected(added.error());
    const SchemaResult parsed = type == "AVRO"_L1 ? parseAvroSchema(texts) : parseProtobufSchema(texts);
    return parsed ? parsed : std::unexpected(tr("Its schema cannot be used. %1").arg(parsed.error()));
}

std::expected<void, QString> SchemaRegistry::addWithReferences(const QString& name, const QJsonObject& schema,
                                                               QList<SchemaText>& texts, QSet<QString>& seen,
                                                               const std::stop_token& stop)
{
    for (const QJsonValue reference : schema[u"references"].toArray()) {
        const QString referred = reference[u"name"].toString();
        if (seen.contains(referred))
            continue;
        seen.insert(referred);
        if (seen.size() > MostReferences)
            return std::unexpected(tr("Its schema refers to more than %1 others.").arg(MostReferences));
        const Answer answer = get("subjects/"_L1 + escapedPart(reference[u"subject"].toString()) + "/versions/"_L1
                                      + QString::number(reference[u"version"].toInt(-1)),
                                  stop);
        auto added = answer ? addWithReferences(referred, *answer, texts, seen, stop) : std::unexpected(answer.error());
        if (!added)
            return added;
    }
    // Several names may lead to the one Avro schema that defines them all.
    const QByteArray text = schema[u"schema"].toString().toUtf8();
    if (schema[u"schemaType"].toString(u"AVRO"_s) != "AVRO"_L1
        || std::ranges::count(texts, text, &SchemaText::text) == 0)
        texts.append({name, text});
    return {};
}

std::expected<QNetworkRequest, QString> SchemaRegistry::prepare() const
{
    const auto setting
        = [this](const char* key) { return m_settings.value(Key::Registry + QLatin1StringView(key)).toUtf8(); };
    QNetworkRequest request;
    request.setRawHeader("Accept", "application/vnd.schemaregistry.v1+json, application/json");
    // A login must not follow a redirect to another server.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::SameOriginRedirectPolicy);
    const QByteArray bearerSource = setting("bearer.auth.credentials.source").toUpper();
    if (!bearerSource.isEmpty() && bearerSource != "STATIC_TOKEN")
        return std::unexpected(
            tr("Groupscope cannot fetch a token for the schema registry. Give one as bearer.auth.token."));
    const QByteArray login = setting("basic.auth.credentials.source").toUpper() == "SASL_INHERIT"
        ? (m_settings.value(Key::Username) + u':' + m_settings.value(Key::Password)).toUtf8()
        : m_settings.value(Key::RegistryLogin).toUtf8();
    const QByteArray token = m_settings.value(Key::RegistryToken).toUtf8();
    for (const auto& [header, value] : std::initializer_list<std::pair<const char*, QByteArray>> {
             {"Authorization",
              !token.isEmpty()      ? "Bearer " + token
                  : login.isEmpty() ? login
                                    : "Basic " + login.toBase64()},
             {"target-sr-cluster", setting("bearer.auth.logical.cluster")},
             {"Confluent-Identity-Pool-Id", setting("bearer.auth.identity.pool.id")}}) {
        if (!value.isEmpty())
            request.setRawHeader(header, value.simplified());
    }
    if (m_settings.value(Key::RegistryUrl).contains("https:"_L1, Qt::CaseInsensitive)) {
        const auto tls = registryTls(m_settings);
        if (!tls)
            return std::unexpected(tls.error());
        request.setSslConfiguration(*tls);
    }
    return request;
}

SchemaRegistry::Answer SchemaRegistry::get(const QString& path, const std::stop_token& stop)
{
    if (!m_outage.isEmpty())
        return std::unexpected(m_outage);
    const auto request = prepare();
    m_outage = request ? tr("No schema registry is set up. Give schema.registry.url, or choose a schema file.")
                       : request.error();
    for (const QString& address :
         request ? m_settings.value(Key::RegistryUrl).split(u',', Qt::SkipEmptyParts) : QStringList()) {
        m_outage.clear();
        if (Answer answer = getFrom(address.trimmed(), *request, path, stop); m_outage.isEmpty())
            return answer;
    }
    return std::unexpected(m_outage);
}

SchemaRegistry::Answer SchemaRegistry::getFrom(const QString& address, QNetworkRequest request, const QString& path,
                                               const std::stop_token& stop)
{
    const QUrl url(address + (address.endsWith(u'/') ? ""_L1 : "/"_L1) + path);
    const QString server = url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery);
    if (url.scheme() != "http"_L1 && url.scheme() != "https"_L1)
        return std::unexpected(m_outage = tr("The schema registry's address must begin with https:// or http://."));
    request.setUrl(url);
    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(network.get(request));
    QEventLoop loop;
    QTimer watch;
    const QDeadlineTimer deadline(m_patience);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&watch, &QTimer::timeout, &loop, [&] {
        if (stop.stop_requested() || deadline.hasExpired() || reply->bytesAvailable() > LargestRegistryAnswer)
            loop.quit();
    });
    reply->setReadBufferSize(2 * LargestRegistryAnswer);
    watch.start(50ms);
    loop.exec();

    if (reply->bytesAvailable() > LargestRegistryAnswer)
        return std::unexpected(tr("Its schema is larger than %1 MB.").arg(LargestRegistryAnswer >> 20));
    if (!reply->isFinished())
        return std::unexpected(m_outage = tr("The schema registry at %1 did not answer in time.").arg(server));
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    QJsonObject json = QJsonDocument::fromJson(reply->readAll()).object();
    if (status == 200 && json.value(u"schema").isString())
        return json;
    if (status == 404 && json.contains(u"error_code"))
        return std::unexpected(tr("The schema registry at %1 does not have %2.").arg(server, path));
    if (status == 403)
        return std::unexpected(tr("The schema registry at %1 does not let this login read %2.").arg(server, path));
    m_outage = status == 0 ? tr("The schema registry at %1 cannot be reached: %2").arg(server, reply->errorString())
        : status == 401    ? tr("The schema registry at %1 refused the login. See basic.auth.user.info.").arg(server)
                        : tr("%1 did not answer as a schema registry does (HTTP status %2).").arg(server).arg(status);
    return std::unexpected(m_outage);
}
}
