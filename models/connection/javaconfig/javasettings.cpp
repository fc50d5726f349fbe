#include "javasettings.h"

#include "models/base/literals.h"
#include "models/base/smallfile.h"

#include <QRegularExpression>

namespace groupscope {
namespace {
using Renames = QMap<QString, QString>;

const Renames& renamedKeys()
{
    static const Renames keys {{u"ssl.truststore.location"_s, Key::TrustStore},
                               {u"ssl.truststore.password"_s, Key::TrustStorePassword},
                               {u"ssl.truststore.certificates"_s, Key::TrustedText},
                               {u"ssl.keystore.key"_s, Key::PrivateKeyText},
                               {u"ssl.keystore.certificate.chain"_s, Key::CertificateText}};
    return keys;
}

/// By the last word of the module's class.
const QMap<QString, Renames>& loginOptions()
{
    static const Renames password {{u"username"_s, Key::Username}, {u"password"_s, Key::Password}};
    static const QMap<QString, Renames> modules {
        {u"PlainLoginModule"_s, password},
        {u"ScramLoginModule"_s, password},
        {u"Krb5LoginModule"_s,
         {{u"principal"_s, Key::KerberosPrincipal},
          {u"keyTab"_s, Key::KerberosKeytab},
          {u"ticketCache"_s, Key::KerberosCache},
          {u"serviceName"_s, Key::KerberosService}}},
        {u"IAMLoginModule"_s, {{u"awsProfileName"_s, Key::AwsProfile}}},
        {u"OAuthBearerLoginModule"_s,
         {{u"clientId"_s, Key::OAuthClient},
          {u"clientSecret"_s, Key::OAuthSecret},
          {u"scope"_s, Key::OAuthScope},
          {u"ssl.truststore.location"_s, Key::OAuthTrustStore},
          {u"ssl.truststore.password"_s, Key::OAuthTrustStorePassword},
          {u"awsProfileName"_s, Key::AwsProfile},
          // Strimzi's names.
          {u"oauth.client.id"_s, Key::OAuthClient},
          {u"oauth.client.secret"_s, Key::OAuthSecret},
          {u"oauth.scope"_s, Key::OAuthScope},
          {u"oauth.token.endpoint.uri"_s, Key::OAuthUrl},
          {u"oauth.ssl.truststore.location"_s, Key::OAuthTrustStore},
          {u"oauth.ssl.truststore.password"_s, Key::OAuthTrustStorePassword}}}};
    return modules;
}

QString lastValue(const QList<Property>& all, const QString& key)
{
    const auto found = std::find_if(all.rbegin(), all.rend(), [&key](const Property& one) { return one.key == key; });
    return found == all.rend() ? QString() : found->value;
}

QString classWord(const QString& name)
{
    return name.trimmed().section(u'.', -1);
}
}

bool JavaSettings::isJavaKey(const QString& key)
{
    static const QRegularExpression javaOnly(
        uR"(^(sasl\.jaas\.config|sasl\..*\.class|ssl\.truststore\.(location|type|certificates)|ssl\.keystore\.(type|key))$)"_s);
    return javaOnly.match(key).hasMatch();
}

std::expected<QString, QString> JavaSettings::resolve(const QString& value, const QList<Property>& all)
{
    static const QRegularExpression variable(uR"(\$\{([^}:$]{1,99}):(?:([^}:]{0,4096}):)?([^}]{0,4096})\})"_s);
    constexpr int MostVariables = 16;
    QString resolved;
    qsizetype copied = 0;
    int count = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(value)) {
        if (++count > MostVariables)
            return std::unexpected(tr("it has more than %1 variables.").arg(MostVariables));
        const QString provider = classWord(lastValue(all, "config.providers."_L1 + match.captured(1) + ".class"_L1));
        if (provider.isEmpty())
            continue;
        QString replacement;
        if (provider == "EnvVarConfigProvider"_L1) {
            replacement = qEnvironmentVariable(match.captured(3).toUtf8().constData());
        } else if (provider == "FileConfigProvider"_L1 || provider == "DirectoryConfigProvider"_L1) {
            const bool isFolder = provider.startsWith(u'D');
            const auto bytes
                = readSmallFile(isFolder ? match.captured(2) + u'/' + match.captured(3) : match.captured(2));
            if (!bytes)
                return std::unexpected(bytes.error());
            replacement = QString::fromUtf8(*bytes);
            if (!isFolder)
                replacement
                    = lastValue(parseJavaProperties(replacement).value_or(QList<Property>()), match.captured(3));
        } else {
            return std::unexpected(tr("the provider %1 is Java code. Write the value itself.").arg(provider));
        }
        if (replacement.isEmpty())
            return std::unexpected(tr("the variable %1 has no value.").arg(match.captured(3)));
        resolved += value.mid(copied, match.capturedStart() - copied) + replacement;
        copied = match.capturedEnd();
    }
    return resolved + value.mid(copied);
}

std::expected<std::optional<JavaSettings::Meaning>, QString> JavaSettings::translate(const QString& key,
                                                                                     const QString& value)
{
    static const QRegularExpression shared(
        uR"(^(security\.protocol|client\.id|groupscope\..*|(https|enable\.ssl|enable\.sasl)\..*)"
        uR"(|sasl\.(mechanisms?|username|password|kerberos\.(service\.name|principal|keytab)))"
        uR"(|sasl\.oauthbearer\.(token\.endpoint\.url|scope|client\..*|method|extensions|config|sub\.claim\.name))"
        uR"(|ssl\.((keystore|key|certificate|ca|crl)\.(location|password|pem)|endpoint\.identification\.algorithm))$)"_s);

    if (renamedKeys().contains(key))
        return Meaning {{{renamedKeys()[key], value}}};
    if (key == "sasl.jaas.config"_L1) {
        const auto entry = JaasEntry::parse(value);
        if (!entry)
            return std::unexpected(entry.error());
        return translateLogin(*entry);
    }
    if (key == "sasl.login.callback.handler.class"_L1 || key == "sasl.client.callback.handler.class"_L1)
        return translateHandler(value);
    if (shared.match(key).hasMatch())
        return std::nullopt;
    return Meaning {.isUnderstood = key.endsWith("store.type"_L1) || key.startsWith("config.providers"_L1)};
}

std::expected<JavaSettings::Meaning, QString> JavaSettings::translateLogin(const JaasEntry& entry)
{
    static const QRegularExpression className(uR"(^[\w.]+LoginModule$)"_s);
    const QString module = classWord(entry.module);
    if (!loginOptions().contains(module)) {
        return std::unexpected(
            className.match(entry.module).hasMatch()
                ? tr("the login module %1 is Java code that Groupscope cannot run.").arg(entry.module)
                : tr("sasl.jaas.config names no login module that Groupscope knows."));
    }
    if (entry.options.contains(u"awsRoleArn"_s))
        return std::unexpected(
            tr("awsRoleArn is not read. Put the role in an AWS profile, and name that as awsProfileName."));
    if (entry.options.value(u"tokenauth"_s).compare("true"_L1, Qt::CaseInsensitive) == 0)
        return std::unexpected(tr("delegation tokens (tokenauth) are not supported."));
    Meaning meaning;
    QStringList extensions;
    for (const auto& [name, value] : entry.options.asKeyValueRange()) {
        if (const QString key = loginOptions()[module].value(name); !key.isEmpty())
            meaning.settings.insert(key, value);
        if (name.startsWith("extension_"_L1))
            extensions.append(name.section(u'_', 1) + u'=' + value);
        if (name == "unsecuredLoginStringClaim_sub"_L1)
            meaning.settings.insert({{u"enable.sasl.oauthbearer.unsecure.jwt"_s, u"true"_s},
                                     {u"sasl.oauthbearer.config"_s, "principal="_L1 + value}});
    }
    if (!extensions.isEmpty())
        meaning.settings.insert(Key::OAuthExtensions, extensions.join(u','));
    return meaning;
}

std::expected<JavaSettings::Meaning, QString> JavaSettings::translateHandler(const QString& name)
{
    const QString word = classWord(name);
    if (word == "IAMClientCallbackHandler"_L1 || word == "IAMOAuthBearerLoginCallbackHandler"_L1)
        return Meaning {{{Key::Mechanism, Key::AwsMechanism}}};
    if (word.isEmpty() || word == "OAuthBearerLoginCallbackHandler"_L1
        || word == "JaasClientOauthLoginCallbackHandler"_L1)
        return Meaning {};
    return std::unexpected(tr("the handler %1 is Java code that Groupscope cannot run.").arg(word));
}
}
