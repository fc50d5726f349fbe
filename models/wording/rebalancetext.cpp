#include "rebalancetext.h"

#include "figures.h"
#include "models/analysis/lag/memberlabels.h"

#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {
// More names than this make a caption harder to read than a count does.
constexpr qsizetype MostNamed = 2;

QList<TopicPartition> without(const QList<TopicPartition>& some, const QList<TopicPartition>& others)
{
    QList<TopicPartition> rest;
    std::ranges::set_difference(some, others, std::back_inserter(rest), std::less());
    return rest;
}

/// The members of `after`, each holding what it held in `before`.
MemberStates withOldHoldings(const MemberStates& before, MemberStates after)
{
    for (MemberState& memberState : after)
        memberState.member.assigned = before.value(memberState.member.id).member.assigned;
    return after;
}
}

QString RebalanceText::causes(const QList<Cause>& causes)
{
    QStringList parts;
    const auto describe = [&](Cause::Kind kind, const QString& one, const QString& many) {
        const qsizetype count = std::ranges::count(causes, kind, &Cause::kind);
        for (const Cause& cause : count > MostNamed ? QList<Cause>() : causes) {
            if (cause.kind == kind)
                parts.append(cause.inference.isEmpty() ? one.arg(cause.label)
                                                       : tr("%1, %2").arg(one.arg(cause.label), cause.inference));
        }
        if (count > MostNamed)
            parts.append(many.arg(count));
    };
    describe(Cause::Left, tr("%1 left"), tr("%1 members left"));
    describe(Cause::Joined, tr("%1 joined"), tr("%1 members joined"));
    describe(Cause::Subscription, tr("%1 changed its subscription"), tr("%1 members changed their subscriptions"));
    describe(Cause::Partitions, tr("%1 got more partitions"), tr("%1 topics got more partitions"));
    return parts.isEmpty() ? tr("Cause not recorded") : parts.join("; "_L1);
}

QString RebalanceText::procedure(const Rebalance& rebalance)
{
    return std::array {tr("eager"), tr("cooperative"), tr("KIP-848")}.at(rebalance.procedure);
}

QString RebalanceText::moved(const Rebalance& rebalance)
{
    return tr("%1 of %2").arg(Figures::whole(rebalance.moves.size()), Figures::whole(rebalance.partitions));
}

QString RebalanceText::pause(const Rebalance& rebalance)
{
    const std::optional<Duration> pause = rebalance.pause();
    if (!pause)
        return tr("unknown");
    if (!rebalance.isFinished)
        return tr("at least %1").arg(Figures::pause(*pause));
    return rebalance.procedure == Rebalance::Incremental ? Figures::pause(*pause)
                                                         : tr("about %1").arg(Figures::pause(*pause));
}

QString RebalanceText::caveat(const Rebalance& rebalance)
{
    if (rebalance.evidence == Evidence::Sampled)
        return tr("Sampled by polling: times are when it was seen, and steps may be missing.");
    QString text = rebalance.procedure == Rebalance::Incremental
        ? QString()
        : tr("Shows the order of phases, not measured durations.");
    if (rebalance.unrecordedRounds > 0)
        text += u' '
            + Figures::counted(rebalance.unrecordedRounds, tr("%1 round was not recorded."),
                               tr("%1 rounds were not recorded."));
    return text.trimmed();
}

QStringList RebalanceText::describeChange(const MemberStates& before, const MemberStates& after,
                                          const QHash<QString, QString>& labels)
{
    QStringList sentences;
    const auto describe = [&](auto partitionsOf, const QString& one, const QString& many) {
        QStringList named;
        qsizetype total = 0;
        for (const MemberState& memberState : after) {
            const QList<TopicPartition> partitions = partitionsOf(before.value(memberState.member.id), memberState);
            total += partitions.size();
            if (!partitions.isEmpty())
                named.append(one.arg(labels[memberState.member.id],
                                     partitions.size() > 6 ? Figures::partitions(partitions.size())
                                                           : Figures::ranges(partitions)));
        }
        sentences += named.size() > MostNamed
            ? QStringList {many.arg(Figures::members(named.size()), Figures::partitions(total))}
            : named;
    };
    describe([](const MemberState& old,
                const MemberState& memberState) { return without(memberState.revoking, old.revoking); },
             tr("%1 is told to give up %2."), tr("%1 are told to give up %2."));
    describe([](const MemberState& old,
                const MemberState& memberState) { return without(old.member.assigned, memberState.member.assigned); },
             tr("%1 lets go of %2."), tr("%1 let go of %2."));
    describe([](const MemberState& old,
                const MemberState& memberState) { return without(memberState.member.assigned, old.member.assigned); },
             tr("%1 takes %2."), tr("%1 take %2."));
    const auto target
        = [](const MemberState& memberState) { return memberState.member.target.value_or(QList<TopicPartition>()); };
    if (sentences.isEmpty()) {
        describe([&](const MemberState& old,
                     const MemberState& memberState) { return without(target(memberState), target(old)); },
                 tr("The broker means %1 to get %2."), tr("The broker means %1 to get %2."));
    }
    return sentences;
}

QString RebalanceText::describeOwners(const Rebalance& rebalance, const MemberStates& memberStates, bool isSettled)
{
    if (isSettled)
        return memberStates.isEmpty()   ? tr("The group is empty.")
            : rebalance.moves.isEmpty() ? tr("Settled; nothing moved.")
                                        : tr("Settled.");

    const qsizetype held = ownersOf(memberStates).size();
    if (held == 0 || held >= rebalance.partitions)
        return {};
    return Figures::counted(rebalance.partitions - held, tr("%1 partition waits unowned;"),
                            tr("%1 partitions wait unowned;"))
        + u' ' + Figures::counted(held, tr("%1 stays assigned."), tr("%1 stay assigned."));
}

QList<RebalanceStep> RebalanceText::steps(const Rebalance& rebalance)
{
    const QHash<QString, QString> labels = labelsById(rebalance.everyone());

    QList<RebalanceStep> steps;
    QList<Cause> untold = rebalance.causes;
    const auto add = [&](Time at, const MemberStates& memberStates, bool isSettled, const QString& remark = {}) {
        const MemberStates before = steps.isEmpty() ? rebalance.before : steps.last().memberStates;
        QList<Cause> told;
        untold.removeIf([&](const Cause& cause) {
            const bool isPresent = memberStates.contains(cause.member.id);
            const bool isDue = cause.kind == Cause::Left ? !isPresent && (before.contains(cause.member.id) || isSettled)
                                                         : isPresent || cause.member.id.isEmpty();
            return isDue && (told.append(cause), true);
        });
        QStringList sentences = remark.isEmpty() ? describeChange(before, memberStates, labels) : QStringList {remark};
        if (!told.isEmpty())
            sentences.prepend(tr("%1.").arg(causes(told)));
        if (sentences.isEmpty() && !isSettled)
            return;
        sentences.append(describeOwners(rebalance, memberStates, isSettled));
        steps.append({steps.isEmpty() ? at : std::max(at, steps.last().at + 1ms), memberStates,
                      sentences.join(u' ').trimmed(), isSettled});
    };

    MemberStates memberStates = rebalance.before;
    for (const GroupEvent& event : rebalance.events) {
        const MemberStates before = memberStates;
        event.applyTo(memberStates);
        if (event.evidence == Evidence::Log && event.type != GroupType::Consumer && !memberStates.isEmpty()) {
            const MemberStates gathered = withOldHoldings(before, memberStates);
            add(event.at - PhaseLead, gathered, false);
            if (const qsizetype held = ownersOf(gathered).size(); rebalance.procedure == Rebalance::Eager && held > 0) {
                add(event.at - PhaseLead / 2, withOldHoldings({}, memberStates), false,
                    tr("Every member gives up everything: all %1 stop, even those that will come back.")
                        .arg(Figures::partitions(held)));
            }
        }
        add(event.at, memberStates, event.isSettled);
    }
    if (steps.isEmpty())
        steps.append({rebalance.firstEventAt(), memberStates, tr("A rebalance has begun."), false});
    return steps;
}
