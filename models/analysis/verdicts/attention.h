#pragma once

#include "groupsummary.h"

namespace groupscope {
/// Decides, for a group that has its verdict, whether it needs attention or is dormant.
void weighAttention(GroupSummary& summary, const GroupFacts& facts);
}
