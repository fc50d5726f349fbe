#include "namepattern.h"

#include <algorithm>

namespace groupscope {
bool matchesPattern(QStringView name, QStringView pattern)
{
    const QList<QStringView> pieces = pattern.split(u'*');
    if (pieces.size() == 1)
        return name == pattern;
    if (!name.startsWith(pieces.first()))
        return false;
    name = name.sliced(pieces.first().size());
    for (const QStringView piece : pieces.sliced(1, pieces.size() - 2)) {
        const qsizetype found = name.indexOf(piece);
        if (found < 0)
            return false;
        name = name.sliced(found + piece.size());
    }
    return name.endsWith(pieces.last());
}

NameFilter::NameFilter(const QString& patterns)
{
    for (const QString& pattern : patterns.split(u','))
        m_patterns.append(pattern.trimmed());
    m_patterns.removeAll(QString());
}

bool NameFilter::admits(QStringView name) const
{
    return m_patterns.isEmpty()
        || std::ranges::any_of(m_patterns, [name](const QString& pattern) { return matchesPattern(name, pattern); });
}
}
