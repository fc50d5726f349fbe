#include "alertrule.h"

#include "models/wording/figures.h"
#include "models/wording/findingtext.h"
#include "models/wording/lagtext.h"
#include "models/wording/verdicttext.h"

namespace groupscope {
QList<AlertRule> AlertRule::defaults()
{
    // The first seven verdicts have waited for the stall time already.
    return {
        {.verdicts = verdictNames().sliced(int(Verdict::LosingData), 7)},
        {.verdicts = {nameOf(Verdict::FallingBehind), nameOf(Verdict::Behind)}, .holdFor = 10min},
        {.kind = kindNames().at(OnFinding), .holdFor = 1min, .findings = {Finding {Finding::OvertakenSoon}.name()}}};
}

const QStringList& AlertRule::kindNames()
{
    static const QStringList names {u"verdict"_s, u"lag"_s, u"time-lag"_s, u"members"_s, u"finding"_s};
    return names;
}

QString AlertRule::problem() const
{
    const qsizetype index = kindNames().indexOf(kind);
    if (index < 0)
        return tr("\"%1\" is not a kind of rule; there are %2.").arg(kind, kindNames().join(", "_L1));
    if (holdFor < 0ms || holdFor > 24h)
        return tr("A rule's waiting time must lie between 0 and a day.");
    if (index == OnFinding) {
        for (const QString& finding : findings) {
            if (!Finding::names().contains(finding))
                return tr("\"%1\" is not a finding; there are %2.").arg(finding, Finding::names().join(", "_L1));
        }
        return findings.isEmpty() ? tr("Choose at least one finding.") : QString();
    }
    if (index != OnVerdict)
        return threshold > 0 ? QString() : tr("The threshold must be a whole number above 0.");
    for (const QString& verdict : verdicts) {
        if (!verdictNames().contains(verdict))
            return tr("\"%1\" is not a verdict.").arg(verdict);
    }
    return verdicts.isEmpty() ? tr("Choose at least one verdict.") : QString();
}

QString AlertRule::sentence() const
{
    const QString groups = pattern.isEmpty() ? tr("Pinned groups") : pattern;
    if (!problem().isEmpty())
        return tr("%1: not in force. %2").arg(groups, problem());
    const QString condition
        = std::array {verdicts.join(", "_L1), tr("lag above %1").arg(Figures::whole(threshold)),
                      tr("time lag above %1").arg(Figures::span(1s * std::min<qint64>(threshold, INT_MAX))),
                      tr("fewer than %1").arg(Figures::members(threshold)),
                      tr("the finding %1").arg(findings.join(", "_L1))}
              .at(kindNames().indexOf(kind));
    return holdFor > 0ms ? tr("%1: %2, for %3").arg(groups, condition, Figures::span(holdFor))
                         : tr("%1: %2").arg(groups, condition);
}

QString AlertRule::key() const
{
    return QStringList {kind, (verdicts + findings).join(u','), QString::number(threshold),
                        QString::number(holdFor.count()), pattern}
        .join(u' ');
}

const Finding* AlertRule::findingIn(const GroupSummary& group, bool hasFired) const
{
    const auto found = std::ranges::find_if(*group.findings, [&](const Finding& finding) {
        // Every stopped group is overtaken some day, and the verdict tells of one that has been.
        const bool isNear = finding.kind == Finding::OvertakenSoon
            && (hasFired ? finding.soonest < 12h
                         : finding.severity == Severity::Critical && (!group.isTentative || group.warning));
        const bool counts
            = finding.kind > Finding::OvertakenSoon || isNear || (finding.kind == Finding::Overtaken && hasFired);
        return counts && findings.contains(finding.name());
    });
    return found == group.findings->end() ? nullptr : &*found;
}

std::optional<bool> AlertRule::holds(const GroupSummary& group, bool hasFired) const
{
    const auto exceeds = [&](double value, bool isWhole) {
        const bool isOver = value > double(threshold) * (hasFired ? 0.8 : 1);
        return isOver || isWhole ? std::optional(isOver) : std::nullopt;
    };
    // `*` also matches groups that were left long ago.
    const bool isChosen = pattern.isEmpty() ? !group.isPinnedOnlyWithAll : !matchesEverything(pattern);
    if (!hasFired && !isChosen && group.isLeftBehind())
        return {};
    const GroupReading& reading = *group.lag.reading;
    switch (kindNames().indexOf(kind)) {
    case LagAbove:
        return group.lag.total.lag ? exceeds(double(*group.lag.total.lag), group.lag.total.unavailable == 0)
                                   : std::nullopt;
    case TimeLagAbove:
        // A producer's timestamp alone raises no alert.
        if (!hasFired
            && group.polledLag < std::min<Duration>(1s * std::min<qint64>(threshold, INT_MAX), group.stallTime))
            return {};
        return group.timeLag ? exceeds(toSeconds(group.timeLag->length), group.timeLag->method != Wait::AtLeast)
                             : std::nullopt;
    case OnFinding:
        if (const bool isFound = findingIn(group, hasFired); isFound || !hasFired)
            return isFound;
        // Some forecasts take minutes to make again, as after a restart. One that is distant is an answer.
        return group.verdict >= Verdict::Ok || group.verdict == Verdict::CatchingUp
                || std::ranges::any_of(*group.findings,
                                       [this](const Finding& any) { return findings.contains(any.name()); })
            ? std::optional(false)
            : std::nullopt;
    case MembersBelow: return reading.membersKnown ? std::optional(reading.members.size() < threshold) : std::nullopt;
    default:
        const bool isNamed = verdicts.contains(nameOf(group.verdict));
        // Neither a worse verdict nor a blind spot is a recovery.
        const bool isWorse = std::ranges::any_of(
            verdicts, [&group](const QString& name) { return verdictNames().indexOf(name) > int(group.verdict); });
        const bool mayHide = isWorse || group.verdict == Verdict::Partial || group.verdict == Verdict::Checking;
        const bool isInDoubt = group.isTentative && !group.warning;
        return isInDoubt || (mayHide && !isNamed) ? std::nullopt : std::optional(isNamed);
    }
}

Severity AlertRule::severityOf(const GroupSummary& group) const
{
    if (const Finding* found = findingIn(group, false))
        return found->severity;
    if (!findings.isEmpty())
        return Severity::Info;
    return verdicts.isEmpty() ? Severity::Warning : std::max(group.severity, Severity::Info);
}

QString AlertRule::evidence(const GroupSummary& group) const
{
    if (const Finding* found = findingIn(group, false)) {
        const FindingText finding = FindingText::of(*found, group);
        return finding.text + u' ' + finding.advice;
    }
    switch (kindNames().indexOf(kind)) {
    case LagAbove:
        return tr("Lag is %1, above %2.")
            .arg(LagText::of(group.lag.total, *group.lag.reading), Figures::whole(threshold));
    case TimeLagAbove:
        return tr("Time lag is %1, above %2.").arg(LagText::of(group.timeLag), Figures::span(1s * threshold));
    case MembersBelow:
        return tr("It has %1, fewer than %2.")
            .arg(Figures::members(group.lag.reading->members.size()), Figures::whole(threshold));
    default:
        return group.warning ? VerdictText::warning(group)
                             : tr("%1. %2").arg(VerdictText::headline(group), VerdictText::evidence(group)).trimmed();
    }
}
}
