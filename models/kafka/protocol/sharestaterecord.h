#pragma once

#include "messagecodec.h"
#include "models/cluster/sharestate.h"

namespace groupscope {
/// One record of __share_group_state: all that is known of one partition in one group, or an addition to that.
struct ShareStateRecord
{
    /// Empty for a type or version that is not known, or for damaged bytes. A null value forgets the partition.
    static std::optional<ShareStateRecord> decode(QByteArrayView key, QByteArrayView value);

    /// Where two records speak of one offset, the later delivery counts, and then the later state.
    void add(const ShareStateRecord& next);

    QString group;
    QString topicId;
    int partition = 0;
    bool isWhole = false;
    qint64 startOffset = Commit::None;
    QList<DeliveredRange> ranges;
};
}
