#include "app/cli/changeoffsets.h"
#include "app/cli/console.h"
#include "app/cli/describe.h"
#include "app/cli/language.h"
#include "app/cli/rebalances.h"
#include "app/cli/record.h"
#include "app/cli/testconnection.h"
#include "app/cli/whatif.h"
#include "models/base/settingsfile.h"
#include "window.h"

#include <cstdlib>

using namespace Qt::StringLiterals;

namespace {
std::expected<Options, QString> readOptions(int argc, char** argv)
{
    // Help needs an application object, but must not need a display.
    const QCoreApplication application(argc, argv);
    useLanguage({});
    return Options::parse(QCoreApplication::arguments());
}
}

int main(int argc, char** argv)
{
    prepareOutput();
    QSettings::setDefaultFormat(settingsFormat());
    QCoreApplication::setOrganizationName(u"groupscope"_s);
    QCoreApplication::setApplicationName(u"groupscope"_s);
    const auto options = readOptions(argc, argv);
    if (!options)
        return fail(Options::tr("%1 See groupscope --help.").arg(options.error()), ExitUsage);
    if (options->command == Options::PrintText)
        return printResult(options->text.toUtf8()) ? finishOutput(ExitDone) : failToPrint();

    // The options are ours alone: Qt would take a group named "-style" for one of its own.
    int ownArgc = 1;
    const std::unique_ptr<QCoreApplication> application = options->command == Options::Window
        ? makeWindowApplication(ownArgc, argv, *options)
        : std::make_unique<QCoreApplication>(ownArgc, argv);
    useLanguage(options->language);
    const int status = std::array {runWindow, runDescribe,       runRebalances,   runRecord,
                                   runWhatIf, runTestConnection, runResetOffsets, runUndo}
                           .at(options->command)(*options);
    // A polling thread may be stuck on a dead broker until its timeout, and has nothing to save.
    std::quick_exit(finishOutput(status));
}
