#pragma once

#include "models/base/threads.h"
#include "models/cluster/clustereditor.h"

namespace groupscope {
/// Connects and runs `work` off the main thread. `done` then runs on it, unless `context` is gone.
template<typename Value>
void runEditorJob(const EditorOpener& open, QObject* context,
                  const std::function<ClusterEditor::Result<Value>(ClusterEditor&)>& work,
                  const std::function<void(const ClusterEditor::Result<Value>&)>& done)
{
    const auto openAndWork = [open, work] {
        const auto editor = open();
        return editor ? work(**editor) : std::unexpected(editor.error());
    };
    runInBackground(context, openAndWork, done);
}
}
