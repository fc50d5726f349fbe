#include "database.h"

#include <QFile>
#include <QFileInfo>
#include <QSqlError>
#include <QUuid>
#include <QtEndian>

#include <array>

namespace groupscope {
namespace {
constexpr std::array Schema {
    "CREATE TABLE info (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE shapes (id INTEGER PRIMARY KEY AUTOINCREMENT, digest BLOB NOT NULL UNIQUE, body BLOB NOT NULL)",
    "CREATE TABLE readings (id INTEGER PRIMARY KEY AUTOINCREMENT, kind INTEGER NOT NULL, name TEXT NOT NULL, "
    "taken_at INTEGER NOT NULL, until INTEGER NOT NULL, fresh_for INTEGER NOT NULL, joined INTEGER NOT NULL, "
    "weight INTEGER NOT NULL, shape INTEGER NOT NULL, offsets BLOB NOT NULL)",
    "CREATE INDEX readings_by_name ON readings (kind, name, taken_at)",
    "CREATE TABLE pairs (reading INTEGER NOT NULL REFERENCES readings ON DELETE CASCADE, "
    "log INTEGER NOT NULL REFERENCES readings, PRIMARY KEY (reading, log)) WITHOUT ROWID",
    "CREATE INDEX pairs_by_log ON pairs (log)",
    "CREATE TABLE events (name TEXT NOT NULL, evidence INTEGER NOT NULL, at INTEGER NOT NULL, "
    "position INTEGER NOT NULL, body BLOB NOT NULL, PRIMARY KEY (name, evidence, at, position))",
    "CREATE TABLE coverage (name TEXT PRIMARY KEY, read_until INTEGER, problem TEXT NOT NULL)",
};

// SQLite's result codes.
constexpr int Busy = 5;
constexpr int Corrupt = 11;
constexpr int DiskFull = 13;
constexpr int NotADatabase = 26;

constexpr qint64 HeaderSize = 100;
constexpr QByteArrayView SqliteMagic("SQLite format 3\0", 16);

bool isPartOfHeader(const QByteArray& start)
{
    return start.size() < HeaderSize && SqliteMagic.startsWith(start.left(SqliteMagic.size()));
}
}

Database::Database(QString path, Access access)
    : m_path(std::move(path))
    , m_access(access)
    , m_connection(QUuid::createUuid().toString())
{
}

Database::~Database()
{
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

/// SQLite may write to a file that it opens, so the header is checked first.
QString Database::objectionToHeader(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() && file.exists())
        return tr("%1 is not a file.").arg(path);
    if (!file.open(QIODevice::ReadOnly))
        return tr("Cannot read %1: %2.").arg(path, file.errorString());
    const QByteArray header = file.read(HeaderSize);
    if (isPartOfHeader(header))
        return tr("%1 is cut short.").arg(path);
    if (!header.startsWith(SqliteMagic) || qFromBigEndian<qint32>(header.constData() + 68) != ApplicationId)
        return tr("%1 is not a Groupscope file.").arg(path);
    if (const auto version = qFromBigEndian<qint32>(header.constData() + 60); version > FormatVersion)
        return tr("%1 has format %2, from a newer Groupscope. This one reads format %3.")
            .arg(path)
            .arg(version)
            .arg(FormatVersion);
    return {};
}

std::expected<std::unique_ptr<Database>, QString> Database::open(const QString& path, Access access, Cause* cause)
{
    // A disk that fills up while the file is created can leave part of a header, which holds nothing.
    if (QFile file(path); access == WriteHistory && file.size() > 0 && file.size() < HeaderSize
        && file.open(QIODevice::ReadOnly) && isPartOfHeader(file.readAll()))
        QFile::resize(path, 0);
    if (access == Read || QFileInfo(path).size() > 0) {
        if (const QString objection = objectionToHeader(path); !objection.isEmpty())
            return std::unexpected(objection);
    }
    std::unique_ptr<Database> database(new Database(path, access));
    QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, database->m_connection);
    connection.setDatabaseName(QFileInfo(path).absoluteFilePath());
    // Writers try again later, and say meanwhile why they wait.
    const Duration patience = access == Read ? 30s : access == WriteHistory ? 3s : 200ms;
    connection.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=%1"_s.arg(patience.count()));
    const bool isOpen = connection.open();
    const QString reason = connection.lastError().databaseText();
    connection = {};
    if (!isOpen)
        return std::unexpected(tr("Cannot open %1: %2.").arg(path, reason));

    const auto fail = [&](const QString& failure) {
        if (cause)
            *cause = database->cause();
        return std::unexpected(failure);
    };
    // A reader opens for writing too, where it may, since only that undoes a write that was killed midway.
    for (const char* setting : {"PRAGMA trusted_schema = OFF", "PRAGMA cell_size_check = ON",
                                "PRAGMA foreign_keys = ON", "PRAGMA synchronous = NORMAL"})
        database->value(setting);
    if (access == Read)
        database->value("PRAGMA query_only = ON");
    // A file that needs no change opens while another program writes to it.
    const bool isCurrent = database->value("PRAGMA user_version") == FormatVersion;
    const auto prepare = [&database] { database->prepareSchema(); };
    if (const auto prepared = isCurrent ? database->read(prepare) : database->transact(prepare); !prepared)
        return fail(prepared.error());
    // Only now, so that the application id is in the file itself.
    if (access == WriteHistory) {
        database->value("PRAGMA journal_mode = WAL");
        database->value("PRAGMA journal_size_limit = 4000000");
    }
    if (database->hasFailed())
        return fail(database->m_failure);
    return database;
}

void Database::prepareSchema()
{
    QStringList found;
    for (QSqlQuery& rows = run("SELECT sql FROM sqlite_schema WHERE substr(name, 1, 7) != 'sqlite_' OR type IN "
                               "('view', 'trigger') ORDER BY rowid");
         rows.next();)
        found.append(rows.value(0).toString());
    // SQLite reads the missing end of a last page as zeros.
    const qint64 expectedSize = value("PRAGMA page_count").toLongLong() * value("PRAGMA page_size").toLongLong();
    if (!found.isEmpty() && value("PRAGMA journal_mode") != u"wal"_s && QFileInfo(m_path).size() < expectedSize)
        markDamaged();
    if (found.isEmpty() && m_access != Read) {
        for (const char* statement : Schema)
            run(statement);
        static_assert(ApplicationId == 1196576851 && FormatVersion == 2);
        run("PRAGMA application_id = 1196576851");

    } else if (!std::ranges::is_permutation(found, Schema, [](QAnyStringView a, QAnyStringView b) { return a == b; })) {
        // A view or a trigger in a file from elsewhere could run without end.
        markDamaged();
    }
    // Format 1 is format 2 without next records, so a file needs only the new number before it may get some.
    if (m_access != Read && value("PRAGMA user_version") != FormatVersion)
        run("PRAGMA user_version = 2");
}

QSqlQuery& Database::run(const char* statement, const QVariantList& values)
{
    auto [entry, isNew] = m_statements.try_emplace(statement, QSqlDatabase::database(m_connection, false));
    QSqlQuery& query = entry->second;
    query.finish();
    if (hasFailed())
        return query;
    query.setForwardOnly(true);
    const bool isPrepared = !isNew || query.prepare(QString::fromLatin1(statement));
    for (int i = 0; i < values.size(); ++i)
        query.bindValue(i, values[i]);
    if (!isPrepared || !query.exec())
        takeError(query.lastError());
    return query;
}

void Database::takeError(const QSqlError& error)
{
    const int code = error.nativeErrorCode().toInt() & 0xFF;
    if (hasFailed() || code == Corrupt || code == NotADatabase)
        return markDamaged();
    m_cause = code == Busy ? Locked : Other;
    m_failure = code == Busy ? tr("%1 is locked by another program.").arg(m_path)
        : code == DiskFull   ? tr("Cannot write %1: the disk is full.").arg(m_path)
                             : tr("Cannot use %1: %2.").arg(m_path, error.databaseText());
}

QVariant Database::value(const char* statement, const QVariantList& values)
{
    QSqlQuery& query = run(statement, values);
    const QVariant first = query.next() ? query.value(0) : QVariant();
    query.finish();
    return first;
}

QList<qint64> Database::numbers(const QString& key)
{
    QList<qint64> numbers;
    for (const QString& word :
         value("SELECT value FROM info WHERE key = ?", {key}).toString().split(u' ', Qt::SkipEmptyParts))
        numbers.append(word.toLongLong());
    return numbers;
}

void Database::setNumbers(const QString& key, const QList<qint64>& numbers)
{
    QStringList words;
    for (const qint64 number : numbers)
        words.append(QString::number(number));
    run("INSERT OR REPLACE INTO info VALUES (?, ?)", {key, words.join(u' ')});
}

void Database::markDamaged()
{
    if (hasFailed())
        return;
    m_cause = Damaged;
    m_failure = tr("%1 is damaged or cut short.").arg(m_path);
}

std::expected<void, QString> Database::transact(const std::function<void()>& work)
{
    // A recording's readers would otherwise stop the work only once it was all done.
    return within(m_access == Read ? "BEGIN" : "BEGIN EXCLUSIVE", work);
}

std::expected<void, QString> Database::read(const std::function<void()>& work)
{
    return within("BEGIN", work);
}

std::expected<void, QString> Database::within(const char* begin, const std::function<void()>& work)
{
    run(begin);
    if (!hasFailed())
        work();
    for (auto& [statement, query] : m_statements) {
        // A failure in the middle of a table shows only as rows that stop coming.
        if (query.lastError().isValid())
            takeError(query.lastError());
        query.finish();
    }
    run("COMMIT");
    if (!hasFailed())
        return {};
    QSqlQuery(QSqlDatabase::database(m_connection, false)).exec(u"ROLLBACK"_s);
    m_statements.clear();
    return std::unexpected(std::exchange(m_failure, {}));
}

qint64 Database::usedBytes()
{
    return (value("PRAGMA page_count").toLongLong() - value("PRAGMA freelist_count").toLongLong())
        * value("PRAGMA page_size").toLongLong();
}
}
