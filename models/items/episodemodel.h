#pragma once

#include "models/workspace/timelinecache.h"
#include "tablemodel.h"

namespace groupscope {
/// One episode, in words.
struct EpisodeRow
{
    Episode episode;
    QString when;
    Cell incident;
};

/// One group's episodes other than its rebalances, healed or not, newest first.
class EpisodeModel : public RowModel<EpisodeRow>
{
    Q_OBJECT

public:
    explicit EpisodeModel(const TimelineCache& cache);

    void refresh(const QString& group);

private:
    const TimelineCache& m_cache;
    TimelineCache::Ptr m_timeline;
    QString m_group;
};
}
