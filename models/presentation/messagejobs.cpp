#include "messagejobs.h"

namespace groupscope {
MessageJobs::MessageJobs(const Source& source)
    : m_shared(std::make_shared<Shared>(source.recordLog(), source.editor()))
{
}

/// Closing a client waits for its threads.
MessageJobs::~MessageJobs()
{
    stop();
    runInBackground([shared = m_shared] {
        const std::scoped_lock lock(shared->mutex);
        shared->reader.reset();
    });
}

MessageJobs::Result<MessageReader*> MessageJobs::Shared::connect()
{
    if (!reader) {
        auto opened = MessageReader::open(openLog, openCluster);
        if (!opened)
            return std::unexpected(opened.error());
        reader = std::move(*opened);
    }
    return reader.get();
}

std::function<void(int, qint64)> MessageJobs::reporter()
{
    return [self = std::make_shared<QPointer<MessageJobs>>(this), job = m_job + 1](int percent, qint64 found) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [=] {
            if (*self && (*self)->m_job == job)
                emit(*self)->progressed(percent, found);
        });
    };
}
}
