#include "describe.h"

#include "console.h"
#include "models/analysis/figures.h"
#include "models/export/description.h"
#include "models/history/history.h"
#include "models/profiles/profilestore.h"
#include "sources.h"

#include <QEventLoop>
#include <QSettings>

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
    QObject::connect(&source, &Source::updated, &loop, [&](const Update& update) {
        if (std::exchange(round.clusterId, update.clusterId) != update.clusterId)
            round.history = History();
        round.history.add(update);
    });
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
    QSettings settings;
    const ProfileStore store(settings);
    const auto profile = chosenProfile(options, store);
    if (!profile)
        return fail(profile.error());
    const bool isNamed = !options.groups.isEmpty();
    const auto source = makeSource(*profile, {.timeout = options.timeout, .once = true, .onlyNamedGroups = isNamed});
    Hints hints;
    hints.namedGroups = {options.groups.begin(), options.groups.end()};
    const Round round = readOneRound(*source, hints);
    if (round.status.state == SourceStatus::Disconnected)
        return fail(round.status.problem);

    Description description;
    description.takenAt = source->now();
    description.clusterId = round.clusterId;
    description.listedAll = isNamed || round.status.listedAll;
    QStringList ids = isNamed ? options.groups : round.history.groups().keys();
    std::ranges::sort(ids, naturalLess);
    for (const QString& id : std::as_const(ids)) {
        const GroupPast past = round.history.group(id, Time::max());
        if (past.empty() || past.back().reading->isGone()) {
            if (isNamed)
                return fail(Options::tr("There is no group '%1' on this cluster.").arg(id));
            continue;
        }
        GroupLag group = analyseGroup(past.back().reading, nullptr, options.topic);
        // A group whose commits cannot be read may well have some on the topic.
        if (options.topic.isEmpty() || !group.rows.isEmpty() || group.reading->commitsFault != Fault::None)
            description.groups.append(std::move(group));
    }

    const QByteArray text = options.format == Options::Json ? description.toJson()
        : options.format == Options::Csv                    ? description.toCsv()
                                                            : description.toTable();
    if (!printResult(text))
        return fail(Options::tr("The result could not be written: %1.").arg(qt_error_string()));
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
