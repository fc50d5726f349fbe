#pragma once

#include "message.h"

#include <QCoreApplication>

namespace groupscope {
/// Messages for a terminal, a script or a file.
class MessagesReport
{
    Q_DECLARE_TR_FUNCTIONS(MessagesReport)

public:
    /// Objects that follow each other in a JSON array, with commas between them.
    static QByteArray toJsonElements(const QList<Message>& messages);
    static QByteArray toText(const QList<Message>& messages);
    /// A line of JSON for each record, with its key, value and headers in base64, so that no byte changes.
    static QByteArray toSavedFile(const QString& topic, const QList<Message>& messages);
};
}
