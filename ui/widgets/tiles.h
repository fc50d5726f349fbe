#pragma once

#include "label.h"

class QBoxLayout;

namespace groupscope {
/// A row of headline figures, each with a title and a line of detail.
class Tiles : public QWidget
{
    Q_OBJECT

public:
    explicit Tiles(const QStringList& titles);
    void set(int index, const Cell& value, const QString& detail = {});
    /// Leaves the details to the tooltips.
    void setCompact(bool isCompact);

private:
    struct Tile
    {
        QBoxLayout* layout;
        Label* value;
        Label* detail;
    };

    QList<Tile> m_tiles;
};
}
