#pragma once

#include "simulation.h"

#include <QTimer>

/// The demo, running at the speed of the wall clock.
class DemoSource : public Source
{
    Q_OBJECT

public:
    void start() override;
    void watch(const Hints& hints) override;
    void readRecords(const RecordQuery& query) override;
    Time now() const override { return wallClock(); }

private:
    void catchUp();
    void answerUnknownNames();

    std::unique_ptr<Simulation> m_demo;
    QTimer m_timer;
    Hints m_hints;
    Update m_latest;
};
