#pragma once

#include "models/connection/connectionsettings.h"
#include "schema.h"

#include <QJsonObject>
#include <QNetworkRequest>

namespace groupscope {
/// Fetches schemas from a registry that has Confluent's API, each once. It only reads, and every call waits.
class SchemaRegistry
{
    Q_DECLARE_TR_FUNCTIONS(SchemaRegistry)

public:
    explicit SchemaRegistry(Settings settings, Duration patience = 10s);

    /// By its id or its GUID. Binary records can begin as if each named another schema, so it stops asking after
    /// `mostMisses` failures.
    const SchemaResult& schema(const QString& id, int mostMisses, const std::stop_token& stop = {});
    /// Lets what has failed be asked for again.
    void forgetFailures();

private:
    using Answer = std::expected<QJsonObject, QString>;

    SchemaResult fetch(const QString& id, const std::stop_token& stop);
    std::expected<void, QString> addWithReferences(const QString& name, const QJsonObject& schema,
                                                   QList<SchemaText>& texts, QSet<QString>& seen,
                                                   const std::stop_token& stop);
    std::expected<QNetworkRequest, QString> prepare() const;
    Answer get(const QString& path, const std::stop_token& stop);
    Answer getFrom(const QString& address, QNetworkRequest request, const QString& path, const std::stop_token& stop);

    Settings m_settings;
    Duration m_patience;
    QHash<QString, SchemaResult> m_schemas;
    QString m_outage; ///< Why the registry can give no schema at all, so that it is not asked for each.
    int m_misses = 0;
};
}
