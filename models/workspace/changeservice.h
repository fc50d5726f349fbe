#pragma once

#include "models/changes/journal.h"
#include "openclusters.h"

#include <QFileSystemWatcher>

namespace groupscope {
/// Knows whether the user allows changes to the cluster on show, and which changes were made from this machine.
class ChangeService : public QObject
{
    Q_OBJECT

public:
    /// For how long the user allows changes.
    enum class Consent : quint8 { None, UntilExit, Always };

    explicit ChangeService(OpenClusters& clusters);

    QString clusterTitle() const { return OpenClusters::titleOf(m_clusters.connection()); }
    bool isDemo() const { return m_clusters.connection() == OpenClusters::keyOf({}); }
    /// The id of the cluster that the connection on show may change; empty if it is read-only there.
    QString writableCluster() const;
    bool isWritable() const { return consent() != Consent::None; }
    Consent consent() const;
    /// Only a saved profile can keep it for always.
    bool canConsentAlways() const;
    void setConsent(Consent consent);

    const Journal& journal() const { return m_journal; }
    /// Reads it on another thread, since one reset can leave thousands of files. changed() follows.
    /// Gives the number of this request.
    int refreshJournal();
    /// Whether journal() has all that was in the files at that request.
    bool hasReadJournal(int request) const { return m_answeredRequest >= request; }
    QList<Time> changesTo(const QString& clusterId, const QString& group) const;
    /// Names journal files that cannot be read, and what a lesson left behind; empty if there is neither.
    QString problem() const { return (m_journal.problem() + u' ' + m_leftoversProblem).trimmed(); }

signals:
    /// The consent, the journal or the problem.
    void changed();

private:
    void readJournal();
    /// Removes what a lesson left behind in a crash.
    void removeLeftovers(const Workspace& workspace);

    OpenClusters& m_clusters;
    QHash<QString, QString> m_allowedUntilExit; ///< By connection, the id of the cluster.
    Journal m_journal;
    int m_lastRequest = 0;
    int m_answeredRequest = 0;
    QFileSystemWatcher m_journalWatcher;
    QSet<QString> m_sweptClusters;
    QString m_leftoversProblem;
};
}
