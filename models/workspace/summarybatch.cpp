#include "summarybatch.h"

#include <QDeadlineTimer>
#include <QVarLengthArray>

#include <cmath>

namespace groupscope {
namespace {
QList<float> timeLagsOf(const GroupLag& group)
{
    QVarLengthArray<float, 256> seconds;
    auto row = group.rows.begin();
    for (const GroupTopic& topic : group.reading->topics) {
        for (int partition = 0; partition < topic.commits.size(); ++partition) {
            const bool hasRow
                = row != group.rows.end() && row->key.partition == partition && row->key.topic == topic.log->name;
            const std::optional<TimeLag> lag = hasRow ? row++->timeLag : std::nullopt;
            seconds.append(lag && lag->isKnown() ? float(toSeconds(lag->length)) : NAN);
        }
    }
    const auto differ = [](float a, float b) { return a != b && !(std::isnan(a) && std::isnan(b)); };
    const auto lastChange = std::adjacent_find(seconds.rbegin(), seconds.rend(), differ);
    return {seconds.begin(), lastChange == seconds.rend() ? seconds.begin() + !seconds.isEmpty() : lastChange.base()};
}
}

SummaryBatch::SummaryBatch(const Summariser& whole, Request request)
    : m_request(std::move(request))
    , m_history(whole.history().part(m_request.groups, m_request.topics))
    , m_rules(whole.rules())
    , m_summariser(m_history, m_rules, whole)
{
}

bool SummaryBatch::needsFindings(const GroupSummary& group) const
{
    if (!m_request.isLive || (group.isDormant && (!group.isPinned || group.isPinnedOnlyWithAll)))
        return false;
    // Retention can overtake only a group that is in trouble.
    return (group.verdict > Verdict::Unknown && group.verdict <= Verdict::CatchingUp)
        || matchesAny(group.id(), m_rules.findingsFor);
}

bool SummaryBatch::needsWords(const GroupSummary& group) const
{
    return !m_rules.isForMetrics || !group.isLeftBehind() || !group.findings->isEmpty()
        || (group.isPinned && !group.isPinnedOnlyWithAll) || matchesAny(group.id(), m_rules.chosenByRules);
}

void SummaryBatch::run()
{
    const QDeadlineTimer deadline(2ms, Qt::PreciseTimer);
    for (const QString& name : std::as_const(m_request.topics))
        m_topics.append(m_summariser.topic(name, m_request.time, m_request.isLive));
    for (const QString& id : std::as_const(m_request.groups)) {
        if (m_groups.size() >= std::max<qsizetype>(1, m_request.urgentGroups) && deadline.hasExpired())
            break;
        const std::shared_ptr<GroupSummary> summary = m_request.isLive ? m_summariser.liveGroup(id, m_request.time)
                                                                       : m_summariser.pastGroup(id, m_request.time);
        if (summary && needsFindings(*summary))
            summary->findings = Findings::of(*summary, m_history.group(id, summary->seenAt), m_request.knownTopics);
        if (summary && m_rules.isForMetrics)
            summary->timeLags = timeLagsOf(summary->lag);
        if (summary && !m_request.keepRows.contains(id))
            summary->lag.rows = QList<PartitionRow>();
        if (summary && !needsWords(*summary)) {
            summary->reasons = {};
            summary->lag.topics = {};
        }
        if (m_request.isLive && !m_request.keepRows.contains(id))
            m_summariser.forgetTrivialSteps(id);
        m_groups.append(summary);
    }
    // Or else the cache would have to copy them all to change one.
    m_request.knownTopics = {};
}
}
