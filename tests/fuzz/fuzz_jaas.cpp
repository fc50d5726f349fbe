#include "models/connection/javaconfig/javasettings.h"

using namespace groupscope;

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    const QString text = QString::fromUtf8(data, qsizetype(size));
    if (const auto entry = JaasEntry::parse(text); entry && (entry->module.isEmpty() || !text.contains(u';')))
        qFatal("an unfinished login was accepted");
    std::ignore = JavaSettings::translate(QStringLiteral("sasl.jaas.config"), text);
    std::ignore = JavaSettings::resolve(text, {});
    return 0;
}
