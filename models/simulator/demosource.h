#pragma once

#include "demoeditor.h"

#include <QTimer>

namespace groupscope {
/// The demo, running at the speed of the wall clock.
class DemoSource : public Source
{
    Q_OBJECT

public:
    void start() override;
    void watch(const Hints& hints) override;
    /// These two work only after start().
    RecordLogOpener recordLog() const override;
    EditorOpener editor() const override;
    Time now() const override { return wallClock(); }

private:
    void open();
    void catchUp();
    void answerUnknownNames();

    std::shared_ptr<SharedDemo> m_demo = std::make_shared<SharedDemo>();
    QTimer m_timer;
    Hints m_hints;
    Update m_latest;
};
}
