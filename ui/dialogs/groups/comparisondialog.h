#pragma once

#include <QString>

class QWidget;

namespace groupscope {
class Workspace;

/// Compares a group with another that reads one of its topics, partition by partition, for as long as it is open.
void compareGroups(Workspace& workspace, const QString& groupId, QWidget* parent);
}
