#pragma once

#include "models/kafka/admin/blockingclient.h"

namespace groupscope {
/// Asks the cluster what this login may do, and says which features that leaves off.
class RightsCheck
{
    Q_DECLARE_TR_FUNCTIONS(RightsCheck)

public:
    /// Of many topics or groups, a sample is asked about.
    static QList<CheckStep> run(BlockingClient& admin, const ClientSettings& settings);

private:
    /// Kafka's ACL operations, by their numbers.
    enum Right : quint8 { All = 2, Read = 3, Delete = 6, Describe = 8, DescribeConfigs = 10 };
    /// A bit for each right, by the name of a group or topic. One of which the broker does not say is left out.
    using Rights = QMap<QString, qint32>;

    template<typename Message>
    static Rights readGroupRights(BlockingClient& admin, int broker, const QStringList& groups);
    static Rights readTopicRights(BlockingClient& admin, const QStringList& topics);
    static QString lack(const Rights& rights, Right operation);
};
}
