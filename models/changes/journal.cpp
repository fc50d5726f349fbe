#include "journal.h"

#include "models/profiles/smallfile.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStandardPaths>
#include <QUuid>

#include <fcntl.h>
#include <ranges>
#include <unistd.h>

using namespace Qt::StringLiterals;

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

/// A file's new name survives a power cut only once its folder has been synced too.
void syncFolder(const QString& path)
{
    if (const int folder = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
}
}

Journal::Journal(QString folder)
    : m_folder(folder.isEmpty() ? QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation))
                                      .filePath(u"groupscope/journal"_s)
                                : std::move(folder))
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
    return QJsonDocument(QJsonObject {{u"format"_s, Format},
                                      {u"id"_s, entry.id},
                                      {u"at"_s, isoText(entry.at)},
                                      {u"outcome"_s, OutcomeNames[entry.outcome]},
                                      {u"kind"_s, ChangeKindNames[plan.kind]},
                                      {u"clusterId"_s, plan.clusterId},
                                      {u"group"_s, plan.group},
                                      {u"description"_s, plan.description},
                                      {u"undoes"_s, plan.undoneEntry},
                                      {u"rows"_s, rows}})
        .toJson();
}

std::expected<JournalEntry, QString> Journal::decode(const QByteArray& json)
{
    const QJsonDocument root = QJsonDocument::fromJson(json);
    if (root[u"format"].toInt() > Format)
        return std::unexpected(tr("it is from a newer Groupscope"));
    const qsizetype kind = ChangeKindNames.indexOf(root[u"kind"].toString());
    const qsizetype outcome = OutcomeNames.indexOf(root[u"outcome"].toString());
    const QDateTime at = QDateTime::fromString(root[u"at"].toString(), Qt::ISODateWithMs);
    if (root[u"format"] != Format || kind < 0 || outcome < 0 || !at.isValid() || !root[u"rows"].isArray())
        return std::unexpected(tr("it is damaged"));
    JournalEntry entry {root[u"id"].toString(), fromDateTime(at), JournalEntry::Outcome(outcome), {}};
    ChangePlan& plan = entry.plan;
    plan.kind = ChangePlan::Kind(kind);
    plan.clusterId = root[u"clusterId"].toString();
    plan.group = root[u"group"].toString();
    plan.description = root[u"description"].toString();
    plan.undoneEntry = root[u"undoes"].toString();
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

std::expected<void, QString> Journal::save(JournalEntry& entry) const
{
    if (entry.id.isEmpty())
        entry.id = isoText(entry.at).remove(u':') + u'-' + QUuid::createUuid().toString(QUuid::Id128).first(8);
    if (!QDir(m_folder).exists() && QDir().mkpath(m_folder))
        QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QSaveFile file(QDir(m_folder).filePath(entry.id + ".json"_L1));
    if (!file.open(QIODevice::WriteOnly) || file.write(encode(entry)) < 0 || !file.commit())
        return std::unexpected(tr("The old offsets cannot be saved in %1: %2.").arg(m_folder, file.errorString()));
    syncFolder(m_folder);
    return {};
}

void Journal::refresh()
{
    QMap<QString, Loaded> files;
    for (const QFileInfo& found : QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files)) {
        Loaded loaded = m_files.value(found.fileName());
        const bool isFinal = loaded.entry && loaded.entry->outcome != JournalEntry::Started;
        if (std::exchange(loaded.modified, found.lastModified()) != found.lastModified() || !isFinal) {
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
            sentences.append(
                tr("The journal's file %1 is left out: %2.").arg(QDir(m_folder).filePath(name), file.entry.error()));
    }
    return sentences.mid(0, 3).join(u' ');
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
