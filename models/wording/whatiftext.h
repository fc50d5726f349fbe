#pragma once

#include "models/analysis/whatif/catchupforecast.h"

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
    /// The catch-up time, the fewest members, what more of them would not get past, and retention.
    static QStringList forecast(const CatchUpForecast& forecast);
    static QString pace(const CatchUpForecast& forecast);
    /// "Keys of orders-3, in its newest 10,000 records: a 60%, b 4%, …"
    static QString topKeys(const KeySample& sample);
    static QString refusal(WhatIf::Refusal refusal, const WhatIfBasis& basis);

private:
    static QString catchUp(const CatchUpForecast& forecast);
    static QString bottleneck(const CatchUpForecast::Bottleneck& slowest);
};
}
