#include "playgroundpage.h"

#include "models/items/desk.h"
#include "models/items/playback.h"
#include "playgroundview.h"

#include <QBoxLayout>

PlaygroundPage::PlaygroundPage(Workspace& workspace, Desk& desk)
    : Page(workspace)
    , m_desk(desk)
    , m_view(new PlaygroundView(m_playground))
{
    column()->addWidget(m_view);
    connect(m_view, &PlaygroundView::presentingToggled, this,
            [this] { toggleFullScreen(m_view, tr("Groupscope playground")); });
    connect(&m_playground, &Playground::opened, this,
            [this] { emit placeChanged({Link::Playground, m_playground.lesson().id}); });
}

PlaygroundPage::~PlaygroundPage()
{
    m_desk.setQuiet(false);
    delete m_view; // Before the playground that it shows.
}

void PlaygroundPage::open(const Link& link)
{
    if (const Lesson* lesson = Lesson::find(link.name); lesson && (lesson != &m_playground.lesson() || link.step > 0))
        m_playground.open(*lesson, link.step);
    emit placeChanged({Link::Playground, m_playground.lesson().id});
}

void PlaygroundPage::refresh()
{
    m_view->setReducesMotion(m_workspace.playback().reducesMotion());
}

void PlaygroundPage::fullScreenChanged(bool isFull)
{
    m_view->setPresenting(isFull);
    m_desk.setQuiet(isFull);
}
