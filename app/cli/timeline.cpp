#include "subcommands.h"

#include "console.h"
#include "models/export/timelinereport.h"
#include "models/storage/historyreader.h"
#include "models/storage/recording.h"
#include "models/workspace/timelinefinder.h"
#include "sources.h"
#include "waiting.h"

namespace groupscope {
namespace {
// A verdict at the start of the range rests on what came before it.
constexpr Duration LeadIn = 15min;

struct FoundTimeline
{
    ClusterTimeline timeline;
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
    const auto events = reader.readEvents();
    const auto covered = events ? reader.coveredSpans() : std::unexpected(events.error());
    if (!covered)
        return std::unexpected(covered.error());
    if (covered->isEmpty())
        return std::unexpected(Options::tr("%1 has no readings in it.").arg(options.recording));
    const auto range = rangeWithin(
        {std::ranges::min(*covered, {}, &TimeSpan::from).from, std::ranges::max(*covered, {}, &TimeSpan::to).to},
        options);
    if (!range)
        return std::unexpected(range.error());

    History allEvents;
    allEvents.add(*events);
    QSet<QString> unseen(allEvents.events().keyBegin(), allEvents.events().keyEnd());
    TimelineFinder finder(*range, chosenPolicies(options), options.groups);
    const auto take = [&](const HistorySlice& slice) {
        QSet<QString> ids;
        for (const ReadingSpan<GroupReading>& entry : slice.groups)
            ids.insert(entry.reading->id);
        History piece = allEvents.part(ids.values(), {});
        piece.add(slice);
        finder.add(piece);
        unseen -= ids;
        return true;
    };
    if (const auto read = reader.read(
            {.at = range->to, .range = Levels::over({range->from - LeadIn, range->to}, 0), .isThinned = false}, take);
        !read)
        return std::unexpected(read.error());
    finder.add(allEvents.part(unseen.values(), {}));
    return FoundTimeline {finder.finish()};
}

/// Waits for as long as the loading gets on. Returns why some group's past is missing, if it is.
QString loadPast(Workspace& workspace, const Options& options)
{
    Hints hints;
    hints.pastGroups
        = workspace.summariser().groupsMatching(options.groups.isEmpty() ? QStringList {u"*"_s} : options.groups);
    hints.pastGroups.removeIf([&workspace](const QString& id) { return !workspace.groups().contains(id); });
    workspace.watchList().watch(QCoreApplication::instance(), hints);
    double mostDone = -1;
    Duration gotOnAt {};
    QString shortfall;
    waitUntil(workspace, [&] {
        double done = 0;
        shortfall.clear();
        for (const QString& id : std::as_const(hints.pastGroups)) {
            const LogStatus log = workspace.summariser().logStatus(id).value_or(LogStatus());
            done += hasLoadedPast(workspace, id) ? 2 : log.progress + (log.state == LogStatus::Estimating);
            shortfall = log.problem.isEmpty() ? shortfall : log.problem;
        }
        if (done > mostDone)
            std::tie(mostDone, gotOnAt) = std::pair(done, uptime());
        if (done >= 2 * double(hints.pastGroups.size()))
            return true;
        printProgress(Options::tr("Loading the past: %1%").arg(int(50 * done / double(hints.pastGroups.size()))));
        shortfall = Options::tr("The past of some groups did not load in time.");
        return uptime() - gotOnAt > options.timeout;
    });
    printProgress({});
    return shortfall;
}

std::expected<FoundTimeline, QString> timelineOfCluster(const Options& options)
{
    auto range = rangeWithin({wallClock() - 1h, wallClock()}, options);
    auto source = range ? openSource(options, {.timeout = options.timeout, .estimatesSince = range->from - LeadIn})
                        : std::unexpected(range.error());
    if (!source)
        return std::unexpected(source.error());
    Workspace workspace(std::move(*source));
    workspace.start();
    const auto isLost = [&workspace] { return workspace.status().state == SourceStatus::Disconnected; };
    waitUntil(workspace, [&] { return isLost() || workspace.status().roundsDone > 0; });
    if (isLost())
        return std::unexpected(workspace.status().problem);
    const QString shortfall = loadPast(workspace, options);
    range->to = std::min(options.until.value_or(Time::max()), workspace.liveNow());
    TimelineFinder finder(*range, chosenPolicies(options), options.groups);
    finder.add(workspace.history());
    return FoundTimeline {finder.finish(), workspace.status().listedAll ? shortfall : workspace.status().problem};
}
}

int runTimeline(const Options& options)
{
    const auto found = options.recording.isEmpty() ? timelineOfCluster(options) : timelineOfRecording(options);
    if (!found)
        return fail(found.error());
    if (found->timeline.groups == 0 && !options.groups.isEmpty())
        return fail(Options::tr("No group matches '%1'.").arg(options.groups.join("', '"_L1)));
    const auto write = options.format == Options::Json ? TimelineReport::toJson
        : options.format == Options::Markdown          ? TimelineReport::toMarkdown
        : options.format == Options::Html              ? TimelineReport::toHtml
                                                       : TimelineReport::toText;
    if (!printResult(write(found->timeline)))
        return failToPrint();
    return found->shortfall.isEmpty() ? ExitDone : fail(found->shortfall, ExitIncomplete);
}
}
