#pragma once

class QWidget;

namespace groupscope {
class GroupDetail;

/// Opens a table of the records that the open share group has delivered and not yet left behind.
void showRecordsInFlight(const GroupDetail& group, QWidget* parent);
}
