#include "messagetext.h"

#include "jsontext.h"
#include "models/export/texttable.h"
#include "models/wording/figures.h"

namespace groupscope {
QString MessageText::hex(const QByteArray& bytes)
{
    QStringList lines;
    for (qsizetype at = 0; at < std::min(bytes.size(), MostShown); at += 16) {
        QByteArray letters = bytes.mid(at, 16);
        const QString digits = QString::fromLatin1(letters.toHex(' '));
        std::ranges::replace_if(letters, [](char c) { return c < ' ' || c > '~'; }, '.');
        lines.append(u"%1  "_s.arg(at, 4, 16, QChar(u'0')) + digits.leftJustified(49) + QString::fromLatin1(letters));
    }
    return lines.join(u'\n');
}

QString MessageText::whole(const QByteArray& bytes, const Decoded& decoded)
{
    if (decoded.format == Decoded::Bytes)
        return hex(bytes);
    const bool indents = decoded.isJson() && decoded.text.size() <= MostShown;
    const QByteArray text
        = (indents ? indentedJson(decoded.text) : std::nullopt).value_or(decoded.text.left(MostShown));
    QStringList lines = QString::fromUtf8(text).replace("\r\n"_L1, "\n"_L1).replace(u'\t', "    "_L1).split(u'\n');
    for (QString& line : lines)
        line = printable(line);
    return lines.join(u'\n');
}

QString MessageText::briefly(const QByteArray& bytes, const Decoded& decoded, qsizetype longest)
{
    if (bytes.isNull() || (bytes.isEmpty() && !decoded.isJson()))
        return bytes.isNull() ? tr("(null)") : tr("(empty)");
    const QString text = decoded.format == Decoded::Bytes ? "0x"_L1 + QString::fromLatin1(bytes.left(longest).toHex())
                                                          : QString::fromUtf8(decoded.text.left(4 * longest + 4));
    return printable(text.size() > longest ? text.left(longest) + u'…' : text);
}

QString MessageText::header(const Record::Header& header)
{
    return tr("Header %1: %2")
        .arg(briefly(header.key, {Decoded::Text, header.key}),
             briefly(header.value, RecordDecoder::plain(header.value)));
}

QString MessageText::facts(const QByteArray& bytes, const Decoded& decoded)
{
    const std::array formats {tr("null"), tr("not text"), tr("text"), u"JSON"_s, u"Avro"_s, u"Protobuf"_s};
    QStringList facts {(formats.at(decoded.format) + u' ' + printable(decoded.typeName)).trimmed()};
    if (!decoded.schemaId.isEmpty())
        facts.append(tr("schema %1").arg(decoded.schemaId));
    if (!bytes.isNull())
        facts.append(Figures::bytes(bytes.size()));
    if (std::max(bytes.size(), decoded.text.size()) > MostShown)
        facts.append(tr("cut to its first %1").arg(Figures::bytes(MostShown)));
    return facts.join(", "_L1);
}

QString MessageText::label(Suspicion suspicion)
{
    return std::array {
        QString(),       tr("will not decode"), tr("null value"), tr("another schema"), tr("another format"),
        tr("far larger")}
        .at(size_t(suspicion));
}

QString MessageText::hint(const QList<Message>& messages)
{
    const auto isSuspect = [](const Message& message) { return message.suspicion != Suspicion::None; };
    const auto first = std::ranges::find_if(messages, isSuspect);
    if (first == messages.end())
        return {};
    QStringList sentences {tr("Offset %1 is the first after the commit that differs from its neighbours: %2.")
                               .arg(Figures::whole(first->record.offset), label(first->suspicion))};
    if (const auto others = int(std::ranges::count_if(messages, isSuspect)) - 1; others > 0)
        sentences.append(tr("%Ln later records differ too.", nullptr, others));
    return (sentences << tr("This is only a hint; the consumer's log has the truth.")).join(u' ');
}

QString MessageText::whyNothingFollows(const MessagePage& page)
{
    const LogSpan& log = page.log;
    if (page.anchor >= log.end || log.start == log.end
        || (!page.messages.isEmpty() && page.messages.last().record.offset >= page.anchor))
        return {};
    if (log.undecided == 0)
        return tr("What follows is only transaction markers and aborted records.");
    return tr("%1 offsets from %2 on cannot be delivered until their producer commits or aborts, or its "
              "transaction.timeout.ms runs out.")
        .arg(Figures::whole(log.undecided), Figures::whole(log.stable()));
}

QString MessageText::extent(const MessagePage& page, const QMap<qint64, QStringList>& commits)
{
    const LogSpan& log = page.log;
    QStringList sentences {log.start == log.end ? tr("This partition is empty.")
                                                : tr("This partition holds the offsets %1 to %2.")
                                                      .arg(Figures::whole(log.start), Figures::whole(log.end - 1))};
    QStringList elsewhere;
    for (const auto& [offset, groups] : commits.asKeyValueRange()) {
        if (elsewhere.size() < 20 && (std::max(offset, log.start) < page.range.from || offset >= page.range.until))
            elsewhere.append(tr("%1 at %2").arg(groups.mid(0, 5).join(", "_L1), Figures::whole(offset)));
    }
    if (!elsewhere.isEmpty())
        sentences.append(tr("Commits off this page: %1.").arg(elsewhere.join("; "_L1)));
    return sentences.join(u' ');
}

QString MessageText::outcome(const MessageSearch& search)
{
    QStringList sentences {
        tr("Found in %1 of %2 records.").arg(Figures::whole(search.matches.size()), Figures::whole(search.records))};
    if (search.isFull || search.isStopped)
        sentences.append(search.isFull ? tr("The search stopped at its limit, so there may be more matches.")
                                       : tr("The search was stopped before its end."));
    if (!search.problem.isEmpty())
        sentences.append(tr("The search ended early. %1").arg(search.problem));
    if (search.undecoded > 0)
        sentences.append(
            tr("%1 of them did not decode, so only their bytes were searched.").arg(Figures::whole(search.undecoded)));
    return sentences.join(u' ');
}
}
