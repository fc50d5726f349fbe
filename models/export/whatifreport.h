#pragma once

#include "models/analysis/whatif/whatif.h"

namespace groupscope {
/// What `groupscope what-if` prints.
class WhatIfReport
{
    Q_DECLARE_TR_FUNCTIONS(WhatIfReport)

public:
    static QByteArray toJson(const WhatIf& result);
    static QByteArray toTable(const WhatIf& result);
};
}
