#include "lagseries.h"

#include "models/base/csv.h"
#include "models/base/naturalorder.h"
#include "models/wording/figures.h"

#include <cmath>

namespace groupscope {
namespace {
constexpr double Gap = std::numeric_limits<double>::quiet_NaN();
// Splitting costs every partition at every point, so a huge group gets fewer points.
constexpr qsizetype SplitBudget = 60'000;

std::optional<double> asValue(Count count)
{
    return count ? std::optional(double(*count)) : std::nullopt;
}
}

double Series::valueAt(double time) const
{
    const qsizetype after = std::ranges::upper_bound(times, time) - times.begin();
    if (after == 0 || (times[after - 1] < time && (after == times.size() || std::isnan(values[after]))))
        return Gap;
    // Time lag grows between two points, where a count stays as it was read.
    return look == Seconds && values[after - 1] > 0 && after < values.size()
        ? std::min(values[after - 1] + time - times[after - 1], std::max(values[after - 1], values[after]))
        : values[after - 1];
}

Duration LagSeries::period(Time from, Time to, int points)
{
    return Duration(std::bit_ceil(quint64(std::max(1ms, (to - from) / points).count())));
}

/// The peak of each period, and both sides of every gap. Periods lie on a fixed grid, so the line
/// does not shimmer as time passes.
std::vector<LagSeries::Point> LagSeries::choosePoints(Samples samples, Time from, Time to, int points)
{
    const Duration period = LagSeries::period(from, to, points);
    const auto first = size_t(
        std::max<qsizetype>(0, std::ranges::upper_bound(samples, from, {}, &Sample::from) - samples.begin() - 1));
    const auto isJoined
        = [&](size_t i) { return i > first && i < samples.size() && samples[i].joined && !samples[i].restarts; };
    const auto isEdge = [&](size_t i) {
        return !isJoined(i) || samples[i].isPartial != samples[i - 1].isPartial
            || samples[i].lag.has_value() != samples[i - 1].lag.has_value()
            || samples[i].isEstimate != samples[i - 1].isEstimate;
    };
    Thinning<Point> thinning;
    for (size_t i = first; i < samples.size() && (i == first || samples[i - 1].from <= to); ++i)
        thinning.add({i, samples[i].until, isJoined(i)}, samples[i].from, period, isEdge(i) || isEdge(i + 1),
                     [samples](const Point& point) { return samples[point.index].lag; });
    return std::move(thinning.kept);
}

void LagSeries::append(Series& series, const Point& point, Time from, std::optional<double> value)
{
    const auto add = [&series](double time, double number) {
        series.times.append(time);
        series.values.append(number);
    };
    if ((!point.joined || !value) && !series.values.isEmpty() && !std::isnan(series.values.last()))
        add(toSeconds(from - 1ms), Gap);
    if (!value)
        return;
    add(toSeconds(from), *value);
    if (point.until > from)
        add(toSeconds(point.until), *value);
}

QList<TimeSpan> LagSeries::estimatedSpans(const GroupDetail& group, Time from, Time to)
{
    QList<TimeSpan> spans;
    bool extends = false;
    for (const auto& entry : group.past()) {
        if (extends && entry.joined)
            spans.last().to = entry.reading->isEstimate ? entry.until : entry.from;
        else if (entry.reading->isEstimate)
            spans.append({entry.from, entry.until});
        extends = entry.reading->isEstimate;
    }
    spans.removeIf([=](const TimeSpan& span) { return span.to < from || span.from > to; });
    return spans;
}

QList<Series> LagSeries::build(const GroupDetail& group, Mode mode, Time from, Time to, int points)
{
    const GroupHistory past = group.past();
    if (past.empty())
        return {};
    const Samples samples = group.workspace().summariser().samples(group.id(), past.back().from);
    if (mode == ByMember || mode == ByPartition) {
        const qsizetype rows = group.summary() ? group.summary()->lag.rows.size() : 0;
        const auto affordable = int(std::clamp<qsizetype>(SplitBudget / (rows + 1), 16, std::max(16, points)));
        return split(group, mode, choosePoints(samples, from, to, affordable));
    }

    if (mode == InTime) {
        Series line {u"time"_s, tr("Time lag"), Series::Seconds};
        for (const Point& point : choosePoints(samples, from, to, points)) {
            const Sample& sample = samples[point.index];
            // It grows even while nothing changes.
            const auto note = [&](Time time, bool joined) {
                const std::optional<Duration> lag = sample.isPartial ? std::nullopt : sample.timeLagAt(time);
                append(line, {point.index, time, joined}, time, lag ? std::optional(toSeconds(*lag)) : std::nullopt);
            };
            note(std::clamp(from, sample.from, sample.until), point.joined);
            if (const Time last = std::min(to, sample.until); last > sample.from)
                note(last, true);
        }
        return line.times.isEmpty() ? QList<Series>() : QList {line};
    }
    QList<Series> lines = mode == Total
        ? QList<Series> {{u"total"_s, tr("Total"), Series::Total},
                         {u"partial"_s, tr("Readable partitions only"), Series::Partial}}
        : QList<Series> {{u"in"_s, tr("In"), Series::In}, {u"out"_s, tr("Out"), Series::Out}};
    for (const Point& point : choosePoints(samples, from, to, points)) {
        const Sample& sample = samples[point.index];
        if (mode == Total) {
            append(lines[0], point, sample.from, sample.isPartial ? std::nullopt : asValue(sample.lag));
            append(lines[1], point, sample.from, sample.isPartial ? asValue(sample.lag) : std::nullopt);
            continue;
        }
        // Rates fall while nothing changes, so a long stretch is measured along its length.
        const Duration step = std::max<Duration>(2s, (to - from) / points);
        const Time last = std::min(sample.until, to + step);
        for (Time time = std::clamp(from - step, sample.from, sample.until);; time = std::min(time + step, last)) {
            const groupscope::Rates rates = ratesOf(samples.first(point.index + 1), time);
            const Point moment {.index = point.index, .until = time, .joined = point.joined || time > sample.from};
            append(lines[0], moment, time, rates.in);
            append(lines[1], moment, time, rates.out);
            if (time >= last)
                break;
        }
    }
    lines.removeIf([](const Series& line) { return line.times.isEmpty(); });
    return lines;
}

QByteArray LagSeries::toCsv(const QList<Series>& lines, Time from, Time to)
{
    std::map<Time, QStringList> rows;
    CsvWriter csv;
    csv.plain(u"time"_s);
    for (qsizetype column = 0; column < lines.size(); ++column) {
        const Series& line = lines[column];
        csv.text(line.look == Series::Seconds ? tr("%1 in seconds").arg(line.label) : line.label);
        for (qsizetype i = 0; i < line.times.size(); ++i) {
            if (const Time time(fromSeconds(line.times[i])); time >= from && time <= to) {
                QStringList& row = rows.try_emplace(time, QStringList(lines.size())).first->second;
                if (!std::isnan(line.values[i]))
                    row[column] = QString::number(std::round(line.values[i] * 1000) / 1000, 'f',
                                                  QLocale::FloatingPointShortest);
            }
        }
    }
    csv.endRow();
    for (const auto& [time, cells] : rows)
        csv.plain(isoText(time)).plain(cells.join(u',')).endRow();
    return csv.result().toUtf8();
}

QList<Series> LagSeries::split(const GroupDetail& group, Mode mode, const std::vector<Point>& points)
{
    struct Line
    {
        Series series;
        std::vector<std::optional<double>> values;
        double peak = 0;
        std::vector<size_t> unreadableAt = {};
    };
    const GroupHistory past = group.past();
    std::map<QString, Line> lines;
    const auto lineFor = [&](const Series& series) {
        Line& line = lines[series.key];
        line.series = series;
        line.values.resize(points.size());
        return &line;
    };
    // Finding a line by its name would be the costly part.
    QHash<QString, QList<Line*>> linesOfTopic;
    for (size_t at = 0; at < points.size(); ++at) {
        const auto note = [at](Line* line, Count lag, bool isUnreadable) {
            if (isUnreadable)
                return line->unreadableAt.push_back(at);
            line->values[at] = asValue(lag);
            line->peak = std::max(line->peak, double(lag.value_or(0)));
        };
        if (mode == ByPartition) {
            for (const GroupTopic& topic : past[points[at].index].reading->topics) {
                QList<Line*>& known = linesOfTopic[topic.log->name];
                while (known.size() < topic.log->logs.size()) {
                    const QString name = Figures::partition({topic.log->name, int(known.size())});
                    known.append(lineFor({name, name, Series::Partition}));
                }
                for (qsizetype partition = 0; partition < topic.log->logs.size(); ++partition) {
                    const LogSpan log = topic.log->log(partition);
                    const Commit commit = topic.commits.value(partition);
                    note(known.at(partition), topic.lag(partition), !log.isKnown() || commit.fault() != Fault::None);
                }
            }
            continue;
        }
        const GroupLag lag = analyseGroup(past.first(points[at].index + 1));
        groupscope::Total ownerless;
        for (const PartitionRow& row : lag.rows) {
            if (row.owner == NoMember)
                ownerless.add(row);
        }
        if (ownerless.rows > 0)
            note(lineFor({u"\nnobody"_s, lag.ownersKnown ? tr("No owner") : tr("Owner unknown"), Series::Rest}),
                 ownerless.lag, ownerless.unavailable > 0);
        for (const MemberRow& row : lag.members) {
            // A restarted client has a new member id, but the same colour and label.
            const int colour = group.colours().colourOf(row.member.id);
            if (row.total.rows > 0)
                note(lineFor({QString::number(colour) + u' ' + row.label, row.label, Series::Member, colour}),
                     row.total.lag, row.total.unavailable > 0);
        }
    }

    std::vector<Line> ranked;
    ranked.reserve(lines.size());
    for (auto& [key, line] : lines)
        ranked.push_back(std::move(line));
    std::ranges::stable_sort(ranked, std::greater(), &Line::peak);
    if (std::ssize(ranked) > MostLines) {
        Line rest {{u"\nrest"_s, tr("%1 others").arg(Figures::whole(std::ssize(ranked) - MostLines + 1)), Series::Rest},
                   std::vector<std::optional<double>>(points.size())};
        for (const Line& line : std::span(ranked).subspan(MostLines - 1)) {
            for (size_t at = 0; at < points.size(); ++at) {
                if (const std::optional<double> value = line.values[at])
                    rest.values[at] = rest.values[at].value_or(0) + *value;
            }
        }
        // A sum that lacks a part would pass for a fall in lag.
        for (const Line& line : std::span(ranked).subspan(MostLines - 1)) {
            for (const size_t at : line.unreadableAt)
                rest.values[at].reset();
        }
        ranked.resize(MostLines - 1);
        ranked.push_back(std::move(rest));
    }
    std::ranges::sort(ranked, [](const Line& a, const Line& b) {
        const bool aIsRest = a.series.look == Series::Rest;
        return aIsRest != (b.series.look == Series::Rest) ? !aIsRest : naturalLess(a.series.label, b.series.label);
    });

    QList<Series> result;
    for (Line& line : ranked) {
        if (line.series.look == Series::Partition)
            line.series.colour = int(result.size());
        for (size_t at = 0; at < points.size(); ++at)
            append(line.series, points[at], past[points[at].index].from, line.values[at]);
        if (!line.series.times.isEmpty())
            result.append(line.series);
    }
    return result;
}
}
