#pragma once

#include <QCoreApplication>
#include <QList>
#include <QString>

#include <expected>

struct Property
{
    QString key;
    QString value;
    int line = 0;
    bool operator==(const Property&) const = default;
};

/// Reads librdkafka properties files. A message names a line or a key, never a value: it may be a secret.
class PropertiesFile
{
    Q_DECLARE_TR_FUNCTIONS(PropertiesFile)

public:
    using Result = std::expected<QList<Property>, QString>;

    /// Refuses a file that could run code, or that only a Java client understands.
    static Result read(const QString& path);
    static Result parse(const QByteArray& bytes);

private:
    static QString objection(const Property& property);
};
