#pragma once

#include "models/analysis/verdicts/groupsummary.h"

namespace groupscope {
/// How a text or a mark is to look. The theme has a colour for each.
enum class Tone : quint8 { Normal, Muted, Good, Info, Warning, Bad };

inline bool isTrouble(Tone tone)
{
    return tone >= Tone::Warning;
}

inline Tone toneOf(Severity severity)
{
    return std::array {Tone::Muted, Tone::Good, Tone::Info, Tone::Warning, Tone::Bad}.at(size_t(severity));
}
}
