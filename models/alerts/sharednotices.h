#pragma once

#include "alert.h"

#include <QJsonObject>

namespace groupscope {
/// Lets copies of Groupscope on one machine send each notice once. Each running copy keeps a file that says what it
/// sends where, and reads those of the others. The files hold digests, and no names or addresses.
class SharedNotices
{
    Q_DISABLE_COPY_MOVE(SharedNotices)

public:
    /// How long a copy waits for one that goes before it to raise the same alert.
    static constexpr Duration Patience = 30s;

    enum Turn : quint8 { Ours, Theirs, AlreadySent };
    /// The address of each destination, by its name.
    using Addresses = QHash<QString, QString>;

    /// It writes to the first folder, and reads all.
    SharedNotices(QStringList folders, bool goesFirst);
    ~SharedNotices();

    /// Call it often, since a file that is not kept fresh is taken for that of a copy that has been killed.
    void publish(const QStringList& clusterIds, const Addresses& addresses, const QList<Alert>& log);
    void readOthers();
    Turn turnOf(const Alert& notice, const QString& address, Time now) const;

private:
    struct Other
    {
        bool goesBefore = false;
        QJsonObject content;
    };

    QStringList m_folders;
    QString m_name;
    std::tuple<QStringList, Addresses, QList<Alert>> m_published;
    std::optional<Duration> m_publishedAt; ///< An uptime.
    QList<Other> m_others;
};
}
