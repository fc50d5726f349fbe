#pragma once

#include "models/analysis/lag/memberlabels.h"
#include "models/analysis/whatif/whatif.h"
#include "tablemodel.h"

namespace groupscope {
class Workspace;

/// The group at the playhead, which must exist there.
WhatIfBasis whatIfBasis(const Workspace& workspace, const QString& groupId);

/// What each member would hold, and the load that this would bring it.
class WhatIfModel : public RowModel<WhatIf::Share>
{
    Q_OBJECT

public:
    explicit WhatIfModel(const MemberColours& colours, QObject* parent = nullptr);

    void show(const QList<WhatIf::Share>& shares);
};
}
