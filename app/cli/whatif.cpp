#include "subcommands.h"

#include "console.h"
#include "models/export/whatifreport.h"
#include "models/items/whatifmodel.h"
#include "models/messages/keysampling.h"
#include "models/wording/whatiftext.h"
#include "models/workspace/workspace.h"
#include "sources.h"
#include "waiting.h"

namespace groupscope {
namespace {
// Write rates take a few readings, and a pace a few commits. What has none by then is left unknown.
constexpr Duration RatesAwaitedFor = 6s;
constexpr Duration PacesAwaitedFor = 20s;

bool isMeasured(const WhatIfBasis& basis, Duration waited)
{
    const int maturity = basis.maturity();
    if (maturity == 0)
        return waited > RatesAwaitedFor;
    const bool isAtWork = !basis.lag.members.isEmpty() && !basis.stalled && !basis.hottest().isEmpty();
    // A time is predicted from a full pace, so that is measured for longer.
    return !isAtWork || waited > PacesAwaitedFor
        || maturity >= (std::ranges::any_of(basis.paces, &MemberPace::isSaturated) ? 3 : 2);
}

std::expected<WhatIfQuestion, QString> questionOf(const Options& options, const WhatIfBasis& basis)
{
    const std::optional<Assignor> assignor = options.assignor ? options.assignor : basis.assignor();
    if (!assignor)
        return std::unexpected(
            Options::tr("The group's own assignor, '%1', cannot be computed. Choose one with --assignor.")
                .arg(basis.lag.reading->assignor));
    WhatIfQuestion question {*assignor, options.members.value_or(int(basis.lag.reading->members.size()))};
    question.within = options.within.value_or(question.within);
    const TopicSizes sizes = basis.topics();
    const QString topic = options.topic.isEmpty() && sizes.size() == 1 ? sizes.firstKey() : options.topic;
    if (!options.partitions)
        return question;
    if (!sizes.contains(topic))
        return std::unexpected(
            Options::tr("Name one of the group's topics with --topic: %1.").arg(sizes.keys().join(", "_L1)));
    if (*options.partitions < sizes[topic])
        return std::unexpected(Options::tr("%1 has %2 partitions, and a topic cannot lose any.")
                                   .arg(topic, QString::number(sizes[topic])));
    if (*options.partitions > sizes[topic])
        question.grown.insert(topic, *options.partitions);
    return question;
}
}

int runWhatIf(const Options& options)
{
    const auto loaded = loadGroup(options);
    if (!loaded)
        return fail(loaded.error());
    Workspace& workspace = **loaded;
    const QString id = options.groups.first();

    const Duration began = uptime();
    waitUntil(workspace, [&] {
        if (workspace.isRecording() || !workspace.groups().contains(id))
            return true;
        const WhatIfBasis basis = whatIfBasis(workspace, id);
        const Duration waited = uptime() - began;
        if (options.observe && waited < *options.observe)
            return false;
        return basis.lag.reading->isRebalancing() ? waited > options.timeout : isMeasured(basis, waited);
    });
    if (!workspace.groups().contains(id))
        return fail(noSuchGroup(id));

    WhatIfBasis basis = whatIfBasis(workspace, id);
    if (options.samplesKeys) {
        const auto reader = MessageReader::open(workspace.source().recordLog(), workspace.editor());
        const auto samples = reader ? sampleKeys(**reader, basis.hottest()) : std::unexpected(reader.error());
        if (!samples)
            return fail(samples.error());
        basis.keys = *samples;
    }
    const auto question = questionOf(options, basis);
    if (!question)
        return fail(question.error());
    const auto result = WhatIf::answer(basis, *question);
    if (!result)
        return fail(WhatIfText::refusal(result.error(), basis));
    const auto report = options.format == Options::Json ? WhatIfReport::toJson : WhatIfReport::toTable;
    if (!printResult(report(*result, CatchUpForecast::of(basis, *question, *result), basis.keys.values())))
        return failToPrint();
    for (const QString& note : options.format == Options::Json ? WhatIfText::notes(*result) : QStringList())
        printProblem(note);
    return ExitDone;
}
}
