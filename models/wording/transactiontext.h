#pragma once

#include "models/cluster/readings.h"

#include <QCoreApplication>

namespace groupscope {
/// What is known of an open transaction, in words.
class TransactionText
{
    Q_DECLARE_TR_FUNCTIONS(TransactionText)

public:
    /// A few words for a cell.
    static QString owner(const Transaction& open);
    /// Its owner, age and timeout as of `now`, or why they are not known.
    static QString sentence(const Transaction& open, Time now);
    static QString hanging(const Transaction& open);
};
}
