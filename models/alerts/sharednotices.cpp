#include "sharednotices.h"

#include "models/base/filewriting.h"
#include "models/base/logging.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

namespace groupscope {
namespace {
constexpr Duration Refresh = 5s;
constexpr Duration FreshFor = 20s;

QString digestOf(const QStringList& parts)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.join(QChar()).toUtf8(), QCryptographicHash::Sha256).toHex().first(32));
}

/// Copies name their connections differently, but not a cluster that they have reached.
QString keyOf(const Alert& alert, const QString& address)
{
    return digestOf({alert.clusterId.isEmpty() ? alert.cluster : alert.clusterId, address,
                     alert.subject.group ? u'=' + *alert.subject.group : QString(), alert.subject.rule});
}

QJsonObject contentOf(const QStringList& clusterIds, const SharedNotices::Addresses& addresses, const QList<Alert>& log)
{
    QJsonArray served;
    QJsonObject alerts;
    for (const auto& [name, address] : addresses.asKeyValueRange()) {
        for (const QString& id : clusterIds)
            served.append(digestOf({id, address}));
        for (const Alert& alert : log) {
            if (!alert.firingReached.contains(name) && !alert.waitsFor(name))
                continue;
            const QString key = keyOf(alert, address);
            alerts[key] = alerts[key].toArray()
                << QJsonObject {{u"firedAt"_s, isoText(alert.firedAt)},
                                {u"clearedAt"_s, alert.clearedAt ? isoText(*alert.clearedAt) : QJsonValue()},
                                {u"firingSent"_s, alert.firingReached.contains(name)},
                                {u"clearingSent"_s, alert.clearedAt && !alert.waitsFor(name)}};
        }
    }
    return {{u"served"_s, served}, {u"alerts"_s, alerts}};
}
}

// The names sort in the order of precedence.
SharedNotices::SharedNotices(QStringList folders, bool goesFirst)
    : m_folders(std::move(folders))
    , m_name(u"notices-%1-%2.json"_s.arg(goesFirst ? 1 : 2).arg(QUuid::createUuid().toString(QUuid::Id128)))
{
    for (const QFileInfo& file : QDir(m_folders.first()).entryInfoList({u"notices-*.json"_s}, QDir::Files)) {
        if (systemTime() - fromDateTime(file.lastModified()) > 24h)
            QFile::remove(file.filePath());
    }
}

SharedNotices::~SharedNotices()
{
    QDir(m_folders.first()).remove(m_name);
}

void SharedNotices::publish(const QStringList& clusterIds, const Addresses& addresses, const QList<Alert>& log)
{
    const bool isSame = m_published == std::tie(clusterIds, addresses, log);
    if ((isSame && uptime() - Refresh < m_publishedAt) || (addresses.isEmpty() && !m_publishedAt))
        return;
    m_publishedAt = uptime();
    m_published = std::tie(clusterIds, addresses, log);
    QFile file(QDir(m_folders.first()).filePath(m_name));
    if (isSame && file.open(QIODevice::Append | QIODevice::ExistingOnly)
        && file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime))
        return;
    auto written = makePrivateFolder(m_folders.first());
    if (written)
        written = writeFile(file.fileName(), QJsonDocument(contentOf(clusterIds, addresses, log)).toJson());
    // The others then send for themselves, and a notice may come twice.
    if (!written) {
        qCWarning(alertsLog).noquote() << written.error();
        file.remove();
    }
}

void SharedNotices::readOthers()
{
    m_others.clear();
    for (const QString& folder : std::as_const(m_folders)) {
        for (const QFileInfo& found : QDir(folder).entryInfoList({u"notices-*.json"_s}, QDir::Files)) {
            QFile file(found.filePath());
            if (found.fileName() != m_name
                && std::chrono::abs(systemTime() - fromDateTime(found.lastModified())) < FreshFor
                && file.open(QIODevice::ReadOnly))
                m_others.append({found.fileName() < m_name, QJsonDocument::fromJson(file.readAll()).object()});
        }
    }
}

SharedNotices::Turn SharedNotices::turnOf(const Alert& notice, const QString& address, Time now) const
{
    Turn turn = Ours;
    for (const Other& other : m_others) {
        const QJsonArray alerts = other.content["alerts"_L1][keyOf(notice, address)].toArray();
        const auto same = std::find_if(alerts.begin(), alerts.end(), [&notice](const QJsonValue& alert) {
            return fromIsoText(alert["firedAt"_L1].toString()) <= notice.clearedAt.value_or(Time::max())
                && (alert["clearedAt"_L1].isNull() || fromIsoText(alert["clearedAt"_L1].toString()) >= notice.firedAt);
        });
        if (same != alerts.end() && same->toObject()[notice.clearedAt ? "clearingSent"_L1 : "firingSent"_L1] == true)
            return AlreadySent;
        const bool mayYetRaiseIt = !notice.clearedAt && now - notice.firedAt < Patience
            && other.content["served"_L1].toArray().contains(digestOf({notice.clusterId, address}));
        if (other.goesBefore && (same != alerts.end() || mayYetRaiseIt))
            turn = Theirs;
    }
    return turn;
}
}
