#include "models/connection/addressmap.h"
#include "models/connection/profile.h"

using namespace groupscope;

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    const QString text = QString::fromUtf8(data, qsizetype(size));
    const auto servers = parseBootstrapServers(text);
    if (servers && parseBootstrapServers(*servers) != servers)
        qFatal("a checked list changes when checked again");
    if (const auto map = AddressMap::parse(text); map && map->localFor({QStringLiteral("host"), 9092}).port <= 0)
        qFatal("a map leads to no port");
    return 0;
}
