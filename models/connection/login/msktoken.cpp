#include "msktoken.h"

#include "helperprogram.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMessageAuthenticationCode>
#include <QRegularExpression>

namespace groupscope {
std::expected<AwsCredentials, QString> AwsCredentials::find(const QString& profile)
{
    AwsCredentials given {qgetenv("AWS_ACCESS_KEY_ID"), qgetenv("AWS_SECRET_ACCESS_KEY"), qgetenv("AWS_SESSION_TOKEN")};
    if (profile.isEmpty() && !given.keyId.isEmpty() && !given.secretKey.isEmpty())
        return given;
    const QString name = profile.isEmpty() ? qEnvironmentVariable("AWS_PROFILE") : profile;
    if (name.isEmpty())
        return std::unexpected(tr(
            "There are no AWS credentials. Name an AWS profile, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY."));

    const auto output = runHelper(
        u"aws"_s, {u"configure"_s, u"export-credentials"_s, "--profile="_L1 + name, u"--format=process"_s}, 30s);
    if (!output)
        return std::unexpected(output.error());
    const QJsonObject json = QJsonDocument::fromJson(*output).object();
    AwsCredentials exported {json[u"AccessKeyId"].toString().toUtf8(), json[u"SecretAccessKey"].toString().toUtf8(),
                             json[u"SessionToken"].toString().toUtf8()};
    if (exported.keyId.isEmpty() || exported.secretKey.isEmpty())
        return std::unexpected(tr("aws gave no credentials for the profile %1.").arg(name));
    if (const QDateTime expiry = QDateTime::fromString(json[u"Expiration"].toString(), Qt::ISODate); expiry.isValid())
        exported.expiry = fromDateTime(expiry);
    return exported;
}

MskToken MskToken::sign(const AwsCredentials& credentials, const QString& region, Time now, const QByteArray& userAgent)
{
    const auto digest
        = [](const QByteArray& bytes) { return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex(); };
    const auto keyed = [](const QByteArray& key, const QByteArray& message) {
        return QMessageAuthenticationCode::hash(message, key, QCryptographicHash::Sha256);
    };
    const Time signedAt = std::chrono::floor<std::chrono::seconds>(now);
    const QByteArray stamp = toDateTime(signedAt).toUTC().toString(Qt::ISODate).remove(u'-').remove(u':').toLatin1();
    const QByteArray host = "kafka." + region.toLatin1() + ".amazonaws.com";
    const QByteArrayList scope {stamp.first(8), region.toLatin1(), "kafka-cluster", "aws4_request"};
    QByteArrayList query {"Action=kafka-cluster%3AConnect",
                          "X-Amz-Algorithm=AWS4-HMAC-SHA256",
                          "X-Amz-Credential=" + (credentials.keyId + '/' + scope.join('/')).toPercentEncoding(),
                          "X-Amz-Date=" + stamp,
                          "X-Amz-Expires=" + QByteArray::number(Life.count()),
                          "X-Amz-SignedHeaders=host"};
    if (!credentials.sessionToken.isEmpty())
        query.append("X-Amz-Security-Token=" + credentials.sessionToken.toPercentEncoding());
    QByteArrayList sorted = query;
    std::ranges::sort(sorted);
    const QByteArray request = "GET\n/\n" + sorted.join('&') + "\nhost:" + host + "\n\nhost\n" + digest({});
    const QByteArray key
        = std::accumulate(scope.begin(), scope.end(), QByteArray("AWS4" + credentials.secretKey), keyed);
    query.append("X-Amz-Signature="
                 + keyed(key, "AWS4-HMAC-SHA256\n" + stamp + '\n' + scope.join('/') + '\n' + digest(request)).toHex());
    query.append("User-Agent=" + userAgent.toPercentEncoding());
    const QByteArray url = "https://" + host + "/?" + query.join('&');
    return {url.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals),
            std::min(signedAt + Life, credentials.expiry.value_or(Time::max()))};
}

QString MskToken::regionOf(const QString& servers)
{
    static const QRegularExpression hosted(uR"(\.kafka(?:-serverless)?\.([a-z0-9-]+)\.amazonaws\.com)"_s);
    const QString named = hosted.match(servers).captured(1);
    return named.isEmpty() ? qEnvironmentVariable("AWS_REGION", qEnvironmentVariable("AWS_DEFAULT_REGION")) : named;
}
}
