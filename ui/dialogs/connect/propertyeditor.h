#pragma once

#include "models/connection/profile.h"

#include <QWidget>

class QLineEdit;
class QVBoxLayout;

namespace groupscope {
/// Keys and values for whatever has no field of its own. There is always an empty row at the end.
class PropertyEditor : public QWidget
{
    Q_OBJECT

public:
    PropertyEditor();

    void show(Profile rest);
    /// The error names a key that cannot be one.
    std::expected<void, QString> putInto(Profile& profile) const;

private:
    void addRow(const QString& key, Profile& from);

    QVBoxLayout* m_column;
    QList<std::pair<QLineEdit*, QLineEdit*>> m_rows;
};
}
