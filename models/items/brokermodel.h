#pragma once

#include "models/workspace/workspace.h"
#include "tablemodel.h"

namespace groupscope {
/// A broker, with what it leads, follows and coordinates.
struct BrokerRow
{
    Broker broker;
    bool isListed = false; ///< False for one that holds replicas but has left the cluster.
    int leads = 0;
    int follows = 0;
    int outOfSync = 0;
    int offline = 0; ///< Its replicas of partitions that have no leader.
    int groups = 0;
};

/// The brokers of a cluster.
class BrokerModel : public RowModel<BrokerRow>
{
    Q_OBJECT

public:
    enum Column : quint8 { Id, Status, Address, Rack, Leads, Follows, OutOfSync, Offline, Groups };

    explicit BrokerModel(const Workspace& workspace, QObject* parent = nullptr);
    void refresh();

    /// The worst that can be said of the cluster's replicas.
    static Cell replicaHealth(const Workspace& workspace);

private:
    const Workspace& m_workspace;
};
}
