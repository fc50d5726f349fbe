#include "models/kafka/client/trouble.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    const std::optional<Trouble> trouble = Trouble::parse(QString::fromUtf8(data, qsizetype(size)));
    if (trouble && !trouble->sentence().contains(trouble->address))
        qFatal("the sentence does not name the address");
    return 0;
}
