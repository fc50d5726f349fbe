#pragma once

#include "mapscene.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

class QPainter;

namespace groupscope {
/// What is pointed at on the map. A member stands for its partitions too.
struct MapFocus
{
    int row = -1;
    int member = NoMember;

    explicit operator bool() const { return row >= 0 || member != NoMember; }
    bool operator==(const MapFocus&) const = default;
};

/// Draws one frame of the change from one scene to the next. The same arguments give the same frame.
class MapPainter
{
    Q_DECLARE_TR_FUNCTIONS(MapPainter)

public:
    /// `progress` runs from 0, which shows `before`'s owners, to 1.
    MapPainter(QPainter& painter, const MapScene& before, const MapScene& scene, double progress, MapFocus focus);
    void paint(const QRectF& exposed);

private:
    /// A partition as this frame shows it.
    struct Shown
    {
        const PartitionRow& row;
        QRectF rect;
        QColor colour;
        Tone tone = Tone::Normal;
        bool isMoving = false;
        bool isDimmed = false;
        std::optional<MapScene::Card> giver; ///< The owner that it is leaving.
    };

    Shown shown(qsizetype row) const;
    MapScene::Card card(int member) const;
    bool isDimmed(int member) const;
    void paintLinks(const Shown& partition);
    void paintSharedLinks(const Shown& partition);
    void paintLink(const Shown& partition, const MapScene::Card& card, Qt::PenStyle style, double to);
    void paintRow(const Shown& partition);
    void paintNumber(const Shown& partition, const QRectF& rect);
    void paintBand(const MapScene::Card& card);
    void paintCell(const Shown& partition);
    void paintHeat(const Shown& partition);
    void paintCard(const GroupLag& lag, int member, const MapScene::Card& card);
    void paintHeading(const MapScene::Heading& heading);
    void paintNobody();

    QPainter& m_painter;
    const Theme& m_theme = Theme::current();
    const MapScene& m_before;
    const MapScene& m_scene;
    double m_progress;
    MapFocus m_focus;
    QHash<QString, int> m_earlierMembers;
    QHash<QString, int> m_members;
};
}
