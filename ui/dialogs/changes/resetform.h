#pragma once

#include "models/changes/resetrequest.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace groupscope {
class Choice;
class Label;

/// Where to reset a group to, and on which partitions.
class ResetForm : public QWidget
{
    Q_OBJECT

public:
    explicit ResetForm(QString group);

    /// An empty error says that there is more to fill in.
    std::expected<ResetRequest, QString> request() const;
    void setScope(const QString& text);
    /// Makes it the form of a new group, which begins as a copy of `original` unless that is empty.
    void askForName(const QString& original);

signals:
    void changed();

private:
    void showMode();
    void showZone();

    QString m_group;
    Choice* m_modes;
    QLineEdit* m_value;
    QPushButton* m_browse;
    Label* m_meaning;
    QLineEdit* m_scope;
    QLineEdit* m_name = nullptr;
};
}
