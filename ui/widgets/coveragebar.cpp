#include "coveragebar.h"

#include "controls.h"
#include "models/presentation/timelinecoverage.h"

#include <QBoxLayout>

namespace groupscope {
CoverageBar::CoverageBar(TimelineCache& cache)
    : m_cache(cache)
    , m_text(new Label(Theme::Small, Tone::Muted))
    , m_action(makeButton({}, "link"))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addStrut(24);
    row->addWidget(m_text);
    row->addWidget(m_action);
    row->addStretch();
    connect(m_action, &QPushButton::clicked, this, [this] { TimelineCoverage::of(m_cache).act(m_cache); });
}

void CoverageBar::refresh(const QString& lead)
{
    const TimelineCoverage coverage = TimelineCoverage::of(m_cache);
    m_text->setText(lead.isEmpty() || coverage.tone == Tone::Info
                        ? coverage.text
                        : tr("%1 %2", "two sentences").arg(lead, coverage.text));
    m_text->setTone(coverage.tone);
    m_action->setText(coverage.action);
    m_action->setVisible(coverage.offer != TimelineCoverage::Nothing);
}
}
