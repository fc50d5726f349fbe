#include "models/system/process.h"

#include <QProcess>

#include <windows.h>

namespace groupscope {
void loadNothingFromCurrentFolder()
{
    SetDllDirectoryW(L"");
    qputenv("NoDefaultCurrentDirectoryInExePath", "1");
}

/// Windows ends the members of this job when its one handle closes, which is when this program ends.
void endWithThisProgram(QProcess& child)
{
    static const HANDLE job = [] {
        const HANDLE made = CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits {};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
        return made;
    }();
    if (const HANDLE process = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, DWORD(child.processId()))) {
        AssignProcessToJobObject(job, process);
        CloseHandle(process);
    }
}

void trimHeap() { }

void keepHeapSmall() { }
}
