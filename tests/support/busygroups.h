#pragma once

#include "readingbuilder.h"

#include <random>

namespace groupscope {
/// Groups that each read a topic of their own, under irregular traffic. The same seed gives the same readings.
class BusyGroups
{
public:
    BusyGroups(int groups, int partitions, quint32 seed = 1);

    /// The next poll of all of them. Once every `handover`, each group's member is replaced by another.
    Update poll(Time at, Duration handover = 24h);

private:
    struct Group
    {
        double rate;
        std::shared_ptr<GroupReading> last;
    };

    std::mt19937 m_random;
    std::vector<Group> m_groups;
};
}
