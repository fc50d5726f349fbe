#include "subcommands.h"

#include "console.h"
#include "models/wording/figures.h"
#include "sources.h"
#include "waiting.h"

namespace groupscope {
namespace {
/// Knows since when each group has met the conditions.
class Gate
{
    Q_DECLARE_TR_FUNCTIONS(Gate)

public:
    Gate(const Workspace& workspace, const Options& options)
        : m_workspace(workspace)
        , m_options(options)
    {
    }

    /// A sentence for each group that is still waited for.
    QStringList unmet()
    {
        QStringList sentences;
        for (const QString& id : m_options.groups) {
            if (const QString why = unmetBy(id); !why.isEmpty())
                sentences.append(tr("%1: %2").arg(id, why));
        }
        return sentences;
    }

private:
    struct Holding
    {
        Time lastReadAt;
        Duration since; ///< An uptime, since the clock may be set meanwhile.
        Duration lasted {};
    };

    QString unmetBy(const QString& id)
    {
        const SourceStatus& status = m_workspace.status();
        const GroupSummaryPtr group = m_workspace.groupInFull(id);
        QString why = status.state == SourceStatus::Disconnected ? status.problem
            : group                 ? m_options.conditions.unmetBy(*group, m_workspace.liveNow())
            : status.roundsDone > 0 ? noSuchGroup(id)
                                    : tr("It has not been read yet.");
        if (!why.isEmpty()) {
            m_holding.erase(id);
            return why;
        }
        Holding& holding = m_holding.try_emplace(id, group->seenAt, uptime()).first->second;
        if (std::exchange(holding.lastReadAt, group->seenAt) != group->seenAt)
            holding.lasted = uptime() - holding.since;
        return holding.lasted >= m_options.holdFor
            ? QString()
            : tr("The conditions have held for only %1 of %2.")
                  .arg(Figures::span(holding.lasted), Figures::span(m_options.holdFor));
    }

    const Workspace& m_workspace;
    const Options& m_options;
    std::map<QString, Holding> m_holding;
};
}

int runWait(const Options& options)
{
    auto source = openSource(options,
                             {.timeout = options.timeout,
                              .interval = PollInterval::Open,
                              .onlyNamedGroups = true,
                              .findsEveryNextRecord = true});
    if (!source)
        return fail(source.error());
    Workspace workspace(std::move(*source));
    Hints hints;
    hints.namedGroups = hints.visibleGroups = {options.groups.begin(), options.groups.end()};
    workspace.watchList().watch(QCoreApplication::instance(), hints);
    workspace.start();

    const Duration began = uptime();
    const auto hasBeenRead = [&workspace] { return workspace.status().roundsDone > 0; };
    const auto cannotConnect = [&] { return !hasBeenRead() && workspace.status().state == SourceStatus::Disconnected; };
    Gate gate(workspace, options);
    QStringList unmet;
    QSet<QString> reportedMissing;
    waitUntil(workspace, [&] {
        unmet = gate.unmet();
        // A deploy may be about to create it, but a mistyped name must not wait in silence.
        for (const QString& id : hasBeenRead() ? hints.namedGroups - reportedMissing : QSet<QString>()) {
            reportedMissing.insert(id);
            if (!workspace.groups().contains(id))
                printProblem(Options::tr("%1 Waiting for it.").arg(noSuchGroup(id)));
        }
        const Duration waited = uptime() - began;
        printProgress(Options::tr("Waited %1. %2").arg(Figures::span(waited), unmet.join(u' ')));
        // A limit of no time still gets one reading.
        return unmet.isEmpty() || cannotConnect()
            || (options.limit && waited >= *options.limit && (hasBeenRead() || options.limit > 0s));
    });
    printProgress({});
    if (cannotConnect())
        return fail(workspace.status().problem);
    std::ranges::for_each(unmet, printProblem);
    return unmet.isEmpty() ? ExitDone : ExitNotMet;
}
}
