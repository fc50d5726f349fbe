#include "cells.h"

#include "models/presentation/lagscale.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"
#include "models/wording/verdicttext.h"

namespace groupscope {
Cell Cells::number(Count count, const QString& unknown)
{
    return count ? Cell {.text = Figures::whole(*count), .number = count} : Cell {.text = unknown, .tone = Tone::Muted};
}

Cell Cells::bytes(Count size, Fault fault)
{
    if (size)
        return {
            .text = Figures::bytes(*size), .tip = tr("On the leader's disk, read every five minutes"), .number = size};
    return {.text = tr("unknown"),
            .tone = Tone::Muted,
            .tip = fault == Fault::NotAuthorised ? tr("Sizes need the Describe right on the cluster.") : QString()};
}

Cell Cells::rate(std::optional<double> perSecond)
{
    if (perSecond)
        return {.text = Figures::rate(*perSecond),
                .tone = *perSecond > 0 ? Tone::Normal : Tone::Muted,
                .exact = QString::number(*perSecond, 'f', 3)};
    return {.text = tr("unknown"), .tone = Tone::Muted, .tip = tr("A rate takes several readings in a row.")};
}

Cell Cells::lag(const GroupSummary& group, const PartitionRow& row)
{
    Tone tone = LagScale::tone(group, row);
    if (tone <= Tone::Good)
        tone = row.lag && !row.flags.testFlag(RowFlag::NothingDeliverable) ? Tone::Normal : Tone::Muted;
    return {.text = LagText::of(row), .tone = tone, .tip = LagText::note(row), .number = row.lag};
}

Cell Cells::lag(const Total& total, const GroupReading& reading)
{
    const bool isUnreadable = (total.unavailable > 0 && !reading.isEstimate) || reading.commitsFault != Fault::None;
    Cell cell {.text = LagText::of(total, reading), .tip = LagText::leftOut(total), .number = total.lag};
    if (!total.lag)
        cell.tone = isUnreadable ? Tone::Bad : Tone::Muted;
    else if (total.leftOut > 0)
        cell.text = tr("%1 (partial)").arg(cell.text);
    if (total.lag && reading.isEstimate)
        cell.text = tr("≈ %1").arg(cell.text);
    return cell;
}

double Cells::lagOrder(Count lag, bool isUnreadable)
{
    return double(lag.value_or(isUnreadable ? -2 : -1));
}

Cell Cells::group(const GroupSummary& group, Time now)
{
    return {.text = group.id().isEmpty() ? tr("(empty name)") : group.id(),
            .link = {Link::Group, group.id()},
            .dot = toneOf(group.severityAt(now))};
}

Cell Cells::timeLag(const std::optional<TimeLag>& lag)
{
    const bool isKnown = lag && lag->isKnown();
    return {.text = LagText::brief(lag),
            .tone = isKnown && lag->length >= 500ms ? Tone::Normal : Tone::Muted,
            .tip = LagText::method(lag),
            .exact = isKnown ? QString::number(toSeconds(lag->length), 'f', 1) : QString()};
}

Cell Cells::catchUp(const GroupSummary& group)
{
    if (!group.catchUp)
        return {.text = group.isBehind() ? tr("measuring…") : tr("–"), .tone = Tone::Muted};
    const bool isNever = group.catchUp == GroupSummary::Never;
    return {.text = LagText::catchUp(*group.catchUp),
            .tone = isNever ? Tone::Muted : Tone::Normal,
            .exact = isNever ? QString() : QString::number(*group.catchUp / 1s)};
}

Cell Cells::trend(const GroupSummary& group, Time now)
{
    return {.tone = toneOf(group.severityAt(now)),
            .tip = tr("Lag over the last 15 minutes"),
            .sparkline = group.sparkline,
            .sparklineTop = LagScale::sparklineTop(group)};
}

Cell Cells::status(const GroupSummary& group, Time now)
{
    if (group.isStale(now)) {
        return {.text = tr("Read %1 ago").arg(Figures::span(now - group.seenAt)),
                .tone = Tone::Warning,
                .tip = tr("When last read: %1").arg(VerdictText::headline(group))};
    }
    return {.text = VerdictText::headline(group),
            .tone = group.needsAttention ? toneOf(group.severity) : Tone::Muted,
            .tip = VerdictText::evidence(group)};
}

Cell Cells::topic(const QString& name)
{
    return {.text = name, .link = {Link::Topic, name}};
}

Cell Cells::brokers(const QList<int>& ids)
{
    QStringList names;
    for (const int id : ids)
        names.append(QString::number(id));
    if (names.isEmpty())
        return {.text = tr("none"), .tone = Tone::Bad};
    return {.text = names.join(", "_L1), .link = {Link::Brokers}};
}

qint64 Cells::barWindow(qint64 largestLag)
{
    for (qint64 power = 10;; power *= 10) {
        for (const qint64 step : {1, 2, 5}) {
            if (largestLag <= step * power / 10 * 9 || power > std::numeric_limits<qint64>::max() / 100)
                return step * power;
        }
    }
}

std::optional<LogBar> Cells::bar(const PartitionRow& row, qint64 window)
{
    if (!row.end)
        return {};
    return LogBar {.start = row.start.value_or(0), .end = *row.end, .committed = row.committed, .window = window};
}

QString Cells::explain(const LogBar& bar)
{
    QStringList lines {tr("The bar is the log's last %1 offsets.").arg(Figures::whole(bar.window)),
                       bar.committed ? tr("It is filled from the commit to the log end.")
                                     : tr("It is dotted because there is no commit.")};
    if (bar.end - bar.start > bar.window)
        lines.append(tr("The break at its left means that the log starts further back."));
    if (bar.committed.value_or(bar.start) < bar.start)
        lines.append(tr("The dashed part expired before it was read."));
    if (bar.proposed)
        lines.append(tr("The dot is where the commit would go."));
    return lines.join(u'\n');
}

QString Cells::describe(const PartitionRow& row, const GroupLag& group)
{
    const QString offsets
        = (group.isQueue() ? tr("Log start %1, start offset %2, end %3") : tr("Start %1, commit %2, end %3"))
              .arg(number(row.start).text,
                   number(row.committed, row.flags.testFlag(RowFlag::NoCommit) ? tr("none") : tr("unknown")).text,
                   number(row.end).text);
    QStringList lines {Figures::partition(row.key), offsets, tr("Lag: %1").arg(LagText::of(row)),
                       row.timeLag ? tr("Time lag: %1").arg(LagText::of(row.timeLag)) : QString(), LagText::note(row)};
    lines.removeAll(QString());
    return lines.join(u'\n');
}
}
