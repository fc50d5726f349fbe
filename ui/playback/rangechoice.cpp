#include "rangechoice.h"

#include "models/workspace/playback.h"

#include <QBoxLayout>

namespace groupscope {
RangeChoice::RangeChoice(const Workspace& workspace)
{
    Playback& playback = workspace.playback();
    auto* ranges = new Choice({tr("5 min"), tr("15 min"), tr("1 h"), tr("6 h"), tr("24 h"), tr("7 d")}, "pill");
    QPushButton* backToNow = makeButton(tr("Back to now"), "link");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(backToNow);
    row->addWidget(ranges);
    const auto refresh = [=, &workspace, &playback] {
        backToNow->setVisible(!playback.followsNow() && !workspace.wantedPlayhead());
        ranges->choose(playback.chosenRange());
    };
    refresh();
    connect(&playback, &Playback::changed, this, refresh);
    connect(ranges, &Choice::picked, &playback, &Playback::chooseRange);
    connect(backToNow, &QPushButton::clicked, &playback, &Playback::resetRange);
}
}
