#pragma once

#include "models/analysis/whatif/catchupforecast.h"

namespace groupscope {
/// What `groupscope what-if` prints.
class WhatIfReport
{
    Q_DECLARE_TR_FUNCTIONS(WhatIfReport)

public:
    static QByteArray toJson(const WhatIf& result, const CatchUpForecast& forecast, const QList<KeySample>& keys);
    static QByteArray toTable(const WhatIf& result, const CatchUpForecast& forecast, const QList<KeySample>& keys);
};
}
