#include "models/playground/scenario.h"
#include "models/playground/setupfile.h"

using namespace groupscope;

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    const QByteArray bytes(data, qsizetype(size));
    for (const QByteArray& file :
         {bytes, R"({"groupscopeSetup":1,"stages":2,"actions":[)" + bytes + "{\"do\":\"send\"}]}"}) {
        if (const auto setup = SetupFile::parse(file)) {
            Scenario scene(setup->clusters, setup->actions);
            scene.seek(8s);
            if (!SetupFile::parse(SetupFile::of(scene.clusters()).bytes()))
                qFatal("a saved set-up does not open");
        }
    }
    return 0;
}
