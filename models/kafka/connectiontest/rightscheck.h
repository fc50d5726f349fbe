#pragma once

#include "models/kafka/client/blockingadmin.h"

namespace groupscope {
/// Asks the cluster what this login may do, and says which features that leaves off.
class RightsCheck
{
    Q_DECLARE_TR_FUNCTIONS(RightsCheck)

public:
    /// `topics` are those that the login can see. Of many topics or groups, a sample is asked about.
    static QList<CheckStep> run(BlockingAdmin& admin, const ClientSettings& settings, QStringList topics);

private:
    static QString lack(const Request::Rights& rights, Request::Right operation);
};
}
