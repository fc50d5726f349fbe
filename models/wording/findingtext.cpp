#include "findingtext.h"

#include "figures.h"
#include "lagtext.h"
#include "models/analysis/lag/memberlabels.h"

namespace groupscope {
FindingText FindingText::of(const Finding& finding, const GroupSummary& group)
{
    const auto say = [&finding](const QString& text, const QString& advice) {
        return FindingText {finding.name(), toneOf(finding.severity), text, advice};
    };
    const GroupLag& lag = group.lag;
    const QString& topic = finding.partition.topic;
    const QString partition = Figures::partition(finding.partition);
    const MemberRow member = lag.members.value(finding.member);
    const MemberRow other = lag.members.value(finding.otherMember);
    const QString soonest = Figures::span(finding.soonest);
    const QString raiseRetention
        = tr("Raise the topic's retention now, since what expires cannot be read again. Then see to the consumer.");
    const QString evenOut = *lag.reading->assignor == "range"_L1 && lag.topics.size() > 1
        ? tr("Range assigns each topic by itself; cooperative-sticky or uniform would even this out. Try it under What "
             "if.")
        : tr("Check that all members subscribe to the same topics. Other assignors can be tried under What if.");
    const auto topicLag
        = [&] { return LagText::of(std::ranges::find(lag.topics, topic, &TopicTotal::name)->total, *lag.reading); };
    switch (finding.kind) {
    case Finding::Overtaken:
        return say(tr("Retention has overtaken the group: %1 offsets of %2 were deleted before it had committed them.")
                       .arg(Figures::whole(finding.expired), partition),
                   raiseRetention);
    case Finding::OvertakenSoon:
        return say(finding.soonest < 1min ? tr("Retention may overtake the group on %1 at any moment.").arg(partition)
                       : finding.latest > finding.soonest * 5 / 4
                       ? tr("At these rates retention overtakes the group on %1 in %2 to %3.")
                             .arg(partition, soonest, Figures::span(finding.latest))
                       : tr("At this rate retention overtakes the group on %1 in about %2.").arg(partition, soonest),
                   finding.severity == Severity::Critical
                       ? raiseRetention
                       : tr("Get the group moving before then, or raise the topic's retention."));
    case Finding::Loop:
        return say(
            tr("%1, on %2, is the client that keeps leaving and returning.").arg(group.loop->client, group.loop->host),
            tr("Look in its log for crashes, or for a poll that takes longer than max.poll.interval.ms. A "
               "group.instance.id lets it restart without a rebalance."));
    case Finding::SlowHost:
        return say(tr("The members on %1 are behind, and those on other hosts are not.").arg(hostOf(member.member)),
                   tr("Check that host's CPU, disk and network, or move its members elsewhere."));
    case Finding::SlowMember:
        return say(tr("Only %1 is behind, though other members get as much traffic and keep up.").arg(member.label),
                   tr("Compare its CPU, memory and downstream calls with theirs. If the lag follows its partitions "
                      "after a restart, the records are the cause."));
    case Finding::HotPartition:
        return say(tr("%1 gets %2, where the topic's other partitions get %3 on average.")
                       .arg(partition, Figures::rate(finding.rate), Figures::rate(finding.otherRate)),
                   tr("More consumers cannot share a partition. Look for a key that dominates, and spread it."));
    case Finding::InputStopped:
        return say(tr("Nothing has been written to %1 for %2, after a steady flow.").arg(topic, soonest),
                   tr("A lag of 0 says nothing then. Check the producers."));
    case Finding::IdleMembers:
        return say(tr("%1.").arg(LagText::idleMembers(lag)),
                   member.total.rows > 1 || group.verdict == Verdict::Unassigned
                       ? evenOut
                       : tr("They serve only as spares. Run fewer members, or add partitions."));
    case Finding::Uneven:
        return say(tr("%1 holds %2, and %3 only %4.")
                       .arg(member.label, Figures::partitions(member.total.rows), other.label,
                            Figures::whole(other.total.rows)),
                   evenOut);
    case Finding::UnsubscribedTopic:
        return say(
            tr("No member subscribes to %1, where the group has commits and a lag of %2.").arg(topic, topicLag()),
            tr("If the group has left the topic for good, delete its offsets there."));
    case Finding::UnreadTopic:
        return say(tr("No member reads %1, where the group has commits and a lag of %2.").arg(topic, topicLag()),
                   tr("Check whether the members subscribe to it. What they subscribe to is known only from the "
                      "offsets log."));
    case Finding::CommitsOneShort: break;
    }
    return say(tr("Its commits keep stopping one record before the log end, as on %1, so a lag of 1 counts as "
                  "caught up.")
                   .arg(partition),
               tr("A commit names the next offset to read. Commit the handled offset plus one, or each restart handles "
                  "the last record again."));
}
}
