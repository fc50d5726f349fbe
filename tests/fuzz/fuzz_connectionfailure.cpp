#include "models/kafka/client/connectionfailure.h"

using namespace groupscope;

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    const std::optional<ConnectionFailure> failure = ConnectionFailure::parse(QString::fromUtf8(data, qsizetype(size)));
    if (failure && !failure->sentence().contains(failure->address))
        qFatal("the sentence does not name the address");
    return 0;
}
