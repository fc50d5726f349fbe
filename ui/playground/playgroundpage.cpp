#include "playgroundpage.h"

#include "models/items/playback.h"
#include "playgroundview.h"

#include <QBoxLayout>
#include <QDialog>

PlaygroundPage::PlaygroundPage(Workspace& workspace)
    : Page(workspace)
    , m_view(new PlaygroundView(m_playground))
{
    column()->addWidget(m_view);
    connect(m_view, &PlaygroundView::presentingToggled, this, &PlaygroundPage::togglePresenting);
    connect(&m_playground, &Playground::opened, this,
            [this] { emit placeChanged({Link::Playground, m_playground.lesson().id}); });
}

PlaygroundPage::~PlaygroundPage()
{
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

/// A window of its own holds nothing of the real cluster, and none of the main window's keys work in it.
void PlaygroundPage::togglePresenting()
{
    if (m_presenter)
        return m_presenter->reject();
    m_presenter = new QDialog(this, Qt::Window);
    m_presenter->setWindowTitle(tr("Groupscope playground"));
    auto* frame = new QVBoxLayout(m_presenter);
    frame->setContentsMargins(Theme::Margin, Theme::Gap, Theme::Margin, Theme::Gap);
    frame->addWidget(m_view);
    m_view->setPresenting(true);
    setNotice(Notice::Content {Notice::Empty, tr("Presenting"),
                               tr("The playground is on the full screen. Esc there brings it back.")});
    connect(m_presenter, &QDialog::finished, this, [this] {
        column()->addWidget(m_view);
        m_view->setPresenting(false);
        setNotice({});
        std::exchange(m_presenter, nullptr)->deleteLater();
    });
    m_presenter->showFullScreen();
    m_presenter->activateWindow();
    m_presenter->setFocus();
}
