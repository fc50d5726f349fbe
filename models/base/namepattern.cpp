#include "namepattern.h"

#include <algorithm>
#include <functional>

namespace groupscope {
bool matchesPattern(QStringView name, QStringView pattern)
{
    if (pattern.size() == 1 && pattern.front() == u'*')
        return true;
    const qsizetype first = pattern.indexOf(u'*');
    if (first < 0)
        return name == pattern;
    if (!name.startsWith(pattern.first(first)))
        return false;
    name = name.sliced(first);
    const qsizetype last = pattern.lastIndexOf(u'*');
    for (const QStringView piece : pattern.sliced(first, last - first).tokenize(u'*', Qt::SkipEmptyParts)) {
        const qsizetype found = name.indexOf(piece);
        if (found < 0)
            return false;
        name = name.sliced(found + piece.size());
    }
    return name.endsWith(pattern.sliced(last + 1));
}

bool matchesAny(QStringView name, const QStringList& patterns)
{
    return std::ranges::any_of(patterns, std::bind_front(matchesPattern, name));
}

NameFilter::NameFilter(const QString& patterns)
{
    for (const QString& pattern : patterns.split(u','))
        m_patterns.append(pattern.trimmed());
    m_patterns.removeAll(QString());
}

bool NameFilter::admits(QStringView name) const
{
    return m_patterns.isEmpty() || matchesAny(name, m_patterns);
}
}
