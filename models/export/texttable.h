#pragma once

#include "models/base/clock.h"

#include <QSet>
#include <QStringList>

namespace groupscope {
/// Replaces control characters, which a terminal would obey, with visible stand-ins.
QString printable(QString text);

/// To the second, for a table whose heading says that it is in UTC.
QString utcText(Time time);

/// Lays rows out in aligned columns for a terminal. The first row is the header.
QString textTable(const QList<QStringList>& rows, const QSet<int>& rightAligned = {});
}
