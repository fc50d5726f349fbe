#include "journal.h"

#include "models/base/filewriting.h"
#include "models/base/smallfile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUuid>

#include <ranges>

namespace groupscope {
namespace {
constexpr qint64 LargestEntryBytes = qint64(2000) << 20;
const QStringList ChangeKindNames {u"reset"_s, u"delete-offsets"_s, u"delete-group"_s, u"undo"_s};
const QStringList OutcomeNames {u"started"_s, u"done"_s, u"partial"_s, u"refused"_s};

QJsonValue commitToJson(const std::optional<StoredCommit>& commit)
{
    if (!commit)
        return QJsonValue::Null;
    return QJsonObject {{u"offset"_s, commit->offset},
                        {u"metadata"_s, QString::fromLatin1(commit->metadata.toBase64())},
                        {u"leaderEpoch"_s, commit->leaderEpoch}};
}

/// False unless it is a commit or null: damage must not read as "no commit".
bool commitFromJson(const QJsonValue& json, std::optional<StoredCommit>& commit)
{
    if (json.isNull())
        return true;
    commit = {json[u"offset"].toInteger(-1), QByteArray::fromBase64(json[u"metadata"].toString().toLatin1()),
              json[u"leaderEpoch"].toInt(-1)};
    return commit->offset >= 0;
}

/// What a file's name tells even if the file is damaged.
struct EntryName
{
    static std::optional<EntryName> parse(const QString& name)
    {
        static const QRegularExpression form(
            uR"(^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-\w{8}(?:-([[:xdigit:]]{16}))?)"_s);
        const QRegularExpressionMatch match = form.match(name);
        const QDateTime order = QDateTime::fromString(match.capturedTexts().mid(1, 3).join(u':'), Qt::ISODateWithMs);
        return order.isValid() ? std::optional(EntryName {fromDateTime(order), match.captured(4)}) : std::nullopt;
    }

    Time order;
    QString subject; ///< Empty in the names that version 0.1.0 gave.
};

QString subjectOf(const QString& clusterId, const QString& group)
{
    return QString::fromLatin1(
        QCryptographicHash::hash((clusterId + u'\n' + group).toUtf8(), QCryptographicHash::Sha256).toHex().first(16));
}

std::optional<Time> lastOrderIn(const QString& folder)
{
    QStringList names = QDir(folder).entryList({u"*.json"_s}, QDir::Files | QDir::System, QDir::Unsorted);
    std::ranges::sort(names, std::greater());
    for (const QString& name : std::as_const(names)) {
        if (const std::optional<EntryName> last = EntryName::parse(name))
            return last->order;
    }
    return {};
}

/// Sorts after `last`, whatever the clock says.
QString nextEntryId(const JournalEntry& entry, std::optional<Time> last)
{
    const Time order = last ? std::max(entry.at, *last + 1ms) : entry.at;
    return QStringList {isoText(order).remove(u':'), QUuid::createUuid().toString(QUuid::Id128).first(8),
                        subjectOf(entry.plan.clusterId, entry.plan.group)}
        .join(u'-');
}
}

Time JournalEntry::order() const
{
    return EntryName::parse(id).value_or(EntryName {at, {}}).order;
}

Journal::Journal(QString folder)
    : m_folder(folder.isEmpty() ? dataFolder(u"journal"_s) : std::move(folder))
{
}

QByteArray Journal::encode(const JournalEntry& entry)
{
    const ChangePlan& plan = entry.plan;
    QJsonArray rows;
    for (const ChangeRow& row : plan.rows) {
        rows.append(QJsonObject {{u"topic"_s, row.partition.topic},
                                 {u"partition"_s, row.partition.partition},
                                 {u"topicId"_s, row.topicId},
                                 {u"from"_s, commitToJson(row.from)},
                                 {u"to"_s, commitToJson(row.to)}});
    }
    QJsonObject json {{u"format"_s, plan.isOfShareGroup() ? ShareFormat : Format},
                      {u"id"_s, entry.id},
                      {u"at"_s, isoText(entry.at)},
                      {u"outcome"_s, OutcomeNames[entry.outcome]},
                      {u"kind"_s, ChangeKindNames[plan.kind]},
                      {u"clusterId"_s, plan.clusterId},
                      {u"group"_s, plan.group},
                      {u"description"_s, plan.description},
                      {u"undoes"_s, plan.undoneEntry},
                      {u"rows"_s, rows}};
    if (plan.createsGroup)
        json.insert(u"creates"_s, true);
    return QJsonDocument(json).toJson();
}

std::expected<JournalEntry, QString> Journal::decode(const QByteArray& json)
{
    const QJsonDocument root = QJsonDocument::fromJson(json);
    const int format = root[u"format"].toInt();
    if (format > ShareFormat)
        return std::unexpected(tr("it is from a newer Groupscope"));
    const qsizetype kind = ChangeKindNames.indexOf(root[u"kind"].toString());
    const qsizetype outcome = OutcomeNames.indexOf(root[u"outcome"].toString());
    const QDateTime at = QDateTime::fromString(root[u"at"].toString(), Qt::ISODateWithMs);
    if (format < Format || kind < 0 || outcome < 0 || !at.isValid() || !root[u"rows"].isArray()
        || root[u"id"].toString().isEmpty() || !root[u"clusterId"].isString() || !root[u"group"].isString())
        return std::unexpected(tr("it is damaged"));
    JournalEntry entry {root[u"id"].toString(), fromDateTime(at), JournalEntry::Outcome(outcome), {}};
    ChangePlan& plan = entry.plan;
    plan.kind = ChangePlan::Kind(kind);
    plan.before.kind = format == ShareFormat ? GroupSnapshot::Share : GroupSnapshot::Consumers;
    plan.clusterId = root[u"clusterId"].toString();
    plan.group = root[u"group"].toString();
    plan.description = root[u"description"].toString();
    plan.undoneEntry = root[u"undoes"].toString();
    plan.createsGroup = root[u"creates"].toBool();
    for (const QJsonValue saved : root[u"rows"].toArray()) {
        ChangeRow row {
            {saved[u"topic"].toString(), saved[u"partition"].toInt(-1)}, {}, {}, saved[u"topicId"].toString()};
        if (!commitFromJson(saved[u"from"], row.from) || !commitFromJson(saved[u"to"], row.to)
            || row.partition.partition < 0 || row.partition.topic.isEmpty())
            return std::unexpected(tr("it is damaged"));
        plan.rows.append(row);
    }
    return entry;
}

std::expected<void, QString> Journal::save(JournalEntry& entry, const JournalEntry* previous) const
{
    if (entry.id.isEmpty())
        entry.id = nextEntryId(entry, previous ? previous->order() : lastOrderIn(m_folder));
    const auto made = makePrivateFolder(m_folder);
    return made ? writeFile(QDir(m_folder).filePath(entry.id + ".json"_L1), encode(entry)) : made;
}

void Journal::refresh()
{
    QMap<QString, Loaded> files;
    for (const QFileInfo& found : QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files | QDir::System)) {
        Loaded loaded = m_files.value(found.fileName());
        const bool isFinal = loaded.entry && loaded.entry->outcome != JournalEntry::Started;
        const std::pair version(found.lastModified(), found.size());
        if (std::exchange(loaded.version, version) != version || !isFinal) {
            const auto bytes = readSmallFile(found.filePath(), LargestEntryBytes);
            loaded.entry = bytes ? decode(*bytes) : std::unexpected(bytes.error());
        }
        files.insert(found.fileName(), loaded);
    }
    m_files = files;
}

QList<JournalEntry> Journal::entries() const
{
    QList<JournalEntry> all;
    for (const Loaded& file : m_files) {
        if (file.entry)
            all.append(*file.entry);
    }
    return all;
}

QString Journal::problem() const
{
    QStringList sentences;
    for (const auto& [name, file] : m_files.asKeyValueRange()) {
        if (!file.entry)
            sentences.append(unreadable(name));
    }
    return sentences.mid(0, 3).join(u' ');
}

QString Journal::unreadable(const QString& name) const
{
    return tr("The journal's file %1 cannot be used: %2.")
        .arg(QDir(m_folder).filePath(name), m_files[name].entry.error());
}

QString Journal::obstacleToUndo(const QString& clusterId, const QString& group, const QString& entryId) const
{
    if (const QFileInfo folder(m_folder); folder.exists() && !(folder.isReadable() && folder.isExecutable()))
        return tr("The journal's folder %1 cannot be read.").arg(m_folder);
    const QString subject = subjectOf(clusterId, group);
    QString newest;
    for (const auto& [name, file] : m_files.asKeyValueRange()) {
        const std::optional<EntryName> parts = file.entry ? std::nullopt : EntryName::parse(name);
        if (parts && name > entryId + ".json"_L1 && (parts->subject.isEmpty() || parts->subject == subject))
            newest = name;
    }
    if (newest.isEmpty())
        return {};
    return tr("%1 It may hold a later change to %2, so nothing is undone. Restore it, or move it away to go on "
              "without it.")
        .arg(unreadable(newest), group);
}

QSet<QString> Journal::undone() const
{
    QSet<QString> ids;
    const QList<JournalEntry> all = entries();
    // Newest first, since an undo may itself have been taken back.
    for (const JournalEntry& entry : all | std::views::reverse) {
        if (entry.plan.kind == ChangePlan::Undo && entry.outcome == JournalEntry::Done && !ids.contains(entry.id))
            ids.insert(entry.plan.undoneEntry);
    }
    return ids;
}

std::optional<JournalEntry> Journal::lastUndoable(const QString& clusterId, const QString& group) const
{
    const QSet<QString> takenBack = undone();
    const QList<JournalEntry> all = entries();
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const JournalEntry& entry) {
        return entry.plan.clusterId == clusterId && entry.plan.group == group && entry.plan.kind != ChangePlan::Undo
            && entry.outcome != JournalEntry::Refused && !takenBack.contains(entry.id);
    });
    return found == all.rend() ? std::nullopt : std::optional(*found);
}
}
