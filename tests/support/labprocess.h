#pragma once

#include <QJsonObject>
#include <QProcess>

namespace groupscope {
/// One run of ./dev kafka that obeys commands. It ends with the application. If it fails, the program does.
class LabProcess : public QProcess
{
public:
    explicit LabProcess(const QStringList& options);
    ~LabProcess() override;

    /// Runs one command of tests/lab/Commands.java; `fields` is the inside of a JSON object.
    QJsonValue run(const char* command, const QString& fields = {}) { return run(command, parseFields(fields)); }
    QJsonValue run(const char* command, QJsonObject fields);
    static QJsonObject parseFields(const QString& fields);
};
}
