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
                << QJsonObject {{u"id"_s, alert.idAt(name)},
                                {u"firedAt"_s, isoText(alert.firedAt)},
                                {u"clearedAt"_s, alert.clearedAt ? isoText(*alert.clearedAt) : QJsonValue()},
                                {u"firingSent"_s, alert.firingReached.contains(name)},
                                {u"clearingSent"_s, alert.clearingReached.contains(name)},
                                {u"isOver"_s, alert.clearedAt && !alert.waitsFor(name)}};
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
    std::erase_if(m_waitingSince, [&log](const auto& entry) {
        const auto alert = std::ranges::find(log, entry.first.first, &Alert::id);
        return alert == log.end() || !alert->isWaiting();
    });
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

Time SharedNotices::lastClearingBefore(const Alert& notice) const
{
    Time last = Time::min();
    for (const Alert& alert : std::get<QList<Alert>>(m_published)) {
        if (alert.clearedAt && alert.firedAt < notice.firedAt && alert.subject == notice.subject)
            last = std::max(last, *alert.clearedAt);
    }
    return last;
}

SharedNotices::Turn SharedNotices::turnOf(const Alert& notice, const QString& address, Time now)
{
    if (m_others.isEmpty())
        return {};
    const Duration waited = std::chrono::abs(
        now - m_waitingSince.try_emplace({notice.id, notice.clearedAt.has_value()}, now).first->second);
    // A copy that has lost sight of the cluster keeps its alert open through all our later ones.
    const TimeSpan firings {lastClearingBefore(notice), notice.clearedAt.value_or(Time::max())};
    Turn turn;
    for (const Other& other : std::as_const(m_others)) {
        QJsonObject same;
        for (const QJsonValue alert : other.content["alerts"_L1][keyOf(notice, address)].toArray()) {
            if (firings.contains(fromIsoText(alert["firedAt"_L1].toString()))
                && (alert["clearedAt"_L1].isNull() || fromIsoText(alert["clearedAt"_L1].toString()) >= notice.firedAt))
                same = alert.toObject();
        }
        if (same[notice.clearedAt ? "clearingSent"_L1 : "firingSent"_L1] == true)
            return {false, same["id"_L1].toString()};
        const bool mayYetSendIt = same["isOver"_L1] == false && waited < DeliveryPatience;
        const bool mayYetRaiseIt = !notice.clearedAt && waited < RaisingPatience
            && other.content["served"_L1].toArray().contains(digestOf({notice.clusterId, address}));
        turn.isOurs = turn.isOurs && !(other.goesBefore && (mayYetSendIt || mayYetRaiseIt));
    }
    return turn;
}
}
