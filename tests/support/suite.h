#pragma once

#include "models/cluster/readings.h"

#include <QTest>

namespace groupscope {
/// Several test classes share one program, which runs those named on its command line, or all.
/// "TestLag:rows" runs one function.
int registerTest(const char* name, int order, QObject* (*create)());

#define REGISTER_TEST_AT(Class, order)                                                                                 \
    static const int registered##Class = registerTest(#Class, order, []() -> QObject* { return new (Class); })
#define REGISTER_TEST(Class) REGISTER_TEST_AT(Class, 0)
}

namespace QTest {
template<>
inline char* toString(const groupscope::Count& count)
{
    return count ? toString(*count) : qstrdup("unknown");
}
}
