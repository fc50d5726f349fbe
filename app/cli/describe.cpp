#include "subcommands.h"

#include "console.h"
#include "models/analysis/rebalances/readingat.h"
#include "models/base/naturalorder.h"
#include "models/cluster/pollinterval.h"
#include "models/export/description.h"
#include "models/history/history.h"
#include "models/wording/figures.h"
#include "models/workspace/workspace.h"
#include "sources.h"
#include "waiting.h"

#include <QEventLoop>

namespace groupscope {
namespace {
struct Round
{
    History history; ///< Only where a time was asked for.
    QHash<QString, ReadingSpan<GroupReading>> newest;
    QString clusterId;
    SourceStatus status;
};

Round readOneRound(Source& source, const Hints& hints, bool keepsHistory)
{
    Round round;
    QEventLoop loop;
    const auto isOver
        = [&round] { return round.status.roundsDone > 0 || round.status.state == SourceStatus::Disconnected; };
    const auto take = [&round, keepsHistory](const HistorySlice& past) {
        if (round.clusterId != past.clusterId)
            round = {History(), {}, past.clusterId, round.status};
        if (keepsHistory)
            round.history.add(past);
        for (const ReadingSpan<GroupReading>& group : past.groups) {
            if (ReadingSpan<GroupReading>& newest = round.newest[group.reading->id]; group.from >= newest.from)
                newest = group;
        }
    };
    QObject::connect(&source, &Source::loaded, &loop, take);
    QObject::connect(&source, &Source::updated, &loop, [&take](const Update& update) { take(update.toSlice()); });
    QObject::connect(&source, &Source::statusChanged, &loop, [&](const SourceStatus& status) {
        round.status = status;
        if (isOver())
            loop.quit();
    });
    source.watch(hints);
    source.start();
    if (!isOver())
        loop.exec();
    return round;
}

/// Null if the group did not exist then, or nothing says.
GroupReadingPtr readingAt(const History& history, const QString& id, Time at)
{
    return readingAt(history.group(id, Time::max()), RebalanceHistory(history.events().value(id)), at).best();
}

/// What it last said of a group that no longer answers must not pass for the present.
GroupReadingPtr unanswered(GroupReading reading, Time since)
{
    reading.commitsFault = Fault::NoAnswer;
    reading.membersKnown = false;
    reading.members.clear();
    reading.state = GroupState::Unknown;
    reading.error = Options::tr("No answer since %1.").arg(isoText(since));
    for (GroupTopic& topic : reading.topics)
        topic.commits.fill(Commit(Fault::NoAnswer));
    return std::make_shared<const GroupReading>(std::move(reading));
}

/// Watches for the time given, and then reads every group once more. Returns when that last round was asked for.
Time observe(Workspace& workspace, Hints hints, const Options& options)
{
    const auto isLost = [&workspace] { return workspace.status().state == SourceStatus::Disconnected; };
    const Time end = workspace.liveNow() + options.observe.value_or(0s);
    hints.openGroups = hints.pastGroups = hints.namedGroups;
    workspace.watchList().watch(QCoreApplication::instance(), hints);
    workspace.start();
    waitUntil(workspace, [&] { return isLost() || workspace.status().roundsDone > 0; });
    if (workspace.isRecording() || workspace.status().roundsDone == 0)
        return {};
    // A verdict can depend on habits that only the offsets log shows.
    const auto isLoading
        = [&workspace](const QString& id) { return workspace.groups().contains(id) && !hasLoadedPast(workspace, id); };
    waitUntil(workspace, [&] {
        const bool waits = !isLost() && std::ranges::any_of(options.groups, isLoading);
        return workspace.liveNow() >= end + (waits ? options.timeout : 0s);
    });
    const Time asked = workspace.liveNow();
    hints.wantsFinalRound = true;
    workspace.watchList().watch(QCoreApplication::instance(), hints);
    waitUntil(workspace, [&] {
        return workspace.status().isFinalRoundDone
            || workspace.liveNow() - std::max(asked, workspace.lastReadAt().value_or(asked)) > options.timeout;
    });
    return asked;
}

using Described = std::expected<std::pair<Description, SourceStatus>, QString>;

/// `find` gives no reading for a group that did not exist at the time.
Described describeGroups(const Options& options, const Round& round, const History& history, Time now,
                         const std::function<Description::Group(const QString&)>& find)
{
    if (round.status.state == SourceStatus::Disconnected)
        return std::unexpected(round.status.problem);
    if (options.at && (options.at > now || options.at < history.beginning()))
        return std::unexpected(Options::tr("--at must lie between %1 and %2.")
                                   .arg(isoText(history.beginning().value_or(now)), isoText(now)));
    const bool isNamed = !options.groups.isEmpty();
    Description description;
    description.takenAt = options.at.value_or(now);
    description.clusterId = round.clusterId;
    description.onlyTopic = options.topic;
    description.listedAll = isNamed || round.status.listedAll;
    QStringList ids = isNamed        ? options.groups
        : history.groups().isEmpty() ? round.newest.keys()
                                     : history.groups().keys();
    std::ranges::sort(ids, naturalLess);
    for (const QString& id : std::as_const(ids)) {
        Description::Group group = find(id);
        if (!group.reading && isNamed)
            return std::unexpected(options.at ? Options::tr("Nothing is known of group '%1' at that time.").arg(id)
                                              : noSuchGroup(id));
        // A group whose commits cannot be read may well have some on the topic.
        if (group.reading
            && (options.topic.isEmpty() || group.reading->topic(options.topic)
                || group.reading->commitsFault != Fault::None))
            description.groups.append(std::move(group));
    }
    return std::pair(description, round.status);
}

Described describeOnce(Source& source, const Hints& hints, const Options& options)
{
    const Round round = readOneRound(source, hints, options.at.has_value());
    return describeGroups(options, round, round.history, source.now(), [&](const QString& id) {
        const GroupReadingPtr reading
            = options.at ? readingAt(round.history, id, *options.at) : round.newest.value(id).reading;
        return Description::Group {reading && !reading->isGone() ? reading : nullptr};
    });
}

Described describeOverTime(std::unique_ptr<Source> source, const Hints& hints, const Options& options)
{
    Workspace workspace(std::move(source));
    workspace.setPolicies(chosenPolicies(options));
    const Time asked = observe(workspace, hints, options);
    return describeGroups(
        options, {History(), {}, workspace.clusterId(), workspace.status()}, workspace.history(), workspace.liveNow(),
        [&](const QString& id) -> Description::Group {
            GroupSummaryPtr summary
                = options.at ? workspace.summariser().pastGroup(id, *options.at) : workspace.groupInFull(id);
            if (!summary || (options.at && !readingAt(workspace.history(), id, *options.at)))
                return {};
            if (summary->seenAt < asked - PollInterval::Live && !options.at) {
                const std::array only {
                    ReadingSpan<GroupReading> {unanswered(*summary->lag.reading, summary->seenAt), asked, asked}};
                summary = std::make_shared<const GroupSummary>(summariseGroup({only, std::array<Sample, 1> {}, asked}));
            }
            GroupLag lag = analyseGroup(summary->lag.reading, nullptr, options.topic);
            addWaits(lag, workspace.history().group(id, summary->seenAt), summary->seenAt, summary->commitsOneShort);
            return {lag.reading,
                    std::make_shared<const Description::Diagnosis>(summary, workspace.summariser().findings(*summary),
                                                                   lag)};
        });
}
}

int runDescribe(const Options& options)
{
    const bool isOverTime = options.observe || !options.recording.isEmpty();
    auto source = openSource(options,
                             {.timeout = options.timeout,
                              .once = !isOverTime,
                              .onlyNamedGroups = !options.groups.isEmpty(),
                              .readsSizes = isOverTime || options.format == Options::Json,
                              .findsEveryNextRecord = true});
    if (!source)
        return fail(source.error());
    Hints hints;
    hints.namedGroups = {options.groups.begin(), options.groups.end()};
    const Described described
        = isOverTime ? describeOverTime(std::move(*source), hints, options) : describeOnce(**source, hints, options);
    if (!described)
        return fail(described.error());
    const auto& [description, status] = *described;
    bool isPrinted = true;
    const auto print = [&isPrinted](const QByteArray& text) { isPrinted = isPrinted && printResult(text); };
    const Description::Format format = options.format == Options::Json ? Description::Json
        : options.format == Options::Csv                               ? Description::Csv
                                                                       : Description::Table;
    const qsizetype incomplete
        = options.isSummary ? description.writeSummary(format, print) : description.write(format, print);
    if (!isPrinted)
        return failToPrint();
    if (description.groups.isEmpty() && description.listedAll) {
        printProblem(
            options.topic.isEmpty()
                ? Options::tr(
                      "No groups are listed. If you expect some, your login may lack the right to describe them.")
                : Options::tr("No group reads topic '%1'.").arg(options.topic));
    }
    const bool isComplete = description.listedAll && incomplete == 0;
    if (!isComplete && !status.problem.isEmpty())
        printProblem(status.problem);
    if (incomplete > 0)
        printProblem(Options::tr("%Ln groups could not be read in full.", nullptr, int(incomplete)));
    return isComplete ? ExitDone : ExitIncomplete;
}
}
