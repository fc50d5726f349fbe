#pragma once

#include "models/cluster/source.h"
#include "scenario.h"

namespace groupscope {
/// Reports one mini cluster as a cluster, so that the map and the timeline can show it.
class MiniClusterSource : public Source
{
    Q_OBJECT

public:
    static constexpr Duration Reach = 90s;

    /// The mini cluster's time zero is a midnight, so that clocks read as time played.
    static Time timeOf(Duration played);

    void start() override { }
    void watch(const Hints&) override { }
    Time now() const override { return timeOf(m_replay ? m_replay->now() : 0ms); }
    /// Catches up with the scenario. After a rewind, or with another `run`, it begins a fresh history.
    void follow(const Scenario& scenario, int cluster, int run);

private:
    void report(const MiniCluster& cluster, Update& update);

    std::optional<Scenario> m_replay;
    std::pair<int, int> m_followed; ///< The mini cluster and the run.
    QHash<QString, MemberStates> m_memberStates;
    qint64 m_position = 0;
};
}
