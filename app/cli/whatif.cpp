#include "subcommands.h"

#include "console.h"
#include "models/export/whatifreport.h"
#include "models/items/whatifmodel.h"
#include "models/wording/whatiftext.h"
#include "models/workspace/workspace.h"
#include "sources.h"
#include "waiting.h"

namespace groupscope {
namespace {
// Write rates take a few readings; a partition that has none by then is left unknown.
constexpr Duration RatesAwaitedFor = 6s;

bool isMeasured(const WhatIfBasis& basis)
{
    return std::ranges::all_of(basis.topics().keys(), [&basis](const QString& topic) {
        return basis.writeRates.contains(topic) && !basis.writeRates[topic].contains(std::nullopt);
    });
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
        return basis.lag.reading->isRebalancing() ? waited > options.timeout
                                                  : isMeasured(basis) || waited > RatesAwaitedFor;
    });
    if (!workspace.groups().contains(id))
        return fail(noSuchGroup(id));

    const WhatIfBasis basis = whatIfBasis(workspace, id);
    const std::optional<Assignor> assignor = options.assignor ? options.assignor : basis.assignor();
    if (!assignor)
        return fail(Options::tr("The group's own assignor, '%1', cannot be computed. Choose one with --assignor.")
                        .arg(basis.lag.reading->assignor));
    const auto result
        = WhatIf::answer(basis, {*assignor, options.members.value_or(int(basis.lag.reading->members.size()))});
    if (!result)
        return fail(WhatIfText::refusal(result.error(), basis));
    if (!printResult(options.format == Options::Json ? WhatIfReport::toJson(*result) : WhatIfReport::toTable(*result)))
        return failToPrint();
    for (const QString& note : options.format == Options::Json ? WhatIfText::notes(*result) : QStringList())
        printProblem(note);
    return ExitDone;
}
}
