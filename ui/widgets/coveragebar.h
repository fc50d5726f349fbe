#pragma once

#include "label.h"
#include "models/workspace/timelinecache.h"

class QPushButton;

namespace groupscope {
/// One line on how much of the cluster's past is known, with the button that stops its loading or loads more.
class CoverageBar : public QWidget
{
    Q_OBJECT

public:
    explicit CoverageBar(TimelineCache& cache);

    /// `lead` comes first, unless the past is still loading.
    void refresh(const QString& lead = {});

private:
    TimelineCache& m_cache;
    Label* m_text;
    QPushButton* m_action;
};
}
