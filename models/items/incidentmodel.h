#pragma once

#include "models/workspace/timelinecache.h"
#include "tablemodel.h"

namespace groupscope {
/// One incident, with the timeline that has its episodes.
struct IncidentRow
{
    TimelineCache::Ptr timeline;
    const Incident& incident;
};

/// The incidents that are over and came after the last watch had ended, newest first.
class IncidentModel : public RowModel<IncidentRow>
{
    Q_OBJECT

public:
    explicit IncidentModel(const TimelineCache& cache);

    void refresh();
    /// It may be more than there are rows.
    qsizetype count() const { return m_count; }

private:
    const TimelineCache& m_cache;
    TimelineCache::Ptr m_timeline;
    qsizetype m_count = 0;
};
}
