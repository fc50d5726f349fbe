#include "checkview.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/drawing.h"

#include <QBoxLayout>

namespace groupscope {
CheckView::CheckView()
    : m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(5);
}

void CheckView::clear()
{
    for (Banner* banner : findChildren<Banner*>()) {
        banner->hide();
        banner->deleteLater();
    }
}

void CheckView::say(const QString& text)
{
    clear();
    auto* banner = new Banner;
    m_column->addWidget(banner);
    banner->say(Tone::Info, text);
}

void CheckView::show(const CheckReport& report)
{
    constexpr std::array Tones {Tone::Good, Tone::Warning, Tone::Bad};
    clear();
    for (const CheckStep& step : report.steps) {
        const std::optional<AddressFix> fix = step.outcome == CheckStep::Failed ? report.fix : std::nullopt;
        auto* banner = new Banner;
        m_column->addWidget(banner);
        banner->say(Tones.at(step.outcome), tr("%1 · %2").arg(step.title, step.text),
                    fix ? tr("Use %1").arg(plainCaption(fix->local, 160)) : QString());
        banner->setDetail(step.cure);
        if (fix)
            connect(banner, &Banner::acted, this, [this, chosen = *fix] { emit fixChosen(chosen); });
    }
}
}
