#pragma once

#include <QStringView>

namespace groupscope {
/// Orders "orders-2" before "orders-10", and ignores case unless nothing else differs.
bool naturalLess(QStringView a, QStringView b);
}
