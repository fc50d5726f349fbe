#pragma once

#include <QButtonGroup>
#include <QFrame>
#include <QPushButton>

class QDialog;
class QHBoxLayout;
class QLineEdit;
class QSpinBox;
class QVBoxLayout;

namespace groupscope {
/// `look` names a rule of the style sheet: primary, tight, icon, nav, field, pill, link or tab.
QPushButton* makeButton(const QString& text, const char* look = "");
QPushButton* makeIconButton(const QString& icon, const QString& name);
QPushButton* makeToggle(const QString& text);
/// A button that opens a menu of options, each a key and its caption. It begins with `chosen`, or else the first.
QPushButton* makeDropDown(const QList<std::pair<QString, QString>>& options, const QString& chosen = {});
/// The key of its option.
QString chosenIn(const QPushButton& dropDown);
QLineEdit* makeFilterField(const QString& name);
/// Puts the box between a minus and a plus, after its accessible name.
void addStepper(QLayout& row, QSpinBox& count);
/// Space does this while `owner` is visible, except when a button has the focus.
void bindSpace(QWidget* owner, const std::function<void()>& act);

/// Gives a dialog our margins and its rows at the top and bottom, in each of which the first widget takes the spare
/// room. Returns the column between them. The dialog deletes itself when closed.
QVBoxLayout* frameDialog(QDialog& dialog, const QString& windowTitle, const QList<QWidget*>& top,
                         const QList<QWidget*>& bottom);

/// A row of buttons of which one is chosen.
class Choice : public QWidget
{
    Q_OBJECT

public:
    Choice(const QStringList& options, const char* look);

    /// -1 chooses none. Emits nothing.
    void choose(int index);
    int chosen() const { return m_buttons.checkedId(); }
    void setOffered(int index, bool isOffered) { m_buttons.button(index)->setVisible(isOffered); }
    void setText(int index, const QString& text) { m_buttons.button(index)->setText(text); }

signals:
    void picked(int index);

private:
    QButtonGroup m_buttons;
};

/// A rounded panel with a row for its title and controls.
class Card : public QFrame
{
    Q_OBJECT

public:
    explicit Card(const QString& title = {});

    QHBoxLayout* header() const { return m_header; }
    QVBoxLayout* body() const { return m_body; }

private:
    QVBoxLayout* m_body;
    QHBoxLayout* m_header;
};
}
