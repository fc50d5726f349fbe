#include "banner.h"

#include "controls.h"
#include "drawing.h"
#include "label.h"
#include "models/export/texttable.h"

#include <QBoxLayout>
#include <QPainter>

namespace groupscope {
Banner::Banner()
    : m_text(makeParagraph())
    , m_detail(makeParagraph())
    , m_action(makeButton({}, "link"))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(34, 8, 10, 8);
    auto* lines = new QVBoxLayout;
    lines->setSpacing(2);
    lines->addWidget(m_text);
    lines->addWidget(m_detail);
    m_detail->setForegroundRole(QPalette::PlaceholderText);
    m_detail->hide();
    row->addLayout(lines, 1);
    row->addWidget(m_action);
    connect(m_action, &QPushButton::clicked, this, &Banner::acted);
    hide();
}

void Banner::say(Tone tone, const QString& text, const QString& action)
{
    m_tone = tone;
    // Setting the same text again would drop the user's selection.
    if (m_text->text() != printable(text))
        m_text->setText(printable(text));
    m_action->setText(action);
    m_action->setVisible(!action.isEmpty());
    setVisible(!text.isEmpty());
    update();
}

void Banner::setDetail(const QString& detail)
{
    m_detail->setText(detail);
    m_detail->setVisible(!detail.isEmpty());
}

void Banner::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    fillRounded(painter, rect(), theme.tinted(theme.of(m_tone)), 9);
    outlineRounded(painter, rect(), theme.tinted(theme.of(m_tone), 0.28), 9);
    drawStatusMark(painter, {19, height() / 2.0}, m_tone);
}
}
