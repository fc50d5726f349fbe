#pragma once

#include "models/workspace/workspace.h"
#include "ui/widgets/controls.h"

namespace groupscope {
/// Chooses the playback's range, and offers the way back to now after a pan.
class RangeChoice : public QWidget
{
    Q_OBJECT

public:
    explicit RangeChoice(const Workspace& workspace);
};
}
