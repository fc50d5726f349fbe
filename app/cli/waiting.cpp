#include "waiting.h"

#include "sources.h"

#include <QCoreApplication>
#include <QEventLoop>

namespace groupscope {
void waitUntil(const Workspace& workspace, const std::function<bool()>& isDone)
{
    QEventLoop loop;
    for (const auto signal : {&Workspace::changed, &Workspace::ticked}) {
        QObject::connect(&workspace, signal, &loop, [&] {
            if (isDone())
                loop.quit();
        });
    }
    if (!isDone())
        loop.exec();
}

bool hasLoadedPast(const Workspace& workspace, const QString& groupId)
{
    const std::optional<LogStatus> status = workspace.summariser().logStatus(groupId);
    return workspace.isRecording() || (status && !status->isBusy() && status->state != LogStatus::Stored);
}

std::expected<std::unique_ptr<Workspace>, QString> loadGroup(const Options& options)
{
    auto source = openSource(options, {.timeout = options.timeout, .onlyNamedGroups = true, .estimatesLag = false});
    if (!source)
        return std::unexpected(source.error());
    auto opened = std::make_unique<Workspace>(std::move(*source));
    Workspace& workspace = *opened;
    const QString groupId = options.groups.first();
    Hints hints;
    hints.openGroups = {groupId};
    workspace.watchList().watch(QCoreApplication::instance(), hints);
    workspace.start();
    const auto isLost = [&workspace] { return workspace.status().state == SourceStatus::Disconnected; };
    waitUntil(workspace, [&] {
        return isLost()
            || (workspace.status().roundsDone > 0
                && (!workspace.groups().contains(groupId) || hasLoadedPast(workspace, groupId)));
    });
    if (isLost())
        return std::unexpected(workspace.status().problem);
    return opened;
}
}
