#pragma once

#include "codec.h"

#include <QCoreApplication>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <expected>
#include <filesystem>
#include <map>
#include <memory>

namespace groupscope {
/// An open history file or recording, for use on the thread that opened it. After a statement
/// fails the others do nothing, until the failure is taken.
class Database
{
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    static constexpr qint32 ApplicationId = 0x47525053; // "GRPS"
    static constexpr int FormatVersion = 3;

    enum Access : quint8 {
        Read,
        /// Leaves a single file between writes, so that it can be copied while it grows.
        WriteRecording,
        WriteHistory,
        /// Reads a file of an older format that nobody else may have open, and keeps them out.
        Migrate,
        /// A new file that counts only once it is whole, and so needs no journal.
        WriteDraft,
    };

    enum Cause : quint8 { Locked, Damaged, Other };

    /// Writing creates a missing file. A file that is foreign, newer or damaged is refused untouched, and so is
    /// writing to one of an older format.
    static std::expected<std::unique_ptr<Database>, QString> open(const QString& path, Access access,
                                                                  Cause* cause = nullptr);
    /// Of a file that may be opened; 0 if it is missing or empty, or nothing of ours.
    static int formatOf(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// The result is good until the same statement runs again.
    QSqlQuery& run(const char* statement, const QVariantList& values = {});
    /// The first column of the first row.
    QVariant value(const char* statement, const QVariantList& values = {});
    /// All of `work` or none of it. The error is a sentence that names the file.
    std::expected<void, QString> transact(const std::function<void()>& work);
    /// The same for work that only reads, which another writer of a history file does not hold up.
    std::expected<void, QString> read(const std::function<void()>& work);
    QString clusterId() { return value("SELECT value FROM info WHERE key = 'cluster'").toString(); }
    /// A row of the info table; empty if there is none.
    QList<qint64> numbers(const QString& key);
    void setNumbers(const QString& key, const QList<qint64>& numbers);
    void markDamaged();
    /// Of the latest failure.
    Cause cause() const { return m_cause; }
    bool hasFailed() const { return !m_failure.isEmpty(); }
    qint64 usedBytes();

private:
    Database(QString path, Access access);
    static std::expected<int, QString> formatInHeader(const QString& path);
    /// Checks the file, and gives a database that is not connected yet.
    static std::expected<std::unique_ptr<Database>, QString> admit(const QString& path, Access access);
    void prepareSchema();
    std::expected<void, QString> within(const char* begin, const std::function<void()>& work);
    void takeError(const QSqlError& error);

    QString m_path;
    std::filesystem::path m_key; ///< The same by whatever path the file was reached.
    Access m_access;
    QString m_connection;
    std::map<const char*, QSqlQuery> m_statements;
    QString m_failure;
    Cause m_cause = Other;
};

inline qint64 storedTime(Time time)
{
    return time.time_since_epoch().count();
}

inline Time loadedTime(const QVariant& value)
{
    return boundedTime(value.toLongLong());
}

/// Qt binds a null string as NULL, and a group's name may be empty.
inline QString storedName(const QString& name)
{
    return name.isNull() ? QStringLiteral("") : name;
}
}
