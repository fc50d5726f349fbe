#include "waiting.h"

#include <QEventLoop>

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
    const std::optional<LogStatus> status = workspace.logStatus(groupId);
    return workspace.isRecording() || (status && !status->isBusy() && status->state != LogStatus::Stored);
}
