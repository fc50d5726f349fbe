#include "models/profiles/profile.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    const auto servers = parseBootstrapServers(QString::fromUtf8(data, qsizetype(size)));
    if (servers && parseBootstrapServers(*servers) != servers)
        qFatal("a checked list changes when checked again");
    return 0;
}
