#include "models/profiles/properties.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    for (const Property& property : PropertiesFile::parse({data, qsizetype(size)}).value_or(QList<Property>())) {
        const bool reachesShell = property.key == u"sasl.kerberos.principal"
            && std::ranges::any_of(property.value, [](QChar c) { return QStringView(u"$`\"';|&<>\\\n").contains(c); });
        if (reachesShell || property.key == u"plugin.library.paths" || property.value.contains(QChar::Null))
            qFatal("a dangerous setting was accepted");
    }
    return 0;
}
