#include "console.h"

#include "models/export/texttable.h"

#include <cstdio>
#include <unistd.h>

bool printResult(const QByteArray& text)
{
    return std::fwrite(text.constData(), 1, size_t(text.size()), stdout) == size_t(text.size())
        && std::fflush(stdout) == 0;
}

void printProblem(const QString& text)
{
    std::fprintf(stderr, "groupscope: %s\n", printable(text).toUtf8().constData());
}

int fail(const QString& text, ExitStatus status)
{
    printProblem(text);
    return status;
}

int failToPrint()
{
    return fail(Options::tr("The result could not be written: %1.").arg(qt_error_string()));
}

QString askForSecret(const QString& prompt)
{
    if (isatty(STDIN_FILENO) == 0)
        return {};
    return QString::fromLocal8Bit(getpass(printable(prompt).toLocal8Bit().constData()));
}
