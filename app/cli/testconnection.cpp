#include "subcommands.h"

#include "console.h"
#include "models/export/texttable.h"
#include "sources.h"

#include <QEventLoop>

namespace groupscope {
int runTestConnection(const Options& options)
{
    const auto source = openSource(options, {.timeout = options.timeout});
    if (!source)
        return fail(source.error());
    CheckReport report;
    QEventLoop loop;
    QObject::connect(source->get(), &Source::checked, &loop, [&](const CheckReport& result) {
        report = result;
        loop.quit();
    });
    (*source)->check();
    loop.exec();

    const std::array outcomes {Options::tr("ok"), Options::tr("limited"), Options::tr("FAILED")};
    QList<QStringList> rows;
    for (const CheckStep& step : std::as_const(report.steps)) {
        rows.append({outcomes.at(step.outcome), step.title, step.text});
        if (!step.cure.isEmpty())
            rows.append({{}, {}, step.cure});
    }
    if (!printResult(textTable(rows).toUtf8()))
        return failToPrint();
    return report.hasFailed() ? ExitFailed : ExitDone;
}
}
