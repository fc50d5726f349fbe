#pragma once

#include "wallboard.h"

#include <QDeadlineTimer>

namespace groupscope {
/// One group's row of the heat map: the worst verdict in each cell, and in the newest the one on its tile.
class HeatRow
{
public:
    static constexpr int Cells = 96;
    /// The later, the worse.
    enum Heat : quint8 { Pending, Unwatched, Neutral, Well, InTransition, Warning, Bad };

    /// Cells that are over are judged once. Returns false if some had to be left for the next call.
    bool update(const Workspace& workspace, const Wallboard::Tile& tile, TimeSpan range,
                const QDeadlineTimer& deadline);
    Heat at(int cell) const { return m_cells.at(cell); }

private:
    struct Judged
    {
        Heat heat = Pending;
        size_t readings = 0; ///< More come when the past is loaded.
    };

    std::array<Heat, Cells> m_cells {};
    std::map<Time, Judged> m_judged; ///< By the cell's start.
    std::tuple<Duration, GroupPolicy, int> m_basis;
};
}
