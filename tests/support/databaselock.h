#pragma once

#include "models/base/literals.h"

#include <QSqlError>
#include <QSqlQuery>

namespace groupscope {
/// Another program's connection, which keeps whatever locks its statements take.
class DatabaseLock
{
public:
    DatabaseLock(const QString& path, const QStringList& statements)
    {
        QSqlDatabase database = QSqlDatabase::addDatabase(u"QSQLITE"_s, u"lock"_s);
        database.setDatabaseName(path);
        database.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=60000"_s);
        database.open();
        for (const QString& statement : statements) {
            if (QSqlQuery query(database); !query.exec(statement))
                qFatal("Cannot lock: %s", qPrintable(query.lastError().text()));
        }
    }
    ~DatabaseLock() { QSqlDatabase::removeDatabase(u"lock"_s); }
    Q_DISABLE_COPY_MOVE(DatabaseLock)
};

}
