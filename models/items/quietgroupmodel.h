#pragma once

#include "models/analysis/lag/quiettime.h"
#include "models/workspace/workspace.h"
#include "tablemodel.h"

#include <QDeadlineTimer>
#include <QFutureWatcher>

namespace groupscope {
/// A group without members, and how long it has done nothing.
struct QuietGroup
{
    GroupSummaryPtr summary;
    QuietTime quiet;
};

/// The groups that have no members now, and how long they have shown no sign of life. It reads the offsets log for
/// that, and until it has, or if it cannot, gives the bound that watching supports.
class QuietGroupModel : public RowModel<QuietGroup>
{
    Q_OBJECT

public:
    explicit QuietGroupModel(Workspace& workspace);
    ~QuietGroupModel() override;

    /// Returns every group without members, shown or not.
    QSet<QString> show(Duration least);
    bool isLoading() const { return m_isLoading || m_workspace.status().roundsDone == 0; }

signals:
    /// How far the offsets log has been read, or why it cannot be; empty once it has been.
    void remarkChanged(Tone tone, const QString& text);
    void loaded();

private:
    void readLog(const QSet<QString>& groups);
    void takeReport();
    QuietTime quietTime(const QString& group) const;

    Workspace& m_workspace;
    QFutureWatcher<ActivityReport> m_watcher;
    QHash<QString, std::pair<Activity, Time>> m_logged; ///< With the time up to which the log was read.
    QSet<QString> m_covered; ///< Looked for in the log, or seen with members since the table was made.
    QDeadlineTimer m_nextRead;
    bool m_isLoading = false;
};
}
