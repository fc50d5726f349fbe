#include "playgroundview.h"

#include "lessonbar.h"
#include "miniclustermenus.h"
#include "miniclusterpanel.h"
#include "models/playground/lessonfigures.h"
#include "models/playground/lessonplayer.h"
#include "ui/widgets/label.h"
#include "ui/widgets/tiles.h"

#include <QBoxLayout>

namespace groupscope {
PlaygroundView::PlaygroundView(LessonPlayer& playground)
    : m_playground(playground)
    , m_menus(new MiniClusterMenus(playground, this))
    , m_column(new QVBoxLayout(this))
    , m_heading(makeParagraph())
    , m_bar(new LessonBar(playground, *m_menus))
{
    auto* row = new QHBoxLayout;
    for (int place = 0; place < MostSideBySide; ++place)
        row->addWidget(m_panels.emplaceBack(new MiniClusterPanel(playground, *m_menus, place)), 1);
    m_column->setContentsMargins({});
    m_column->setSpacing(8);
    m_column->addWidget(m_heading);
    m_column->addLayout(row, 1);
    m_column->addWidget(m_bar);

    m_timer.setTimerType(Qt::PreciseTimer);
    // A stall of the machine must not skip part of a lesson.
    connect(&m_timer, &QTimer::timeout, this,
            [this] { m_playground.advance(std::min(Duration(m_clock.restart()), 200ms)); });
    connect(&playground, &LessonPlayer::opened, this, &PlaygroundView::arrange);
    connect(&playground, &LessonPlayer::moved, this, &PlaygroundView::refresh);
    connect(m_bar, &LessonBar::presentingToggled, this, &PlaygroundView::presentingToggled);
    arrange();
}

void PlaygroundView::arrange()
{
    for (qsizetype place = 0; place < m_panels.size(); ++place)
        m_panels[place]->setVisible(place < m_playground.shown().size());
    if (std::exchange(m_run, m_playground.run()) != m_playground.run()) {
        for (MiniClusterPanel* panel : m_panels)
            panel->showTab(m_playground.step().showsTimeline ? MiniClusterPanel::TimelineTab
                                                             : MiniClusterPanel::ClusterTab);
        delete std::exchange(m_scores, nullptr);
        if (!m_playground.lesson().score.isEmpty()) {
            m_scores = new Tiles(m_playground.step().titles);
            m_column->insertWidget(2, m_scores);
        }
    }
    m_heading->setText(m_isPresenting ? m_playground.lesson().title : m_playground.lesson().summary);
    fitText();
    refresh();
}

void PlaygroundView::refresh()
{
    for (MiniClusterPanel* panel : m_panels)
        panel->refresh();
    const QList<MiniCluster>& clusters = m_playground.scenario().clusters();
    for (int cluster = 0; m_scores && cluster < clusters.size(); ++cluster) {
        m_scores->set(cluster,
                      {.text = fillFigures(m_playground.lesson().score, clusters, cluster),
                       .tone = m_playground.shown().contains(cluster) ? Tone::Normal : Tone::Muted},
                      fillFigures(m_playground.lesson().scoreDetail, clusters, cluster));
    }
    m_bar->refresh();
    if (!m_isOnScreen || !m_playground.isPlaying()) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_clock.start();
        m_timer.start(16ms);
    }
}

void PlaygroundView::fitText()
{
    const int size = m_isPresenting ? std::min(height() / 35, width() / 62)
                                    : std::clamp(std::min(height() / 52, width() / 76), 13, 20);
    m_heading->setFont(m_isPresenting ? Theme::font(Theme::Title, size * 4 / 3)
                                      : Theme::font(Theme::Body, std::min(size, 15)));
    for (Label* label : m_scores ? m_scores->findChildren<Label*>() : QList<Label*>())
        label->setZoom(std::max(1.0, size / 17.0));
    m_heading->setForegroundRole(m_isPresenting ? QPalette::WindowText : QPalette::PlaceholderText);
    for (MiniClusterPanel* panel : m_panels)
        panel->setTextSize(size);
    m_bar->setTextSize(size + !m_isPresenting);
}

void PlaygroundView::setPresenting(bool presents)
{
    m_isPresenting = presents;
    m_bar->setPresenting(presents);
    arrange();
}

void PlaygroundView::setReducesMotion(bool reduces)
{
    for (MiniClusterPanel* panel : m_panels)
        panel->setReducesMotion(reduces);
}

void PlaygroundView::showEvent(QShowEvent*)
{
    m_isOnScreen = true;
    refresh();
}

void PlaygroundView::hideEvent(QHideEvent*)
{
    m_isOnScreen = false;
    m_timer.stop();
}

void PlaygroundView::resizeEvent(QResizeEvent*)
{
    fitText();
}
}
