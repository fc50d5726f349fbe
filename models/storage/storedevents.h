#pragma once

#include "database.h"

namespace groupscope {
/// The table of events, which are too few to need blocks.
namespace StoredEvents {

/// A row begins with the name, the evidence, the time, the position and the body.
GroupEvent eventOf(Database& database, const QSqlQuery& row);
QList<GroupEvent> read(Database& database, QSqlQuery& rows);
/// Keeps one that is there already.
void write(Database& database, const GroupEvent& event, qint64 run);
/// Replaces each group's events from before `horizon` by the baseline that they add up to.
void condense(Database& database, Time horizon);

}
}
