#include "rebalancetext.h"

#include "figures.h"
#include "lagtext.h"
#include "models/analysis/lag/memberlabels.h"

#include <algorithm>

namespace groupscope {
namespace {
// More names than this make a caption harder to read than a count does.
constexpr qsizetype MostNamed = 2;
}

QString RebalanceText::inference(const Inference& inference)
{
    switch (inference.kind) {
    case Inference::RebalanceTimeout:
        return tr("probably dropped: it did not give up its partitions within %1").arg(Figures::span(inference.after));
    case Inference::DidNotReturn: return tr("probably timed out: it had stopped, and did not return");
    case Inference::Silent: return tr("probably timed out: silent for %1").arg(Figures::span(inference.after));
    case Inference::None: break;
    }
    return {};
}

QString RebalanceText::causes(const QList<Cause>& causes)
{
    QStringList parts;
    const auto describe = [&](Cause::Kind kind, const QString& one, const QString& many) {
        const qsizetype count = std::ranges::count(causes, kind, &Cause::kind);
        for (const Cause& cause : count > MostNamed ? QList<Cause>() : causes) {
            if (cause.kind == kind)
                parts.append(cause.inference.kind == Inference::None
                                 ? one.arg(cause.label)
                                 : tr("%1, %2").arg(one.arg(cause.label), inference(cause.inference)));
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
    if (traitsOf(rebalance.type()).isQueue || traitsOf(rebalance.type()).hasTasks)
        return LagText::protocol(rebalance.type());
    return std::array {tr("eager"), tr("cooperative"), tr("KIP-848")}.at(rebalance.procedure);
}

QString RebalanceText::moved(const Rebalance& rebalance)
{
    return tr("%1 of %2").arg(Figures::whole(rebalance.movedPartitions), Figures::whole(rebalance.partitions));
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
        text += u' ' + tr("%Ln rounds were not recorded.", nullptr, rebalance.unrecordedRounds);
    return text.trimmed();
}

QStringList RebalanceText::describeHandovers(const QList<Handover>& handovers, const QMap<QString, QString>& labels)
{
    QStringList sentences;
    const auto describe = [&](Handover::Kind kind, const QString& one, const QString& many) {
        QStringList named;
        qsizetype total = 0;
        for (const auto& [itsKind, memberId, partitions] : handovers) {
            if (itsKind != kind)
                continue;
            total += partitions.size();
            named.append(
                one.arg(labels[memberId],
                        partitions.size() > 6 ? Figures::partitions(partitions.size()) : Figures::ranges(partitions)));
        }
        sentences += named.size() > MostNamed
            ? QStringList {many.arg(Figures::members(named.size()), Figures::partitions(total))}
            : named;
    };
    describe(Handover::Revoking, tr("%1 is told to give up %2."), tr("%1 are told to give up %2."));
    describe(Handover::Released, tr("%1 lets go of %2."), tr("%1 let go of %2."));
    describe(Handover::Taken, tr("%1 takes %2."), tr("%1 take %2."));
    describe(Handover::Targeted, tr("The broker plans to assign %2 to %1."),
             tr("The broker plans to assign %2 to %1."));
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
    return tr("%Ln partitions wait unowned;", nullptr, int(rebalance.partitions - held)) + u' '
        + tr("%Ln stay assigned.", nullptr, int(held));
}

QString RebalanceText::caption(const Rebalance& rebalance, const RebalanceStep& step)
{
    if (step.kind == RebalanceStep::Beginning)
        return tr("A rebalance has begun.");
    QStringList sentences;
    if (!step.causes.isEmpty())
        sentences.append(tr("%1.").arg(causes(step.causes)));
    if (step.kind == RebalanceStep::EagerRevocation)
        sentences.append(tr("Every member gives up everything: all %1 stop, even those that will come back.")
                             .arg(Figures::partitions(step.revoked)));
    else
        sentences += describeHandovers(step.handovers, labelsById(rebalance.everyone()));
    sentences.append(describeOwners(rebalance, step.memberStates, step.isSettled));
    return sentences.join(u' ').trimmed();
}
}
