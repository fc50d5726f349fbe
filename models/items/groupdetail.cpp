#include "groupdetail.h"

#include "cells.h"

GroupDetail::GroupDetail(const Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
{
}

void GroupDetail::open(const QString& id)
{
    m_id = id;
    m_clusterId = m_workspace.clusterId();
    m_summary.reset();
    m_colours = {};
    m_colouredUntil = {};
    m_barWindow = 1;
    emit opened();
    refresh();
}

void GroupDetail::refresh()
{
    if (m_clusterId != m_workspace.clusterId())
        return open(m_id);
    const GroupSummaryPtr summary = m_workspace.groups().value(m_id);
    if (summary && summary == m_summary)
        return;
    m_summary = summary;
    for (const auto& entry : past()) {
        if (entry.from > m_colouredUntil) {
            m_colours.meet(entry.reading->members);
            m_colouredUntil = entry.from;
        }
    }
    qint64 largest = 0;
    for (const PartitionRow& row : summary ? summary->lag.rows : QList<PartitionRow>())
        largest = std::max(largest, row.lag.value_or(0));
    // The scale grows at once but shrinks late, or the sawtooth between commits would make it flicker.
    const qint64 wanted = Cells::barWindow(largest);
    if (wanted > m_barWindow || wanted * 20 < m_barWindow)
        m_barWindow = wanted;
    emit changed();
}

bool GroupDetail::isGone() const
{
    const GroupPast known = past();
    return !known.empty() && known.back().reading->isGone();
}
