#pragma once

#include "messagesearch.h"

namespace groupscope {
/// Keys, values and what was found among them, for people to read. No text has a control character but the line break.
class MessageText
{
    Q_DECLARE_TR_FUNCTIONS(MessageText)

public:
    /// Of a key or a value that is shown; the rest is cut.
    static constexpr qsizetype MostShown = 65'536;

    /// Indented if it is JSON, and as hex if it is no text.
    static QString whole(const QByteArray& bytes, const Decoded& decoded);
    static QString hex(const QByteArray& bytes);
    /// On one line.
    static QString briefly(const QByteArray& bytes, const Decoded& decoded, qsizetype longest = 200);
    static QString header(const Record::Header& header);
    /// "Avro Order, schema 7, 212 bytes"
    static QString facts(const QByteArray& bytes, const Decoded& decoded);

    /// "will not decode"
    static QString label(Suspicion suspicion);
    /// Names the first suspect, and says that it is a hint. Empty if there is none.
    static QString hint(const QList<Message>& messages);
    /// Empty unless offsets follow the page's anchor, and yet no message.
    static QString whyNothingFollows(const MessagePage& page);
    /// What the log holds, and which groups' commits are not on the page.
    static QString extent(const MessagePage& page, const QMap<qint64, QStringList>& commits);
    static QString outcome(const MessageSearch& search);
};
}
