#pragma once

#include "models/workspace/summarycache.h"

namespace groupscope {
/// While it lives, analysis answers only through the event loop, or at most after `patience`, as it does in the window.
class Impatience
{
    Q_DISABLE_COPY_MOVE(Impatience)

public:
    explicit Impatience(Duration patience = 0ms) { SummaryCache::setPatience(patience); }
    ~Impatience() { SummaryCache::setPatience(SummaryCache::Patient); }
};
}
