#include "grouptiles.h"

#include "models/presentation/cells.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"

namespace groupscope {
QStringList GroupTiles::titles()
{
    return {tr("Lag"), tr("Time lag"), tr("Catch-up"), tr("In / out"), tr("Members")};
}

QList<GroupTiles::Tile> GroupTiles::of(const GroupSummary& group, Time now)
{
    return {lag(group), timeLag(group), catchUp(group, now), rates(group), members(group)};
}

GroupTiles::Tile GroupTiles::lag(const GroupSummary& group)
{
    const GroupLag& lag = group.lag;
    QStringList remarks {LagText::leftOut(lag.total)};
    if (lag.unownedLag > 0)
        remarks.append(tr("%1 unowned").arg(Figures::whole(lag.unownedLag.value_or(0))));
    remarks.removeAll(QString());
    Cell total = Cells::groupLag(group);
    total.text = LagText::of(lag.total, *lag.reading);
    if (lag.reading->isEstimate && lag.total.lag) {
        total.text = tr("≈ %1").arg(total.text);
        remarks.prepend(tr("estimated"));
    }
    if (const Count bytes = lag.lagBytes(); bytes > 0) {
        const QString size = tr("≈ %1").arg(Figures::bytes(bytes.value_or(0)));
        total.tip = size + u'\n' + tr("The size is an estimate, from the mean size of each partition's records.");
        if (remarks.isEmpty())
            remarks.append(size);
    }
    if (remarks.isEmpty())
        remarks.append(tr("over %1").arg(Figures::partitions(lag.rows.size())));
    return {total, remarks.join(", "_L1)};
}

GroupTiles::Tile GroupTiles::timeLag(const GroupSummary& group)
{
    Cell wait = Cells::timeLag(group.timeLag);
    if (group.needsAttention && group.timeLag && group.timeLag->length > 0ms)
        wait.tone = toneOf(group.severity);
    const Wait::Method method = group.timeLag.value_or(TimeLag()).method;
    return {wait,
            !group.timeLag                 ? QString()
                : method == Wait::CaughtUp ? tr("nothing is waiting")
                : method == Wait::Marker   ? tr("one offset is left")
                                           : tr("wait of the oldest record")};
}

GroupTiles::Tile GroupTiles::catchUp(const GroupSummary& group, Time now)
{
    QString detail;
    const bool isAtRest
        = QList {Verdict::Stalled, Verdict::Stopped, Verdict::Unassigned, Verdict::Blocked}.contains(group.verdict);
    if (group.catchUp == GroupSummary::Never)
        detail = group.isBehind() ? tr("it reads too slowly")
            : isAtRest            ? tr("a commit is not moving")
                                  : tr("the lag is not falling");
    else if (group.catchUp || group.isBehind())
        detail = group.lag.isQueue() ? QString() : tr("for the slowest member");
    else if (group.severityAt(now) == Severity::Healthy)
        detail = tr("it is not behind");
    return {Cells::catchUp(group), detail};
}

GroupTiles::Tile GroupTiles::rates(const GroupSummary& group)
{
    const auto& in = group.rates.in;
    const auto& out = group.rates.out;
    Tile tile {
        {.text = group.lag.total.lag ? tr("measuring…") : tr("unknown"),
         .tone = in || out ? Tone::Normal : Tone::Muted,
         .tip = tr("Written to the group's topics, and committed by the group. Out takes several commits to measure.")},
        tr("offsets per second")};
    const auto [written, committed] = Figures::apart(in.value_or(0), out.value_or(0));
    if (in || out)
        tile.value.text = tr("%1 / %2").arg(in ? written : tr("unknown"), out ? committed : tr("unknown"));
    // The difference is what moves the lag. In a healthy group it is only noise.
    const auto shown = [](double rate) { return rate < 100 ? rate : std::round(rate); };
    if (in && out && written != committed && group.needsAttention)
        tile.detail = (*in > *out ? tr("%1 more in than out") : tr("%1 more out than in"))
                          .arg(Figures::rate(std::abs(shown(*in) - shown(*out))));
    return tile;
}

GroupTiles::Tile GroupTiles::members(const GroupSummary& group)
{
    const GroupLag& lag = group.lag;
    QSet<QString> hosts;
    QSet<QString> instances;
    for (const Member& member : lag.reading->members) {
        hosts.insert(hostOf(member));
        instances.insert(member.processId);
    }
    instances.remove({});
    QString staff = hosts.isEmpty() ? QString() : tr("on %Ln hosts", nullptr, int(hosts.size()));
    if (!instances.isEmpty())
        staff = tr("threads of %Ln instances", nullptr, int(instances.size()));
    if (lag.idleMembers() > 0)
        staff = tr("%1, %2 idle").arg(staff).arg(lag.idleMembers());
    return {Cells::number(lag.reading->membersKnown ? Count(lag.reading->members.size()) : Count()),
            group.run.commitsWithoutMembers ? tr("committing without members") : staff};
}
}
