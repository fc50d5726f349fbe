#include "messageoptions.h"

#include <QCommandLineParser>

namespace groupscope {
void MessageOptions::declare(QCommandLineParser& parser)
{
    parser.setApplicationDescription(tr("Prints the messages of a partition, decoded. It commits nothing."));
    parser.addOptions({
        {u"topic"_s, tr("The topic."), tr("name")},
        {u"partition"_s, tr("The partition."), tr("number")},
        {u"offset"_s, tr("Begin at this offset."), tr("offset")},
        {u"at"_s, tr("Begin at this ISO 8601 time; UTC unless it says otherwise."), tr("time")},
        {u"group"_s, tr("Begin at this group's commit, and mark the records that differ from their neighbours."),
         tr("id")},
        {u"count"_s, tr("Print at most this many (default 20)."), tr("count")},
        {u"search"_s, tr("Print only those whose key, headers or value hold this text."), tr("text")},
        {u"schema"_s, tr("Decode values with this .avsc, .proto or descriptor file."), tr("file")},
        {u"message-type"_s, tr("The Protobuf message in that file, if it is not the first."), tr("name")},
    });
}

std::expected<void, QString> MessageOptions::read(const QCommandLineParser& parser, Options& options)
{
    const auto isSet = [&parser](const char* name) { return parser.isSet(QString::fromLatin1(name)); };
    if (!isSet("topic") || !isSet("partition"))
        return std::unexpected(tr("messages needs --topic and --partition."));
    if (isSet("offset") + isSet("at") + isSet("group") != 1)
        return std::unexpected(tr("Give one of --offset, --at and --group."));
    if (isSet("message-type") && !isSet("schema"))
        return std::unexpected(tr("--message-type goes with --schema."));
    if (isSet("search"))
        options.search = parser.value(u"search"_s);
    if (options.search == QString())
        return std::unexpected(tr("--search needs a text."));
    bool isNumber = true;
    if (isSet("offset"))
        options.offset = parser.value(u"offset"_s).toLongLong(&isNumber);
    if (!isNumber || options.offset.value_or(0) < 0)
        return std::unexpected(tr("--offset takes a whole number from 0 on."));
    options.schemaFile = parser.value(u"schema"_s);
    options.messageType = parser.value(u"message-type"_s);
    return {};
}
}
