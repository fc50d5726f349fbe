#pragma once

#include <QList>
#include <QString>

#include <expected>

namespace groupscope {
/// One key and its value in a properties file.
struct Property
{
    QString key;
    QString value;
    int line = 0;
    bool operator==(const Property&) const = default;
};

/// Reads text as java.util.Properties does, in the order written. The error is the line of a bad \u escape.
std::expected<QList<Property>, int> parseJavaProperties(const QString& text);
}
