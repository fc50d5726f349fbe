#include "quietgroupmodel.h"

#include "models/presentation/cells.h"
#include "models/wording/figures.h"

namespace groupscope {
namespace {
// Short-lived groups can appear all the time, and each would cost a read of its part of the log.
constexpr Duration RestBetweenReads = 1min;
}

QuietGroupModel::QuietGroupModel(Workspace& workspace)
    : m_workspace(workspace)
{
    using Row = QuietGroup;
    addColumn({tr("Group"), ColumnStyle::Text, 180, 3},
              [](const Row& row) { return Cell {.text = row.summary->id()}; });
    addColumn(
        {tr("Quiet for"), ColumnStyle::Number, 150},
        [](const Row& row) {
            const QString length = Figures::span(row.quiet.length);
            if (!row.quiet.since && row.quiet.length < 1s)
                return Cell {.text = tr("unknown"), .tone = Tone::Muted};
            return Cell {.text = row.quiet.since ? length : tr("at least %1").arg(length)};
        },
        [](const Row& row) { return toSeconds(row.quiet.length); });
    addColumn({tr("Known from"), ColumnStyle::Text, 200, 1, 1}, [](const Row& row) {
        if (!row.quiet.since)
            return Cell {.text = tr("watching its commits"), .tone = Tone::Muted};
        return Cell {.text = row.quiet.since->isCommit ? tr("its last commit") : tr("its last member's leaving"),
                     .tone = Tone::Muted,
                     .tip = tr("At %1, by the cluster's offsets log").arg(isoText(row.quiet.since->at))};
    });
    addColumn(
        {tr("Lag"), ColumnStyle::Number, 130}, [](const Row& row) { return Cells::groupLag(*row.summary); },
        [](const Row& row) { return Cells::groupLagOrder(*row.summary); });
    sort(1, Qt::DescendingOrder);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &QuietGroupModel::takeReport);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, [this](int percent) {
        emit remarkChanged(Tone::Info, tr("Reading the cluster's offsets log… %1%").arg(percent));
    });
}

QuietGroupModel::~QuietGroupModel()
{
    m_watcher.cancel();
}

QSet<QString> QuietGroupModel::show(Duration least)
{
    QSet<QString> empty;
    QList<Item> items;
    for (const GroupSummaryPtr& group : m_workspace.liveGroups({u"*"_s})) {
        const GroupReading& reading = *group->lag.reading;
        if (!reading.members.isEmpty())
            m_covered.insert(group->id());
        if (reading.state != GroupState::Empty || group->run.commitsWithoutMembers
            || reading.commitsFault != Fault::None)
            continue;
        empty.insert(group->id());
        if (const QuietTime quiet = quietTime(group->id()); quiet.length >= least) {
            items.append({.key = group->id(),
                          .searchText = group->id(),
                          .value = std::make_shared<const QuietGroup>(group, quiet)});
        }
    }
    setItems(std::move(items));
    if (!isLoading() && m_nextRead.hasExpired() && !m_covered.contains(empty))
        readLog(empty - m_covered);
    return empty;
}

void QuietGroupModel::readLog(const QSet<QString>& groups)
{
    m_covered += groups;
    m_isLoading = true;
    m_watcher.setFuture(m_workspace.source().readActivity(groups));
}

void QuietGroupModel::takeReport()
{
    const ActivityReport report = m_watcher.result();
    for (const auto& [group, activity] : report.groups.asKeyValueRange())
        m_logged.insert(group, {activity, report.readUntil});
    m_isLoading = false;
    m_nextRead.setRemainingTime(RestBetweenReads);
    emit remarkChanged(
        Tone::Warning,
        report.problem.isEmpty()
            ? QString()
            : tr("%1 A group may have been quiet for longer than Groupscope has watched it.").arg(report.problem));
    emit loaded();
}

QuietTime QuietGroupModel::quietTime(const QString& group) const
{
    std::optional<Activity> last;
    Time readUntil;
    if (const auto logged = m_logged.constFind(group); logged != m_logged.cend())
        std::tie(last, readUntil) = *logged;
    // The log of a group that is being followed is read further than by the one pass.
    if (const LogStatus log = m_workspace.summariser().logStatus(group).value_or(LogStatus()); log.isCurrent()) {
        const auto note = [&last](const Activity& activity) {
            if (!last || activity.at > last->at)
                last = activity;
        };
        for (const LoggedCommit& commit : log.commits)
            note({commit.lastAt, true});
        if (const GroupEvents events = m_workspace.history().events().find(group)->of(Evidence::Log);
            last && !events.empty())
            note({events.back().at, false});
    }
    return quietTimeOf(m_workspace.history().group(group, Time::max()), last, readUntil);
}
}
