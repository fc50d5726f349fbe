#include "models/connection/javaconfig/propertiesfile.h"

using namespace groupscope;

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    const QByteArray bytes(data, qsizetype(size));
    std::ignore = parseJavaProperties(QString::fromLatin1(bytes));
    // A provider would read whichever file the input names.
    const auto file = bytes.contains('$') ? PropertiesFile::Result() : PropertiesFile::parse(bytes);
    const Settings settings = file ? file->settings : Settings();
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        const bool reachesProgram = (key == Key::KerberosPrincipal || key == Key::Ssh || key == Key::AwsProfile)
            && (value.startsWith(u'-')
                || std::ranges::any_of(value, [](QChar c) { return QStringView(u"$`\"';|&<>\\\n").contains(c); }));
        if (reachesProgram || key == u"plugin.library.paths" || value.contains(QChar::Null))
            qFatal("a dangerous setting was accepted");
    }
    return 0;
}
