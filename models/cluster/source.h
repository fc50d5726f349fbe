#pragma once

#include "activity.h"
#include "checkreport.h"
#include "clustereditor.h"
#include "historyslice.h"
#include "records.h"
#include "sharestate.h"
#include "sourcestatus.h"

#include <QObject>
#include <QSet>

template<typename>
class QFuture;

namespace groupscope {
/// What is on screen, so that a source can spend its effort there.
struct Hints
{
    QSet<QString> openGroups;
    QSet<QString> openTopics;
    QSet<QString> visibleGroups;
    QSet<QString> visibleTopics;
    QSet<QString> namedGroups; ///< Read even if no broker lists them.
    QSet<QString> pastGroups; ///< Load their past from the offsets log, and follow it.
    std::optional<PastRequest> pastOfAll; ///< The same for every group, more coarsely and within a budget.
    bool wantsFinalRound = false; ///< Read every group once more, now.

    void add(const Hints& other);
    bool operator==(const Hints&) const = default;
};

/// Where readings come from: a live cluster, the simulator or a recording. No call blocks.
class Source : public QObject
{
    Q_OBJECT

public:
    virtual void start() = 0;
    virtual void watch(const Hints& hints) = 0;
    virtual Time now() const = 0;
    /// False if now() is the end of something recorded.
    virtual bool isLive() const { return true; }
    /// Whether it can answer a PastRequest.
    virtual bool hasOffsetsLog() const { return false; }
    /// A file that has more than has been reported; empty if there is none.
    virtual QString storedFile() const { return {}; }
    virtual RecordLogOpener recordLog() const;
    /// When the groups last did anything, with progress in percent. They must exist.
    virtual QFuture<ActivityReport> readActivity(const QSet<QString>& groups);
    /// The records that a share group has in flight now, with progress in percent.
    virtual QFuture<ShareStateReport> readShareState(const GroupReadingPtr& group);
    /// Tests the connection, without start(). checked() answers later, if there is one to test.
    virtual void check() { }
    virtual EditorOpener editor() const;

signals:
    void updated(const Update& update);
    void loaded(const HistorySlice& past);
    /// All that was reported so far is void.
    void restarted();
    void checked(const CheckReport& report);
    void statusChanged(const SourceStatus& status);
};
}
