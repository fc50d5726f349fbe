#include "webhookservice.h"

#include "models/base/clock.h"
#include "models/base/namepattern.h"

#include <QStringDecoder>
#include <QUrl>

namespace groupscope {
namespace {
using Escapes = QList<std::pair<QChar, QString>>;

Escapes backslashBefore(QStringView characters)
{
    Escapes escapes;
    for (const QChar character : characters)
        escapes.append({character, u"\\"_s + character});
    return escapes;
}
}

const QList<WebhookService>& WebhookService::all()
{
    // These services have no escape, but a space of no width breaks a tag or a mention.
    static const Escapes brokenTags {{u'<', u"<\u200b"_s}, {u'@', u"@\u200b"_s}};
    static const QList<WebhookService> services {
        {.name = u"json"_s, .title = u"JSON"_s},
        {.name = u"slack"_s,
         .title = u"Slack"_s,
         .hosts = {u"hooks.slack.com"_s, u"hooks.slack-gov.com"_s},
         .body = R"({"text": TEXT, "mrkdwn": false})",
         .escapes = {{u'&', u"&amp;"_s}, {u'<', u"&lt;"_s}, {u'>', u"&gt;"_s}},
         .mostBytes = 30'000},
        // A TextRun, unlike a TextBlock, is not read as Markdown.
        {.name = u"teams"_s,
         .title = u"Teams"_s,
         .hosts = {u"*.logic.azure.com"_s, u"*.api.powerplatform.com"_s, u"*.webhook.office.com"_s},
         .body = R"({"type": "message", "attachments": [{"contentType": "application/vnd.microsoft.card.adaptive",
                     "content": {"type": "AdaptiveCard", "version": "1.2",
                     "body": [{"type": "RichTextBlock", "inlines": [{"type": "TextRun", "text": TEXT}]}]}}]})",
         .escapes = brokenTags,
         .mostBytes = 12'000},
        {.name = u"discord"_s,
         .title = u"Discord"_s,
         .hosts = {u"discord.com"_s, u"*.discord.com"_s, u"discordapp.com"_s},
         .body = R"({"content": TEXT, "allowed_mentions": {"parse": []}})",
         .escapes = backslashBefore(u"\\*_~`|<>[]#"),
         .mostBytes = 2000},
        {.name = u"google-chat"_s,
         .title = u"Google Chat"_s,
         .hosts = {u"chat.googleapis.com"_s},
         .body = R"({"text": TEXT})",
         .escapes = brokenTags,
         .mostBytes = 4000},
        {.name = u"feishu"_s,
         .title = u"Feishu"_s,
         .hosts = {u"open.feishu.cn"_s, u"open.larksuite.com"_s},
         .body = R"({"msg_type": "text", "content": {"text": TEXT}})",
         .escapes = brokenTags,
         .mostBytes = 9000,
         .busyCodes = {11232},
         .signature = SignedInBody},
        {.name = u"dingtalk"_s,
         .title = u"DingTalk"_s,
         .hosts = {u"oapi.dingtalk.com"_s},
         .body = R"({"msgtype": "text", "text": {"content": TEXT}})",
         .escapes = brokenTags,
         .mostBytes = 9000,
         .busyCodes = {-1, 130101, 410100},
         .signature = SignedInAddress},
        {.name = u"wecom"_s,
         .title = u"WeCom"_s,
         .hosts = {u"qyapi.weixin.qq.com"_s},
         .body = R"({"msgtype": "text", "text": {"content": TEXT}})",
         .escapes = brokenTags,
         .mostBytes = 2048,
         .busyCodes = {-1, 45009}},
    };
    return services;
}

QStringList WebhookService::names()
{
    QStringList names;
    std::ranges::transform(all(), std::back_inserter(names), &WebhookService::name);
    return names;
}

const WebhookService* WebhookService::named(const QString& name)
{
    const auto found = std::ranges::find(all(), name, &WebhookService::name);
    return found == all().end() ? nullptr : &*found;
}

const WebhookService& WebhookService::of(const QUrl& address)
{
    const auto found = std::ranges::find_if(
        all(), [host = address.host()](const WebhookService& service) { return matchesAny(host, service.hosts); });
    return found == all().end() ? all().first() : *found;
}

QString WebhookService::escaped(QString text) const
{
    for (const auto& [character, replacement] : escapes)
        text.replace(character, replacement);
    return text;
}

QString WebhookService::fitted(const QString& text) const
{
    const QByteArray whole = escaped(text).toUtf8();
    if (mostBytes == 0 || whole.size() <= mostBytes)
        return QString::fromUtf8(whole);
    // The decoder keeps back a character that the cut has split.
    QStringDecoder decode(QStringDecoder::Utf8);
    return QString(decode(whole.first(mostBytes - 3))) + u'…';
}
}
