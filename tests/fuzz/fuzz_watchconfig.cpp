#include "models/service/watchconfig.h"

using namespace groupscope;

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    const WatchConfig::Surroundings anything {[](const QString&) { return u"http://localhost/"_s; },
                                              [](const QString&) { return QByteArray("http://localhost/"); }};
    const QByteArray bytes(data, qsizetype(size));
    const QByteArray cluster = "[[cluster]]\nname='a'\nbootstrap-servers='b:1'\n";
    for (const char* table :
         {"", "[[rule]]\n", "[[destination]]\nname='d'\n", "[[snooze]]\n", "[cluster.settings]\n"}) {
        if (const auto config = WatchConfig::parse(cluster + table + bytes, u"watch.toml"_s, anything))
            std::ignore = WatchConfig::parse(config->exported(), u"watch.toml"_s, anything);
    }
    std::ignore = ListenAddress::parse(QString::fromUtf8(bytes));
    std::ignore = WebhookAccess::fromText(QString::fromUtf8(bytes));
    return 0;
}
