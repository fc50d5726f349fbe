#pragma once

#include "models/analysis/whatif/whatif.h"

#include <QCoreApplication>

namespace groupscope {
/// A what-if's answer in words.
class WhatIfText
{
    Q_DECLARE_TR_FUNCTIONS(WhatIfText)

public:
    /// "3 of 9 partitions would move. billing-e would be idle."
    static QString summary(const WhatIf& result);
    static QStringList notes(const WhatIf& result);
    static QString refusal(WhatIf::Refusal refusal, const WhatIfBasis& basis);
};
}
