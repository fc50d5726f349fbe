#include "describe.h"

#include "console.h"
#include "models/analysis/figures.h"
#include "models/analysis/recollection.h"
#include "models/export/description.h"
#include "models/history/history.h"
#include "sources.h"

#include <QEventLoop>

namespace {
struct Round
{
    History history;
    QString clusterId;
    SourceStatus status;
};

Round readOneRound(Source& source, const Hints& hints)
{
    Round round;
    QEventLoop loop;
    const auto isOver
        = [&round] { return round.status.roundsDone > 0 || round.status.state == SourceStatus::Disconnected; };
    const auto take = [&round](const Past& past) {
        if (std::exchange(round.clusterId, past.clusterId) != past.clusterId)
            round.history = History();
        round.history.add(past);
    };
    QObject::connect(&source, &Source::recalled, &loop, take);
    QObject::connect(&source, &Source::updated, &loop, [&take](const Update& update) { take(update.toPast()); });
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
GroupReadingPtr readingAt(const History& history, const QString& id, std::optional<Time> at)
{
    if (at)
        return recollect(history.group(id, Time::max()), Chronicle(history.events().value(id)), *at).best();
    const GroupPast past = history.group(id, Time::max());
    return past.empty() || past.back().reading->isGone() ? nullptr : past.back().reading;
}

void explainGaps(const Description& description, const SourceStatus& status)
{
    if (!description.isComplete() && !status.problem.isEmpty())
        printProblem(status.problem);
    if (const auto count = std::ranges::count(description.groups, false, &GroupLag::isComplete); count > 0)
        printProblem(Figures::counted(count, Options::tr("%1 group could not be read in full."),
                                      Options::tr("%1 groups could not be read in full.")));
}
}

int runDescribe(const Options& options)
{
    const bool isNamed = !options.groups.isEmpty();
    const auto opened = openSource(options, {.timeout = options.timeout, .once = true, .onlyNamedGroups = isNamed});
    if (!opened)
        return fail(opened.error());
    const std::unique_ptr<Source>& source = *opened;
    Hints hints;
    hints.namedGroups = {options.groups.begin(), options.groups.end()};
    const Round round = readOneRound(*source, hints);
    if (round.status.state == SourceStatus::Disconnected)
        return fail(round.status.problem);

    Description description;
    description.takenAt = options.at.value_or(source->now());
    if (options.at && (options.at > source->now() || options.at < round.history.beginning())) {
        return fail(Options::tr("--at must lie between %1 and %2.")
                        .arg(isoText(round.history.beginning().value_or(source->now())), isoText(source->now())));
    }
    description.clusterId = round.clusterId;
    description.listedAll = isNamed || round.status.listedAll;
    QStringList ids = isNamed ? options.groups : round.history.groups().keys();
    std::ranges::sort(ids, naturalLess);
    for (const QString& id : std::as_const(ids)) {
        const GroupReadingPtr reading = readingAt(round.history, id, options.at);
        if (!reading && isNamed)
            return fail(options.at ? Options::tr("Nothing is known of group '%1' at that time.").arg(id)
                                   : noSuchGroup(id));
        if (!reading)
            continue;
        GroupLag group = analyseGroup(reading, nullptr, options.topic);
        // A group whose commits cannot be read may well have some on the topic.
        if (options.topic.isEmpty() || !group.rows.isEmpty() || group.reading->commitsFault != Fault::None)
            description.groups.append(std::move(group));
    }

    const QByteArray text = options.format == Options::Json ? description.toJson()
        : options.format == Options::Csv                    ? description.toCsv()
                                                            : description.toTable();
    if (!printResult(text))
        return failToPrint();
    if (description.groups.isEmpty() && description.listedAll) {
        printProblem(
            options.topic.isEmpty()
                ? Options::tr(
                      "No groups are listed. If you expect some, your login may lack the right to describe them.")
                : Options::tr("No group reads topic '%1'.").arg(options.topic));
    }
    explainGaps(description, round.status);
    return description.isComplete() ? ExitDone : ExitIncomplete;
}
