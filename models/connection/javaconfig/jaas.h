#pragma once

#include <QCoreApplication>
#include <QMap>

#include <expected>

namespace groupscope {
/// The value of sasl.jaas.config: a login module and its options.
struct JaasEntry
{
    Q_DECLARE_TR_FUNCTIONS(JaasEntry)

public:
    /// Accepts what a Kafka client does. The error quotes nothing, since any word may be part of a password.
    static std::expected<JaasEntry, QString> parse(QStringView text);

    QString module;
    QMap<QString, QString> options;
};
}
