#include "controls.h"

#include "drawing.h"
#include "label.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>

namespace groupscope {
QPushButton* makeButton(const QString& text, const char* look)
{
    auto* button = new QPushButton(text);
    button->setProperty("look", QString::fromLatin1(look));
    button->setCursor(Qt::PointingHandCursor);
    // The focus ring is for the keyboard; a click should not leave one behind.
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    return button;
}

QPushButton* makeIconButton(const QString& icon, const QString& name)
{
    QPushButton* button = makeButton({}, "icon");
    button->setIcon(Theme::icon(icon));
    button->setIconSize({18, 18});
    button->setAccessibleName(name);
    button->setToolTip(plainTip(name));
    return button;
}

QPushButton* makeToggle(const QString& text)
{
    QPushButton* button = makeButton(text, "pill");
    button->setCheckable(true);
    return button;
}

QPushButton* makeDropDown(const QList<std::pair<QString, QString>>& options, const QString& chosen)
{
    QPushButton* button = makeButton({}, "field");
    button->setIcon(Theme::icon(u"down"_s));
    button->setMinimumWidth(260);
    button->setMenu(new QMenu(button));
    for (const auto& option : options) {
        QAction* action = button->menu()->addAction(plainCaption(option.second), button, [button, option] {
            button->setText(plainCaption(option.second));
            button->setProperty("chosen", option.first);
        });
        if (option == options.first() || option.first == chosen)
            action->trigger();
    }
    return button;
}

QString chosenIn(const QPushButton& dropDown)
{
    return dropDown.property("chosen").toString();
}

QLineEdit* makeFilterField(const QString& name)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->addAction(Theme::icon(u"search"_s), QLineEdit::LeadingPosition);
    field->setMaximumWidth(280);
    return field;
}

void bindSpace(QWidget* owner, const std::function<void()>& act)
{
    auto* space = new QShortcut(Qt::Key_Space, owner, act);
    QObject::connect(qApp, &QApplication::focusChanged, space,
                     [space](QWidget*, QWidget* now) { space->setEnabled(!qobject_cast<QAbstractButton*>(now)); });
}

Choice::Choice(const QStringList& options, const char* look)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const QString& option : options) {
        QPushButton* button = makeButton(option, look);
        button->setCheckable(true);
        m_buttons.addButton(button, row->count());
        row->addWidget(button);
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    choose(0);
    connect(&m_buttons, &QButtonGroup::idClicked, this, &Choice::picked);
}

void Choice::choose(int index)
{
    m_buttons.setExclusive(false);
    for (QAbstractButton* button : m_buttons.buttons())
        button->setChecked(m_buttons.id(button) == index);
    m_buttons.setExclusive(true);
}

Card::Card(const QString& title)
    : m_body(new QVBoxLayout(this))
    , m_header(new QHBoxLayout)
{
    setObjectName(u"card"_s);
    m_body->setContentsMargins(14, 10, 14, 10);
    m_body->setSpacing(6);
    m_body->addLayout(m_header);
    m_header->setSpacing(10);
    if (!title.isEmpty()) {
        m_header->addWidget(new Label(Theme::Strong, Tone::Normal, title));
        m_header->addStrut(26);
    }
}
}
