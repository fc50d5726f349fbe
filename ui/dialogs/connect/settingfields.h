#pragma once

#include "models/connection/profile.h"

#include <QWidget>

class QGridLayout;
class QLineEdit;

namespace groupscope {
/// A grid of titled fields, each for one setting. A saved secret is never shown, only that there is one.
class SettingFields : public QWidget
{
    Q_OBJECT

public:
    struct Field
    {
        QString key;
        QString title;
        QString hint = {};
        bool isWide = false;
    };

    explicit SettingFields(const QList<Field>& fields);

    /// Shows the settings that it has fields for, and removes them from `profile`.
    void takeFrom(Profile& profile);
    void putInto(Profile& profile) const;

private:
    QMap<QString, QLineEdit*> m_fields;
};

/// A title above a control.
QLayout* titled(const QString& title, QWidget* control, QWidget* beside = nullptr);
/// A field with a button that opens a file dialog.
QLayout* titledFile(const QString& title, QLineEdit* field);
QString typedPath(const QString& text);
void showSetting(QLineEdit& field, const QString& key, Profile& from);
void readSetting(const QLineEdit& field, const QString& key, Profile& into);
}
