#include "recordtext.h"

#include "models/wording/figures.h"
#include "texttable.h"

#include <QtEndian>
#include <rapidjson/prettywriter.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>

namespace groupscope {
namespace {
class JsonIndenter : public rapidjson::PrettyWriter<rapidjson::StringBuffer>
{
public:
    using PrettyWriter::PrettyWriter;

    bool RawNumber(const char* digits, rapidjson::SizeType length, bool)
    {
        return RawValue(digits, length, rapidjson::kNumberType);
    }
    bool StartObject() { return isShallow() && PrettyWriter::StartObject(); }
    bool StartArray() { return isShallow() && PrettyWriter::StartArray(); }

private:
    /// Indentation grows with the square of the depth.
    bool isShallow() const { return level_stack_.GetSize() < 32 * sizeof(Level); }
};

std::optional<QByteArray> indented(const QByteArray& bytes)
{
    rapidjson::StringBuffer buffer;
    JsonIndenter indenter(buffer);
    indenter.SetIndent(' ', 2);
    rapidjson::StringStream stream(bytes.constData());
    if (bytes.contains('\0') || !rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, indenter))
        return {};
    return QByteArray(buffer.GetString(), qsizetype(buffer.GetSize()));
}

QString readableLines(const QByteArray& bytes)
{
    QStringList lines = QString::fromUtf8(bytes).replace("\r\n"_L1, "\n"_L1).replace(u'\t', "    "_L1).split(u'\n');
    for (QString& line : lines)
        line = printable(line);
    return lines.join(u'\n');
}

QString hexDump(const QByteArray& bytes)
{
    QStringList lines;
    for (qsizetype at = 0; at < bytes.size(); at += 16) {
        QByteArray letters = bytes.mid(at, 16);
        const QString digits = QString::fromLatin1(letters.toHex(' '));
        std::ranges::replace_if(letters, [](char c) { return c < ' ' || c > '~'; }, '.');
        lines.append(u"%1  "_s.arg(at, 4, 16, QChar(u'0')) + digits.leftJustified(49) + QString::fromLatin1(letters));
    }
    return lines.join(u'\n');
}

bool isReadable(const QByteArray& bytes, bool isCut)
{
    // A cut may fall inside a letter.
    const QString text = QString::fromUtf8(bytes);
    return std::ranges::none_of(QStringView(text).chopped(isCut ? std::min<qsizetype>(3, text.size()) : 0),
                                [](QChar c) { return c == QChar::ReplacementCharacter || (c < u' ' && !c.isSpace()); });
}
}

RecordText RecordText::of(const Record::Bytes& bytes, std::optional<Form> form)
{
    if (bytes.size <= 0)
        return {Text, {}, bytes.size < 0 ? tr("null") : tr("empty")};
    QStringList notes {Figures::bytes(bytes.size)};
    const bool isCut = bytes.size > bytes.start.size();
    if (isCut)
        notes.append(tr("cut to its first %1").arg(Figures::bytes(bytes.start.size())));
    // A schema registry's serialisers begin with a zero byte and an id.
    const qint32 schema
        = bytes.size > 5 && bytes.start[0] == '\0' ? qFromBigEndian<qint32>(bytes.start.constData() + 1) : 0;
    const bool hasSchema = schema > 0 && schema < 1 << 24;
    if (hasSchema)
        notes.append(tr("schema id %1").arg(schema));
    const QByteArray body = bytes.start.sliced(hasSchema ? 5 : 0);

    const bool isText = isReadable(body, isCut);
    const std::optional<QByteArray> json = isText && !isCut ? indented(body) : std::nullopt;
    if (form == Json && !json)
        notes.append(tr("cannot be shown as JSON"));
    if (!form || (form == Json && !json))
        form = json && json->contains('\n') ? Json : isText ? Text : Hex;
    return {*form, form == Hex ? hexDump(bytes.start) : readableLines(form == Json ? *json : body),
            notes.join(", "_L1)};
}
}
