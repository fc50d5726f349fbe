#include "models/alerts/watchsettings.h"
#include "models/wording/timelinetext.h"
#include "subcommands.h"

#include "console.h"
#include "models/presentation/reportcontext.h"
#include "models/storage/recording.h"
#include "models/workspace/timelinefinder.h"
#include "sources.h"
#include "waiting.h"

#include <QSettings>

namespace groupscope {
namespace {
struct FoundTimeline
{
    ClusterTimeline timeline;
    QString clusterId;
    QString shortfall = {}; ///< Why some of the past could not be read.
};

std::expected<TimeSpan, QString> rangeWithin(TimeSpan usual, const Options& options)
{
    const Time until = std::min(options.until.value_or(usual.to), usual.to);
    const Time unsaid = options.recording.isEmpty() ? until - (usual.to - usual.from) : usual.from;
    const Time since = options.sinceAgo ? until - *options.sinceAgo : options.since.value_or(unsaid);
    if (since > until)
        return std::unexpected(
            Options::tr("The range would begin at %1, after its end at %2.").arg(isoText(since), isoText(until)));
    return TimeSpan {since, until};
}

/// A piece at a time, since a recording may be larger than memory.
std::expected<FoundTimeline, QString> timelineOfRecording(const Options& options)
{
    const auto recording = Recording::open(options.recording, [](double share) {
        printProgress(convertingText(int(100 * share)));
        return true;
    });
    printProgress({});
    const auto database = recording ? recording->read() : std::unexpected(recording.error());
    if (!database)
        return std::unexpected(database.error());
    HistoryReader reader(**database);
    const auto covered = reader.coveredSpans();
    if (!covered)
        return std::unexpected(covered.error());
    if (covered->isEmpty())
        return std::unexpected(Options::tr("%1 has no readings in it.").arg(options.recording));
    const auto range = rangeWithin(
        {std::ranges::min(*covered, {}, &TimeSpan::from).from, std::ranges::max(*covered, {}, &TimeSpan::to).to},
        options);
    if (!range)
        return std::unexpected(range.error());

    TimelineFinder finder(*range, chosenPolicies(options), options.groups);
    if (const auto read = finder.addStored(reader, History(), 0, {}); !read)
        return std::unexpected(read.error());
    return FoundTimeline {finder.finish(), (*database)->clusterId()};
}

/// Why some of the past is missing, if it is.
QString shortfallOf(const SourceStatus& status)
{
    const PastStatus& past = status.past;
    if (!past.isCutShort || !past.more)
        return status.listedAll && status.state != SourceStatus::Disconnected ? past.problem : status.problem;
    const QString leftOut = past.completeSince
        ? Options::tr("To keep to the budget, some of the time before %1 was left out.")
              .arg(isoText(*past.completeSince))
        : past.problem;
    return Options::tr("%1 All of it is about %2 MB, which --budget %3 allows.")
        .arg(leftOut)
        .arg(past.more->bytes / 1'000'000 + 1)
        .arg(past.more->budget() / 1'000'000 + 1);
}

std::expected<FoundTimeline, QString> timelineOfCluster(const Options& options)
{
    const Time started = wallClock();
    auto range = rangeWithin({started - 1h, started}, options);
    auto source = range ? openSource(options, {.timeout = options.timeout}) : std::unexpected(range.error());
    if (!source)
        return std::unexpected(source.error());
    Workspace workspace(std::move(*source));
    const QList<GroupPolicy> policies = chosenPolicies(options);
    Hints hints;
    hints.pastOfAll
        = {.since = range->from,
           .until = started,
           .budget = options.budgetMegabytes ? *options.budgetMegabytes * qint64(1'000'000) : PastRequest::UsualBudget,
           .shortestRest = GroupPolicy::leastFaultyLag(policies),
           .patterns = options.groups,
           .isAutomatic = false};
    workspace.watchList().watch(QCoreApplication::instance(), hints);
    workspace.start();
    const SourceStatus& status = workspace.status();
    waitUntil(workspace, [&status] {
        if (status.past.isBusy())
            printProgress(TimelineText::progress(status.past));
        return status.state == SourceStatus::Disconnected || (status.roundsDone > 0 && !status.past.isBusy());
    });
    printProgress({});
    if (status.roundsDone == 0)
        return std::unexpected(status.problem);
    range->to = std::min(options.until.value_or(Time::max()), workspace.liveNow());
    TimelineFinder finder(*range, policies, options.groups);
    finder.add(workspace.history());
    QList<TimeSpan> logged;
    if (status.past.state == PastStatus::Done && status.past.completeSince)
        logged.append({*status.past.completeSince, workspace.liveNow()});
    return FoundTimeline {finder.finish(logged), workspace.clusterId(), shortfallOf(status)};
}

QByteArray written(const FoundTimeline& found, const Options& options)
{
    if (options.format != Options::Markdown && options.format != Options::Html)
        return (options.format == Options::Json ? TimelineReport::toJson : TimelineReport::toText)(found.timeline);
    Journal journal;
    journal.refresh();
    QSettings settings;
    QList<Alert> alerts = loadAlertTracker(settings, wallClock()).log();
    alerts.removeIf([&](const Alert& alert) {
        return alert.clusterId != found.clusterId
            || (alert.subject.group && !options.groups.isEmpty() && !matchesAny(*alert.subject.group, options.groups));
    });
    const QString title = options.profileName.value_or(options.address ? options.address->title() : found.clusterId);
    return (options.format == Options::Html ? TimelineReport::toHtml : TimelineReport::toMarkdown)(
        found.timeline, reportContext(title, found.clusterId, alerts, journal));
}
}

int runTimeline(const Options& options)
{
    const auto found = options.recording.isEmpty() ? timelineOfCluster(options) : timelineOfRecording(options);
    if (!found)
        return fail(found.error());
    if (found->timeline.groups == 0 && !options.groups.isEmpty())
        return fail(Options::tr("No group matches '%1'.").arg(options.groups.join("', '"_L1)));
    if (!printResult(written(*found, options)))
        return failToPrint();
    return found->shortfall.isEmpty() ? ExitDone : fail(found->shortfall, ExitIncomplete);
}
}
