#pragma once

#include "summariser.h"

namespace groupscope {
/// Some groups and topics with a copy of all that is known of them, so that another thread can summarise them.
class SummaryBatch
{
    Q_DISABLE_COPY_MOVE(SummaryBatch)

public:
    struct Request
    {
        Time time;
        bool isLive = true;
        QStringList groups = {};
        qsizetype urgentGroups = 0; ///< So many at the front are done however long it takes.
        QStringList topics = {};
        QSet<QString> keepRows = {};
        QHash<QString, TopicSummaryPtr> knownTopics = {};
    };

    SummaryBatch(const Summariser& whole, Request request);
    ~SummaryBatch() = default;

    /// Stops after a moment, so that the next request has not long to wait.
    void run();

    const Request& request() const { return m_request; }
    const Summariser& summariser() const { return m_summariser; }
    /// In the order of the request, as far as it got. Null for what does not exist.
    const QList<GroupSummaryPtr>& groups() const { return m_groups; }
    const QList<TopicSummaryPtr>& topics() const { return m_topics; }

private:
    bool needsFindings(const GroupSummary& group) const;
    bool needsWords(const GroupSummary& group) const;

    Request m_request;
    History m_history;
    Summariser::Rules m_rules;
    Summariser m_summariser;
    QList<GroupSummaryPtr> m_groups;
    QList<TopicSummaryPtr> m_topics;
};
}
