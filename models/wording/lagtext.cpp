#include "lagtext.h"

#include "figures.h"

namespace groupscope {
QString LagText::of(const PartitionRow& row)
{
    if (row.lag) {
        const bool isAtMost = row.flags.testFlag(RowFlag::Compacted) && *row.lag > 0;
        return isAtMost ? tr("at most %1").arg(Figures::whole(*row.lag)) : Figures::whole(*row.lag);
    }
    if (row.flags.testFlag(RowFlag::Unavailable))
        return faultText(row.fault);
    return row.flags.testFlag(RowFlag::NoCommit)  ? tr("no commit")
        : row.flags.testFlag(RowFlag::AheadOfEnd) ? tr("ahead")
                                                  : tr("unknown");
}

QString LagText::of(const Total& total, const GroupReading& reading)
{
    if (total.lag)
        return total.isAtMost ? tr("at most %1").arg(Figures::whole(*total.lag)) : Figures::whole(*total.lag);
    if (reading.commitsFault != Fault::None)
        return faultText(reading.commitsFault);
    if (total.unavailable > 0)
        return reading.isEstimate ? tr("unknown") : tr("unreadable");
    const bool hasCommit = std::ranges::any_of(
        reading.topics, [](const GroupTopic& topic) { return std::ranges::any_of(topic.commits, &Commit::exists); });
    return hasCommit || !traitsOf(reading.type).showsPartitions ? tr("unknown") : tr("no commit");
}

QString LagText::of(const std::optional<TimeLag>& lag)
{
    if (!lag || !lag->isKnown())
        return tr("unknown");
    return lag->method == Wait::AtLeast ? tr("at least %1").arg(Figures::span(lag->length))
                                        : Figures::span(lag->length);
}

QString LagText::brief(const std::optional<TimeLag>& lag)
{
    return lag && lag->isKnown() && lag->method == Wait::AtLeast ? tr("≥ %1").arg(Figures::span(lag->length)) : of(lag);
}

QString LagText::method(const std::optional<TimeLag>& lag)
{
    if (!lag)
        return {};
    return std::array {tr("No record is waiting."),
                       tr("One offset is left, and is probably a transaction's marker."),
                       tr("How long the oldest record has waited, since a poll first found it."),
                       tr("How long the oldest record has waited, by its timestamp."),
                       tr("How long the oldest record has waited, by the broker's index of timestamps."),
                       tr("The oldest record has waited this long, and perhaps longer.")}
        .at(lag->method);
}

QString LagText::catchUp(Duration time)
{
    return time == Duration::max() ? tr("not catching up") : Figures::span(time);
}

QString LagText::leftOut(const Total& total)
{
    return total.lag && total.leftOut > 0 ? tr("%1 left out").arg(Figures::partitions(total.leftOut)) : QString();
}

QString LagText::note(const PartitionRow& row)
{
    QStringList notes;
    if (row.flags.testFlag(RowFlag::Unavailable))
        notes.append(row.fault == Fault::NotAuthorised ? tr("unavailable: no Describe right on the topic")
                                                       : tr("unavailable: %1").arg(faultText(row.fault)));
    else if (row.flags.testFlag(RowFlag::NoCommit) && row.start)
        notes.append(tr("no commit, %1 retained").arg(Figures::whole(row.end.value_or(0) - row.start.value_or(0))));
    if (row.flags.testFlag(RowFlag::ExpiredUnread))
        notes.append(tr("%1 expired unread").arg(Figures::whole(row.expired())));
    if (row.flags.testFlag(RowFlag::AheadOfEnd))
        notes.append(tr("%1 ahead of the log end").arg(Figures::whole(row.aheadBy())));
    if (row.flags.testFlag(RowFlag::NothingDeliverable))
        notes.append(tr("caught up: only markers or aborted records remain"));
    if (row.flags.testFlag(RowFlag::OpenTransaction))
        notes.append(tr("%1 held back by an open transaction").arg(Figures::whole(row.heldBack)));
    if (row.flags.testFlag(RowFlag::Unowned))
        notes.append(tr("unowned"));
    if (row.flags.testFlag(RowFlag::Compacted))
        notes.append(tr("compacted"));
    if (row.ownerIsStale)
        notes.append(tr("owner from before the rebalance"));
    return notes.join("; "_L1);
}

QString LagText::idleMembers(const GroupLag& group)
{
    const int idle = group.idleMembers();
    if (idle == 0)
        return {};
    qsizetype held = 0;
    for (const MemberRow& member : group.members)
        held += member.total.rows;
    const QString sentence = idle == 1 ? tr("%1, %2: one has nothing to do") : tr("%1, %2: %3 have nothing to do");
    const QString counts = sentence.arg(Figures::members(group.members.size()), Figures::partitions(held));
    return idle == 1 ? counts : counts.arg(idle);
}

QString LagText::owners(const GroupLag& group, const PartitionRow& row)
{
    constexpr qsizetype MostOthers = 2;
    QString labels = row.owner < group.members.size() ? group.members[row.owner].label : QString();
    for (const int member : row.otherOwners->mid(0, MostOthers))
        labels += ", "_L1 + group.members.value(member).label;
    return row.otherOwners->size() > MostOthers
        ? tr("%1 and %2 more").arg(labels, Figures::whole(row.otherOwners->size() - MostOthers))
        : labels;
}

QString LagText::role(const Topology& topology, const QString& topic)
{
    for (const Subtopology& stage : topology) {
        if (stage.repartitionSources.contains(topic))
            return tr("internal: repartition");
        // A table's source can serve as its changelog.
        if (stage.changelogs.contains(topic) && !stage.sources.contains(topic))
            return tr("internal: changelog");
    }
    return {};
}

QString LagText::tasks(const Tasks& tasks)
{
    QStringList parts;
    for (const auto& [form, some] :
         {std::pair(tr("active %1"), tasks.active), std::pair(tr("standby %1"), tasks.standby),
          std::pair(tr("warm-up %1"), tasks.warmup)}) {
        if (!some.isEmpty())
            parts.append(form.arg(taskNames(some).join(", "_L1)));
    }
    return parts.join("; "_L1);
}

QString LagText::state(const GroupReading& reading)
{
    switch (reading.state) {
    case GroupState::Empty: return tr("Empty");
    case GroupState::Stable: return tr("Stable");
    case GroupState::PreparingRebalance:
    case GroupState::CompletingRebalance:
    case GroupState::Assigning:
    case GroupState::Reconciling: return tr("Rebalancing");
    case GroupState::NotReady: return tr("Not ready");
    case GroupState::Dead: return tr("Deleted");
    case GroupState::Unknown: break;
    }
    return tr("unknown");
}

QString LagText::protocol(GroupType type)
{
    switch (type) {
    case GroupType::Classic: return tr("classic");
    case GroupType::Consumer: return tr("consumer");
    case GroupType::Share: return tr("share", "a type of group");
    case GroupType::Streams: return tr("streams");
    case GroupType::Other: break;
    }
    return tr("other");
}

QString LagText::protocol(const GroupReading& reading)
{
    const bool isNamed = !traitsOf(reading.type).showsPartitions && !reading.protocol->isEmpty();
    return isNamed ? tr("other (%1)").arg(reading.protocol) : protocol(reading.type);
}

QString LagText::noRows()
{
    return tr("No commit is listed, and no member holds a partition. A broker leaves out commits on topics that your "
              "login has no Describe right on.");
}
}
