#pragma once

#include <QDialog>

class QHBoxLayout;
class QLineEdit;
class QVBoxLayout;

namespace groupscope {
class Banner;

/// A small dialog of titled rows over Cancel and one action. It deletes itself when closed.
class FormDialog : public QDialog
{
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& action, QWidget* parent);

    void addText(const QString& text);
    void addRow(const QString& title, const QList<QWidget*>& widgets);
    QLineEdit* addField(const QString& title, const QString& hint = {});
    /// A second action, at the left. It closes the dialog.
    QPushButton* addAlternative(const QString& text);
    /// Keeps the dialog open, with this reason.
    void complain(const QString& text);
    /// Says how its action is getting on.
    void inform(const QString& text);

signals:
    /// The receiver accepts the dialog, or complains.
    void submitted();

private:
    QVBoxLayout* m_rows;
    QHBoxLayout* m_buttons;
    Banner* m_problem;
};
}
