#pragma once

#include <QFile>
#include <QProcess>
#include <QRegularExpression>

#include <ctime>

namespace groupscope {
inline QByteArray procFile(const QProcess& process, const char* name)
{
    QFile file(QStringLiteral("/proc/%1/%2").arg(process.processId()).arg(QLatin1StringView(name)));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Of a running process, so far.
inline double cpuSeconds(const QProcess& process)
{
    const QByteArrayList fields = procFile(process, "stat").split(' ');
    return (fields.value(13).toDouble() + fields.value(14).toDouble()) / 100;
}

inline double threadCpuMilliseconds()
{
    timespec time {};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

inline double peakMegabytes(const QProcess& process)
{
    static const QRegularExpression peak(QStringLiteral(R"(VmHWM:\s*(\d+))"));
    return peak.match(QString::fromLatin1(procFile(process, "status"))).captured(1).toDouble() / 1024;
}
}
