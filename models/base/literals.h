#pragma once

#include <QString>

#include <chrono>

namespace groupscope {
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
}
