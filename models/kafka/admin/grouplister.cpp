#include "grouplister.h"

#include "batches.h"
#include "models/kafka/offsetslog/groupplacement.h"
#include "models/kafka/protocol/offsetsrecord.h"

namespace groupscope::Admin {
bool Listing::hasOffsetsTopic() const
{
    return !std::ranges::all_of(groups, &QList<ListedGroup>::isEmpty)
        || (metadata && !metadata->offsetsLeaderEpochs.isEmpty());
}

void GroupLister::list(const Options& options, std::function<void(Listing)> done)
{
    m_options = options;
    m_done = std::move(done);
    m_deadline = SteadyClock::now() + options.patience;
    ask(true);
}

void GroupLister::ask(bool readsMetadata)
{
    m_listing.groups.clear();
    m_failures.clear();
    const Countdown all([this] { judge(); });
    for (const int broker : m_client.brokerIds()) {
        listGroups(m_client, broker, m_lastGroups.take(broker),
                   [this, broker, one = all.added()](const Result<ListedGroups>& listed) {
                       if (listed)
                           m_listing.groups[broker] = m_lastGroups.insert(broker, *listed)->groups;
                       else
                           m_failures[broker] = listed.error();
                       one.arrive();
                   });
    }
    if (readsMetadata) {
        const auto topics = m_options.readsAllTopics ? std::nullopt : std::optional(QStringList(OffsetsTopic));
        const auto take = [this, one = all.added()](Result<Metadata> metadata) {
            if (metadata)
                m_lastTopics = metadata->topics;
            m_listing.metadata = std::move(metadata);
            one.arrive();
        };
        readMetadata(m_client, NoBroker, topics, take, m_lastTopics);
    }
    m_client.after(0ms, [all] { all.arrive(); });
}

void GroupLister::judge()
{
    m_listing.problem = m_listing.metadata ? QString() : m_listing.metadata.error().reason;
    if (!m_listing.metadata)
        return finish(false);
    const QString stillLoading = tr("The brokers are still loading their groups.");
    bool isLoading = false;
    for (const int broker : m_client.brokerIds()) {
        if (!m_listing.groups.contains(broker) && !m_failures.contains(broker))
            return ask(false); // We have only just heard of it.
        if (m_failures.value(broker).isElsewhere())
            isLoading = true;
        else if (m_failures.contains(broker))
            m_listing.problem = tr("Broker %1 did not list its groups: %2").arg(broker).arg(m_failures[broker].reason);
    }
    QSet<QString> missing = m_options.wanted;
    for (const QList<ListedGroup>& groups : std::as_const(m_listing.groups)) {
        for (qsizetype i = 0; i < groups.size() && !missing.isEmpty(); ++i)
            missing.remove(groups[i].id);
    }
    if (!m_listing.problem.isEmpty() || (!m_options.wanted.isEmpty() && missing.isEmpty()))
        return finish(false);
    if (isLoading)
        return waitOrFinish(stillLoading);

    const TopicReading log = m_listing.metadata->topics.value(OffsetsTopic);
    if (std::ranges::any_of(log.partitions, &PartitionLayout::isOffline))
        return waitOrFinish(tr("Some groups are missing, because a partition of __consumer_offsets has no leader."));
    // Where that topic is hidden from us, all we can do is to doubt a first listing that is empty.
    if (!std::exchange(m_hasAskedTwice, true) && !m_listing.hasOffsetsTopic() && !log.isGone())
        return m_client.after(2 * RetryPause, [this] { ask(true); });
    const QList<int> epochs = m_listing.metadata->offsetsLeaderEpochs;
    if (const QStringList probes = epochs == m_loadedEpochs ? QStringList() : probesFor(int(epochs.size()));
        !probes.isEmpty())
        return probe(probes);
    m_loadedEpochs = epochs;
    finish(true);
}

/// A partition loads as a whole, so one listed group vouches for it. For each of the rest, this makes up a name.
QStringList GroupLister::probesFor(int partitions) const
{
    QSet<int> covered;
    for (const QList<ListedGroup>& groups : m_listing.groups) {
        for (qsizetype i = 0; i < groups.size() && covered.size() < partitions; ++i)
            covered.insert(likelyPartitionOf(groups[i].id, partitions, m_client.clusterId()));
    }
    QStringList names;
    // The hashes of names that differ in their digits never reach some partitions of a very large topic.
    for (int number = 0; covered.size() < partitions && number < 100 * partitions; ++number) {
        const QString name = u"groupscope-probe-%1"_s.arg(number, 0, 36);
        if (const int partition = likelyPartitionOf(name, partitions, m_client.clusterId());
            !covered.contains(partition)) {
            covered.insert(partition);
            names.append(name);
        }
    }
    return names;
}

/// Describing a group that does not exist creates nothing, and only a coordinator that is ready answers it.
void GroupLister::probe(const QStringList& groups)
{
    const auto unanswered = std::make_shared<QSet<QString>>(groups.begin(), groups.end());
    const Countdown all([this, unanswered] {
        if (!unanswered->isEmpty())
            return waitOrFinish(tr("The brokers are still loading their groups."));
        m_loadedEpochs = m_listing.metadata->offsetsLeaderEpochs;
        ask(false);
    });
    // Each is asked about all, since some services place groups by another rule.
    for (const int broker : m_client.brokerIds()) {
        describeGroups(
            m_client, broker, groups, GroupType::Classic, [groups, unanswered, one = all.added()](const auto& results) {
                for (qsizetype i = 0; i < groups.size(); ++i) {
                    if (results[i]
                        || (!results[i].error().isElsewhere() && results[i].error().fault != Fault::NoAnswer))
                        unanswered->remove(groups[i]);
                }
                one.arrive();
            });
    }
    all.arrive();
}

void GroupLister::waitOrFinish(const QString& problem)
{
    if (SteadyClock::now() < m_deadline)
        return m_client.after(RetryPause, [this] { ask(true); });
    m_listing.problem = problem;
    finish(false);
}

void GroupLister::finish(bool isComplete)
{
    m_listing.isComplete = isComplete;
    std::exchange(m_done, {})(std::exchange(m_listing, {}));
}
}
