#pragma once

#include "models/base/threads.h"
#include "models/cluster/clustereditor.h"

#include <QCoreApplication>
#include <QPointer>

/// Connects and runs `work` off the main thread. `done` then runs on it, unless `context` is gone.
template<typename Value>
void runEditorJob(const EditorOpener& open, QObject* context,
                  const std::function<ClusterEditor::Result<Value>(ClusterEditor&)>& work,
                  const std::function<void(const ClusterEditor::Result<Value>&)>& done)
{
    runInBackground([open, work, done, guard = std::make_shared<QPointer<QObject>>(context)] {
        const auto editor = open();
        const ClusterEditor::Result<Value> result = editor ? work(**editor) : std::unexpected(editor.error());
        QMetaObject::invokeMethod(QCoreApplication::instance(), [guard, done, result] {
            if (*guard)
                done(result);
        });
    });
}
