#pragma once

#include <QHash>
#include <QObject>

#include <functional>
#include <optional>

/// Secrets by name: in the system's keychain, and where there is none, in memory until the program ends.
class SecretStore : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// `done` runs later, unless `context` is gone by then. It gets nothing if there is no such secret.
    void read(const QString& name, QObject* context, const std::function<void(std::optional<QString>)>& done);
    /// An empty secret deletes it. `done` is told whether the keychain took the change.
    void write(const QString& name, const QString& secret, QObject* context, const std::function<void(bool)>& done);

private:
    QHash<QString, QString> m_remembered;
};
