#pragma once

#include "models/messages/schema.h"

#include <QPushButton>

class QSettings;

namespace groupscope {
/// Lets the user decode a topic's values with a schema file in place of the registry. The choice is remembered.
class SchemaChoice : public QPushButton
{
    Q_OBJECT

public:
    SchemaChoice(QSettings& settings, const QString& clusterId, const QString& topic);

    /// Takes up the remembered choice. chosen() follows.
    void restore();
    /// An empty path goes back to the registry.
    void choose(const QString& path, const QString& type = {});

signals:
    /// The schema is null for the registry, and if the file has a problem.
    void chosen(const SchemaPtr& schema, const QString& problem);

private:
    void fillMenu();

    QSettings& m_settings;
    QString m_key;
    QString m_path;
    QString m_type;
    QStringList m_types;
};
}
