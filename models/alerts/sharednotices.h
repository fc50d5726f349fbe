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
    /// How long a copy waits for one that goes before it to raise the same alert, and then to deliver it.
    static constexpr Duration RaisingPatience = 30s;
    static constexpr Duration DeliveryPatience = 3min;

    struct Turn
    {
        bool isOurs = true;
        QString sentAs = {}; ///< The id under which another copy has sent it; empty if none has.
    };
    /// The address of each destination, by its name.
    using Addresses = QHash<QString, QString>;

    /// It writes to the first folder, and reads all.
    SharedNotices(QStringList folders, bool goesFirst);
    ~SharedNotices();

    /// Call it often, since a file that is not kept fresh is taken for that of a copy that has been killed.
    void publish(const QStringList& clusterIds, const Addresses& addresses, const QList<Alert>& log);
    void readOthers();
    Turn turnOf(const Alert& notice, const QString& address, Time now);

private:
    Time lastClearingBefore(const Alert& notice) const;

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
    std::map<std::pair<QString, bool>, Time> m_waitingSince; ///< By the id of the alert, and whether it has cleared.
};
}
