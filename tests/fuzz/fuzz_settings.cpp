#include "models/cluster/initext.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    const QVariantMap settings = IniText::parse(QByteArray(data, qsizetype(size)));
    if (IniText::parse(IniText::write(settings)) != settings)
        qFatal("saved settings read back as others");
    return 0;
}
