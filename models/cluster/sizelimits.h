#pragma once

#include <QtGlobal>

namespace groupscope {
/// The sizes that Groupscope is built for. Past them it refuses and says so.
namespace Limit {
constexpr qsizetype Groups = 50'000;
constexpr qsizetype Partitions = 200'000;
constexpr qsizetype Members = 5'000;
}

/// Assignments and commits are whatever a client wrote, so a number in them may be absurd.
constexpr bool isPartitionNumber(qint64 number)
{
    return number >= 0 && number < Limit::Partitions;
}
}
