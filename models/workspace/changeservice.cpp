#include "changeservice.h"

#include "editorjob.h"
#include "models/changes/livelesson.h"

#include <QFileInfo>

namespace groupscope {
ChangeService::ChangeService(OpenClusters& clusters)
    : m_clusters(clusters)
{
    connect(&m_journalWatcher, &QFileSystemWatcher::directoryChanged, this, &ChangeService::refreshJournal);
    QTimer::singleShot(1s, this, &ChangeService::refreshJournal);
    connect(&clusters, &OpenClusters::opened, this, [this](const Workspace& workspace) {
        connect(&workspace, &Workspace::ticked, this, [this, &workspace] { removeLeftovers(workspace); });
    });
    connect(&clusters, &OpenClusters::connectionRenamed, this, [this](const QString& from, const QString& to) {
        m_allowedUntilExit.insert(to, m_allowedUntilExit.take(from));
    });
}

void ChangeService::removeLeftovers(const Workspace& workspace)
{
    if (workspace.status().roundsDone == 0 || m_sweptClusters.contains(workspace.clusterId()))
        return;
    m_sweptClusters.insert(workspace.clusterId());
    if (!LiveLesson::hasLeftovers(m_journal, workspace.clusterId()))
        return;
    runEditorJob<void>(
        workspace.editor(), this,
        [journal = m_journal](ClusterEditor& editor) { return LiveLesson::removeLeftovers(editor, journal); },
        [this](const auto& outcome) {
            m_leftoversProblem = outcome ? QString() : outcome.error();
            emit changed();
        });
}

QString ChangeService::writableCluster() const
{
    return consent() == Consent::None ? QString() : m_clusters.shown().workspace->clusterId();
}

ChangeService::Consent ChangeService::consent() const
{
    const OpenClusters::Cluster cluster = m_clusters.shown();
    const QString reached = cluster.workspace ? cluster.workspace->clusterId() : QString();
    if (reached.isEmpty())
        return Consent::None;
    if (!cluster.profile || cluster.profile->writableCluster == reached)
        return Consent::Always;
    return m_allowedUntilExit.value(m_clusters.connection()) == reached ? Consent::UntilExit : Consent::None;
}

int ChangeService::refreshJournal()
{
    if (hasReadJournal(m_lastRequest++))
        readJournal();
    return m_lastRequest;
}

void ChangeService::readJournal()
{
    if (m_journalWatcher.directories().isEmpty() && QFileInfo::exists(m_journal.folder()))
        m_journalWatcher.addPath(m_journal.folder());
    const auto read = [known = m_journal] {
        Journal journal = known;
        journal.refresh();
        return journal;
    };
    runInBackground(this, read, [this, request = m_lastRequest](const Journal& journal) {
        LateRelease().keep(std::exchange(m_journal, journal));
        m_answeredRequest = request;
        if (!hasReadJournal(m_lastRequest))
            readJournal();
        emit changed();
    });
}

bool ChangeService::canConsentAlways() const
{
    return OpenClusters::keyOf(m_clusters.profiles().find(clusterTitle())) == m_clusters.connection() && !isDemo();
}

void ChangeService::setConsent(Consent consent)
{
    const std::shared_ptr<Workspace> workspace = m_clusters.shown().workspace;
    if (!workspace)
        return;
    m_allowedUntilExit.insert(m_clusters.connection(), consent == Consent::None ? QString() : workspace->clusterId());
    // Allowing one cluster for a while leaves what was allowed on another as it is.
    if (consent != Consent::UntilExit)
        m_clusters.setWritableCluster(consent == Consent::Always ? workspace->clusterId() : QString());
    emit changed();
}

QList<Time> ChangeService::changesTo(const QString& clusterId, const QString& group) const
{
    QList<Time> times;
    for (const JournalEntry& entry : m_journal.entries()) {
        if (entry.plan.clusterId == clusterId && entry.plan.group == group && entry.outcome != JournalEntry::Refused)
            times.append(entry.at);
    }
    return times;
}
}
