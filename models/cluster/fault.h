#pragma once

#include <QtGlobal>

namespace groupscope {
/// Why a value could not be read.
enum class Fault : quint8 { None, Offline, NoAnswer, NotAuthorised, Missing, Failed, Forgotten };
}
