#include "livelesson.h"

#include "models/base/filewriting.h"
#include "models/base/settingsfile.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QElapsedTimer>
#include <QUuid>

#include <thread>

namespace groupscope {
namespace {
constexpr Duration LessonPatience = 60s;

bool comesTrue(const std::function<bool()>& condition, const std::stop_token& stop = {}, Duration pause = 20ms)
{
    for (const QDeadlineTimer deadline(LessonPatience); !condition(); std::this_thread::sleep_for(pause)) {
        if (stop.stop_requested() || deadline.hasExpired())
            return false;
    }
    return true;
}

/// Runs `act` on each note of that cluster whose run has ended.
void forEachAbandonedNote(const Journal& journal, const QString& clusterId,
                          const std::function<void(const QString&)>& act)
{
    for (const QFileInfo& note : QDir(journal.folder()).entryInfoList({u"*.lesson"_s}, QDir::Files)) {
        QLockFile lock(note.filePath() + ".running"_L1);
        lock.setStaleLockTime(0);
        if (lock.tryLock() && QSettings(note.filePath(), settingsFormat()).value("cluster") == clusterId)
            act(note.filePath());
    }
}
}

LiveLesson::LiveLesson(ClusterEditor& editor, const Journal& journal, QString clusterId)
    : m_editor(editor)
    , m_clusterId(std::move(clusterId))
    , m_id(QUuid::createUuid().toString(QUuid::Id128).first(8))
    , m_notePath(QDir(journal.folder()).filePath(m_id + ".lesson"_L1))
    , m_lock(m_notePath + ".running"_L1)
{
    if (makePrivateFolder(journal.folder()))
        m_lock.tryLock();
}

LiveLesson::~LiveLesson()
{
    std::ignore = finish();
}

QString LiveLesson::realName(const QString& setup, const QString& name) const
{
    return Prefix + m_id + u'-' + setup + (name.isEmpty() ? name : u'-' + name);
}

LiveLesson::Outcome LiveLesson::claim(const char* kind, const QString& name)
{
    if (m_editor.clusterId() != m_clusterId)
        return std::unexpected(tr("The cluster on which changes were allowed does not answer at this address."));
    QSettings note(m_notePath, settingsFormat());
    QStringList names = note.value(kind).toStringList() << name;
    names.removeDuplicates();
    note.setValue("cluster", m_clusterId);
    note.setValue(kind, names);
    if (!saveSettings(note) || !m_lock.isLocked())
        return std::unexpected(
            tr("%1 cannot be written, so nothing could be cleaned up after a crash.").arg(m_notePath));
    return {};
}

LiveLesson::Outcome LiveLesson::staff(const Setup& setup, const std::stop_token& stop)
{
    const QString topic = realName(setup.name);
    if (!m_setups.contains(setup.name)) {
        const Outcome claimed = claim("topics", topic);
        if (Outcome created = claimed ? m_editor.createTopic(topic, setup.partitions) : claimed; !created)
            return created;
    }
    auto& running = m_setups[setup.name].consumers;
    for (const Consumer& consumer : setup.consumers.mid(std::ssize(running))) {
        const QString group = realName(setup.name, consumer.group);
        const Outcome claimed = claim("groups", group);
        auto started = claimed ? m_editor.startConsumer(group, consumer.name, topic, consumer.pace)
                               : std::unexpected(claimed.error());
        if (!started)
            return std::unexpected(started.error());
        running.push_back(std::move(*started));
    }
    // Settled is when each group holds every partition once, and no member has two more than another.
    const auto isSettled = [&] {
        QMap<QString, QList<int>> shares;
        for (qsizetype i = 0; i < setup.consumers.size(); ++i)
            shares[setup.consumers[i].group].append(running[size_t(i)]->held());
        return std::ranges::all_of(shares, [&setup](const QList<int>& held) {
            return std::ranges::min(held) >= 0 && std::reduce(held.begin(), held.end()) == setup.partitions
                && std::ranges::max(held) - std::ranges::min(held) <= 1;
        });
    };
    if (!comesTrue(isSettled, stop))
        return std::unexpected(
            tr("The consumers did not get their partitions. They need Read on topics and groups that begin with %1.")
                .arg(Prefix));
    return {};
}

std::expected<LiveLesson::Setup, QString> LiveLesson::play(Setup setup, const std::stop_token& stop)
{
    if (const Outcome staffed = staff(setup, stop); !staffed)
        return std::unexpected(staffed.error());
    Running& running = m_setups[setup.name];
    QList<int> partitions;
    for (; running.sent < setup.sent; ++running.sent)
        partitions.append(running.sent % setup.partitions);
    if (const Outcome produced = m_editor.produce(realName(setup.name), partitions); !produced)
        return std::unexpected(produced.error());
    QElapsedTimer clock;
    clock.start();
    const auto isDelivered = [&] {
        QMap<QString, int> deliveries;
        for (qsizetype i = 0; i < setup.consumers.size(); ++i) {
            Consumer& consumer = setup.consumers[i];
            consumer.held = running.consumers[size_t(i)]->held();
            deliveries[consumer.group] += consumer.received = running.consumers[size_t(i)]->received();
        }
        return std::ranges::all_of(deliveries, [&setup](int count) { return count >= setup.sent; });
    };
    if (!comesTrue(isDelivered, stop))
        return std::unexpected(tr("Not every message was delivered within a minute."));
    setup.perSecond = double(partitions.size()) * 1000 / double(std::max<qint64>(1, clock.elapsed()));
    return setup;
}

std::expected<void, QString> LiveLesson::finish()
{
    m_setups.clear();
    return QFile::exists(m_notePath) ? remove(m_editor, m_notePath) : Outcome();
}

LiveLesson::Outcome LiveLesson::remove(ClusterEditor& editor, const QString& notePath)
{
    const QSettings note(notePath, settingsFormat());
    if (editor.clusterId() != note.value("cluster").toString())
        return std::unexpected(
            tr("The cluster does not answer. The lesson's topics and groups go when it is next connected."));
    for (const auto& [kind, erase] :
         {std::pair("groups", &ClusterEditor::deleteGroup), std::pair("topics", &ClusterEditor::deleteTopic)}) {
        for (const QString& name : note.value(kind).toStringList()) {
            // After a crash, a group keeps its members until their sessions time out.
            Outcome outcome;
            if (name.startsWith(Prefix)
                && !comesTrue([&] { return (outcome = (editor.*erase)(name)).has_value(); }, {}, 1s))
                return std::unexpected(tr("%1 could not be removed. %2").arg(name, outcome.error()));
        }
    }
    QFile::remove(notePath);
    return {};
}

bool LiveLesson::hasLeftovers(const Journal& journal, const QString& clusterId)
{
    bool found = false;
    forEachAbandonedNote(journal, clusterId, [&found](const QString&) { found = true; });
    return found;
}

std::expected<void, QString> LiveLesson::removeLeftovers(ClusterEditor& editor, const Journal& journal)
{
    const auto clusterId = editor.clusterId();
    if (!clusterId)
        return std::unexpected(clusterId.error());
    Outcome outcome;
    forEachAbandonedNote(journal, *clusterId,
                         [&](const QString& path) { outcome = outcome ? remove(editor, path) : outcome; });
    return outcome;
}
}
