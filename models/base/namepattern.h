#pragma once

#include <QStringList>

namespace groupscope {
/// Whether `name` is `pattern`, in which * stands for any run of characters.
bool matchesPattern(QStringView name, QStringView pattern);
bool matchesAny(QStringView name, const QStringList& patterns);

/// Patterns separated by commas. With none, every name passes.
class NameFilter
{
public:
    explicit NameFilter(const QString& patterns = {});
    bool admits(QStringView name) const;

private:
    QStringList m_patterns;
};
}
