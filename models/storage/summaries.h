#pragma once

#include "database.h"

namespace groupscope {
/// A recording that is shorter is read as quickly without a summary.
constexpr int FewestToSummarise = 3;

/// Makes every summary that is due: one for each eight sealed blocks of a run and a level, and one for the rest, if it
/// is at least `fewest` blocks, of a run whose stamps all lie before `endedBefore`. It locks the file only for moments.
std::expected<void, QString> summariseBlocks(
    Database& database, Time endedBefore, int fewest, const std::function<bool()>& goesOn = [] { return true; });
}
