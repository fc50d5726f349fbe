#pragma once

#include "models/presentation/groupdetail.h"
#include "tablemodel.h"

namespace groupscope {
/// The members of the open group, under a heading for each host if asked.
class MemberModel : public RowModel<MemberRow>
{
    Q_OBJECT

public:
    enum Column : quint8 { Name, Host, Partitions, Lag, Rate, Assignment, Subscription, MemberId };

    explicit MemberModel(const GroupDetail& detail, QObject* parent = nullptr);
    void refresh();
    void setGroupsByHost(bool byHost);

    /// "3 partitions · lag 45,490", or what the member is waiting for.
    static QString describe(const MemberRow& row, const GroupLag& group);

private:
    Cell rateCell(const MemberRow& row) const;
    Cell assignmentCell(const MemberRow& row) const;

    const GroupDetail& m_detail;
    GroupSummaryPtr m_summary;
    QHash<QString, MemberPace> m_paces;
    bool m_byHost = false;
};
}
