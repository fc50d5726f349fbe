#pragma once

#include "message.h"

namespace groupscope {
/// Marks the messages from `commit` on that are unlike those before it, which the group has handled. With too few
/// before it, they are compared with each other. False if there are too few for that too.
bool markSuspects(QList<Message>& messages, qint64 commit);
}
