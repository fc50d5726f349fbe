#pragma once

#include "grouprequests.h"
#include "topicrequests.h"

#include <QSet>

namespace groupscope::Admin {
/// The groups of a cluster, and the topics that were read with them.
struct Listing
{
    Result<Metadata> metadata = {}; ///< If this has failed, nothing else is known.
    QMap<int, QList<ListedGroup>> groups = {}; ///< By broker, for those that answered.
    bool isComplete = false;
    QString problem = {}; ///< Why it is not.

    bool hasOffsetsTopic() const;
};

/// Lists every broker's groups, and finds out whether that is all of them. A broker that has just taken over a
/// partition of the offsets topic leaves out its groups, at first without any error.
class GroupLister
{
    Q_DECLARE_TR_FUNCTIONS(GroupLister)

public:
    struct Options
    {
        bool readsAllTopics = false;
        Duration patience {}; ///< For coordinators that are loading.
        QSet<QString> wanted = {}; ///< If there are any, a listing that has them all is good enough.
    };

    explicit GroupLister(ClusterClient& client)
        : m_client(client)
    {
    }

    /// One listing at a time.
    void list(const Options& options, std::function<void(Listing)> done);

private:
    void ask(bool readsMetadata);
    void judge();
    void probe(const QStringList& groups);
    void waitOrFinish(const QString& problem);
    void finish(bool isComplete);
    QStringList probesFor(int partitions) const;

    ClusterClient& m_client;
    Options m_options;
    std::function<void(Listing)> m_done;
    SteadyTime m_deadline;
    Listing m_listing;
    QMap<int, Failure> m_failures;
    QMap<int, ListedGroups> m_lastGroups;
    QHash<QString, TopicReading> m_lastTopics;
    QList<int> m_loadedEpochs; ///< The leader epochs at which every partition of the offsets topic was seen loaded.
    bool m_hasAskedTwice = false;
};
}
