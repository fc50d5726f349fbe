#include "console.h"

#include "models/base/filewriting.h"
#include "models/base/logging.h"
#include "models/export/texttable.h"

#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

namespace groupscope {
namespace {
QString printingProblem;
bool showsProgress = false;

void printLine(const QString& text)
{
    if (showsProgress)
        printProgress({});
    std::fprintf(stderr, "groupscope: %s\n", printable(text).toUtf8().constData());
}
}

void prepareOutput()
{
    // A write past "ulimit -f" then fails and is reported, as one on a full disk is.
    std::signal(SIGXFSZ, SIG_IGN);
    // The next file or socket would take the number of a closed stream, and be printed to.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    }
}

bool printResult(const QByteArray& text)
{
    const bool isPrinted = std::fwrite(text.constData(), 1, size_t(text.size()), stdout) == size_t(text.size())
        && std::fflush(stdout) == 0;
    if (!isPrinted)
        printingProblem = qt_error_string();
    return isPrinted;
}

int finishOutput(int status)
{
    const auto synced = syncToDisk(STDOUT_FILENO);
    if (synced || !printingProblem.isEmpty())
        return status;
    printingProblem = synced.error();
    return failToPrint();
}

void printProblem(const QString& text)
{
    qCWarning(appLog).noquote() << text;
    printLine(text);
}

void printNews(const QString& text)
{
    qCInfo(appLog).noquote() << text;
    printLine(text);
}

void printProgress(const QString& text)
{
    showsProgress = !text.isEmpty();
    // A line that wrapped could not be written over, so wrapping is off meanwhile.
    if (isatty(STDERR_FILENO) != 0)
        std::fprintf(stderr, "\r\033[K\033[?7l%s\033[?7h", printable(text).toUtf8().constData());
}

int fail(const QString& text, ExitStatus status)
{
    printProblem(text);
    return status;
}

QString printingFailure()
{
    return Options::tr("The result could not be written: %1.").arg(printingProblem);
}

int failToPrint()
{
    return fail(printingFailure());
}

QString askForSecret(const QString& prompt)
{
    if (isatty(STDIN_FILENO) == 0)
        return {};
    return QString::fromLocal8Bit(getpass(printable(prompt).toLocal8Bit().constData()));
}
}
