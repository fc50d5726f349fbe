#pragma once

#include "summariser.h"

#include <QTimer>

namespace groupscope {
/// The summaries of the groups and topics that exist at the playhead. Only those that are marked are made anew.
class SummaryCache : public QObject
{
    Q_OBJECT

public:
    using Groups = QHash<QString, GroupSummaryPtr>;
    using Topics = QHash<QString, TopicSummaryPtr>;

    /// More groups than this cannot all be summarised in one frame.
    static constexpr qsizetype GroupsPerFrame = 300;

    /// The functions give null for what does not exist.
    SummaryCache(std::function<GroupSummaryPtr(const QString&)> group,
                 std::function<TopicSummaryPtr(const QString&)> topic);

    const Groups& groups() const { return m_groups; }
    const Topics& topics() const { return m_topics; }
    /// Changes when any of groups() does.
    qint64 edition() const { return m_edition; }

    void clear();
    /// Refreshes a moment later, so that a burst of readings costs one refresh.
    void markChanged(const HistorySlice& slice);
    void mark(const QSet<QString>& groups, const QSet<QString>& topics);
    void markAll(const History& history);
    void refresh();
    /// Lets frames and input through between slices.
    void refreshInSlices();

signals:
    /// Comes for the first slice that fills an empty cache, too.
    void refreshed(bool isComplete);

private:
    void summarise(const QString& id);

    std::function<GroupSummaryPtr(const QString&)> m_summariseGroup;
    std::function<TopicSummaryPtr(const QString&)> m_summariseTopic;
    Groups m_groups;
    Topics m_topics;
    QSet<QString> m_dirtyGroups;
    QSet<QString> m_dirtyTopics;
    qint64 m_edition = 0;
    QTimer m_timer;
};
}
