#pragma once

#include "faultepisodes.h"

namespace groupscope {
/// Rebalances that followed each other closely are one episode.
QList<Episode> rebalanceEpisodes(const GroupPast& group, TimeSpan range);
/// Commits that went back, or that jumped ahead while the group was stopped.
QList<Episode> resetEpisodes(const GroupPast& group, TimeSpan range);
/// Brokers that did not answer, or had left the cluster, while another one answered.
QList<Episode> brokerEpisodes(std::span<const ReadingSpan<BrokersReading>> readings, TimeSpan range);
}
