#include "mappainter.h"

#include "models/items/membermodel.h"
#include "models/presentation/lagscale.h"
#include "models/wording/lagtext.h"
#include "ui/widgets/drawing.h"

#include <QEasingCurve>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace groupscope {
namespace {
constexpr double Dimmed = 0.28;
constexpr double LagWidth = 104;
constexpr double TimeLagWidth = 110;

/// A narrow row leaves its time lag to the bar.
double timeLagWidthIn(const QRectF& row)
{
    return row.width() >= 440 ? TimeLagWidth : 0;
}

QRectF between(const QRectF& from, const QRectF& to, double amount)
{
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * amount,
            from.size() + (to.size() - from.size()) * amount};
}

QHash<QString, int> memberIndexes(const GroupLag& lag)
{
    QHash<QString, int> indexes;
    for (int i = 0; i < lag.members.size(); ++i)
        indexes.insert(lag.members[i].member.id, i);
    return indexes;
}

QPainterPath linkPath(const QRectF& partition, const QRectF& card)
{
    return curveBetween({partition.right(), partition.center().y()}, {card.left(), card.center().y()});
}
}

MapPainter::MapPainter(QPainter& painter, const MapScene& before, const MapScene& scene, double progress,
                       MapFocus focus)
    : m_painter(painter)
    , m_before(before)
    , m_scene(scene)
    , m_progress(before.summary && before.form == scene.form
                     ? QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(progress)
                     : 1)
    , m_focus(focus)
{
    if (m_progress < 1) {
        m_earlierMembers = memberIndexes(before.lag());
        m_members = memberIndexes(scene.lag());
    }
}

void MapPainter::paint(const QRectF& exposed)
{
    const GroupLag& lag = m_scene.lag();
    const bool isLinked = m_scene.form == MapScene::Links;
    for (int member = 0; member < m_scene.cards.size() && m_scene.form == MapScene::Bundles; ++member) {
        m_painter.setOpacity(isDimmed(member) ? Dimmed : 1);
        if (const MapScene::Card placed = card(member); placed.band.intersects(exposed))
            paintBand(placed);
    }
    m_painter.setOpacity(1);
    paintNobody();
    for (const MapScene::Heading& heading : m_scene.headings) {
        if (heading.rect.intersects(exposed))
            paintHeading(heading);
    }
    for (qsizetype row = 0; row < lag.rows.size(); ++row) {
        if (!isLinked && m_progress >= 1 && !m_scene.partitions[row].intersects(exposed))
            continue;
        const Shown partition = shown(row);
        m_painter.setOpacity(partition.isDimmed ? Dimmed : 1);
        if (isLinked) {
            paintRow(partition);
            lag.isQueue() ? paintSharedLinks(partition) : paintLinks(partition);
        } else if (m_scene.form == MapScene::Bundles) {
            paintCell(partition);
        } else {
            paintHeat(partition);
        }
        if (row == m_focus.row)
            outlineRounded(m_painter, partition.rect, m_theme.text, m_scene.form == MapScene::Grid ? 0 : 6);
    }
    for (const auto& [id, member] : m_earlierMembers.asKeyValueRange()) {
        m_painter.setOpacity(std::max(0.0, 1 - 1.5 * m_progress));
        if (!m_members.contains(id))
            paintCard(m_before.lag(), member, m_before.cards[member]);
    }
    for (int member = 0; member < m_scene.cards.size(); ++member) {
        const MapScene::Card placed = card(member);
        if (!placed.rect.intersects(exposed))
            continue;
        const bool isNew = m_progress < 1 && !m_earlierMembers.contains(lag.members[member].member.id);
        m_painter.setOpacity((isNew ? m_progress : 1) * (isDimmed(member) ? 0.45 : 1));
        paintCard(lag, member, placed);
        if (member == m_focus.member)
            outlineRounded(m_painter, placed.rect, m_theme.member(placed.colour));
    }
    m_painter.setOpacity(1);
}

void MapPainter::paintHeading(const MapScene::Heading& heading)
{
    QRectF rest = heading.rect;
    if (m_scene.form == MapScene::Links && &heading == &m_scene.headings.first()) {
        rest.setRight(rest.right() - 10);
        for (const auto& [title, width] :
             {std::pair(tr("Lag"), LagWidth), std::pair(tr("Time lag"), timeLagWidthIn(heading.rect))}) {
            drawLine(m_painter, rest, width > 0 ? title : QString(), Theme::Small, m_theme.muted, Qt::AlignRight);
            rest.setRight(rest.right() - width);
        }
    }
    rest.setLeft(rest.left() + 8 + drawLine(m_painter, rest, heading.topic, Theme::Strong, m_theme.text));
    const QString role = LagText::role(m_scene.lag().reading->topology, heading.topic);
    if (textWidth(role, Theme::Small) <= rest.width())
        drawLine(m_painter, rest, role, Theme::Small, m_theme.muted);
}

bool MapPainter::isDimmed(int member) const
{
    return m_focus.member != NoMember && member != m_focus.member;
}

MapScene::Card MapPainter::card(int member) const
{
    MapScene::Card placed = m_scene.cards[member];
    if (m_progress >= 1)
        return placed;
    const int earlier = m_earlierMembers.value(m_scene.lag().members[member].member.id, NoMember);
    if (earlier == NoMember) {
        placed.rect.translate(40 * (1 - m_progress), 0);
    } else {
        placed.rect = between(m_before.cards[earlier].rect, placed.rect, m_progress);
        placed.band = between(m_before.cards[earlier].band, placed.band, m_progress);
    }
    return placed;
}

MapPainter::Shown MapPainter::shown(qsizetype index) const
{
    const GroupLag& lag = m_scene.lag();
    const PartitionRow& row = lag.rows[index];
    Shown partition {.row = row,
                     .rect = m_scene.partitions[index],
                     .colour = !row.otherOwners->isEmpty()
                         ? m_theme.text
                         : m_theme.member(row.owner == NoMember ? -1 : m_scene.cards[row.owner].colour),
                     .tone = m_scene.toneOf(row),
                     .isDimmed = isDimmed(row.target) && !row.isHeldBy(m_focus.member),
                     .giver = {}};
    const PartitionRow* earlier = m_progress < 1 ? m_before.lag().row(row.key) : nullptr;
    if (!earlier)
        return partition;
    partition.rect
        = between(m_before.partitions[earlier - m_before.lag().rows.constData()], partition.rect, m_progress);
    if (lag.isQueue())
        return partition;
    const QString giverId = m_before.lag().members.value(earlier->owner).member.id;
    partition.isMoving = giverId != lag.members.value(row.owner).member.id;
    if (partition.isMoving && earlier->owner != NoMember)
        partition.giver = m_members.contains(giverId) ? card(m_members[giverId]) : m_before.cards[earlier->owner];
    if (partition.isMoving)
        partition.colour
            = blend(m_theme.member(partition.giver ? partition.giver->colour : -1), partition.colour, m_progress);
    return partition;
}

void MapPainter::paintLinks(const Shown& partition)
{
    const PartitionRow& row = partition.row;
    if (row.target != NoMember)
        paintLink(partition, card(row.target), Qt::DashLine, 1);
    // The old link draws back to the partition, then the new one reaches out to its member.
    const double turn = !partition.giver ? 0 : row.owner == NoMember ? 1 : 0.5;
    if (partition.giver && m_progress < turn) {
        paintLink(partition, *partition.giver, Qt::SolidLine, 1 - m_progress / turn);
    } else if (row.owner != NoMember) {
        const Qt::PenStyle style = row.ownerIsStale || row.target != NoMember ? Qt::DotLine : Qt::SolidLine;
        paintLink(partition, card(row.owner), style, partition.isMoving ? (m_progress - turn) / (1 - turn) : 1);
    }
}

/// A link to each worker. One that is new reaches out to it.
void MapPainter::paintSharedLinks(const Shown& partition)
{
    const PartitionRow& row = partition.row;
    const PartitionRow* earlier = m_progress < 1 ? m_before.lag().row(row.key) : nullptr;
    for (const int member : QList<int>(row.owner != NoMember, row.owner) + row.otherOwners) {
        const auto before = m_earlierMembers.constFind(m_scene.lag().members[member].member.id);
        const bool wasHeld = earlier && before != m_earlierMembers.cend() && earlier->isHeldBy(*before);
        m_painter.setOpacity(isDimmed(member) ? Dimmed : 1);
        paintLink(partition, card(member), Qt::SolidLine, wasHeld ? 1 : m_progress);
    }
}

void MapPainter::paintLink(const Shown& partition, const MapScene::Card& card, Qt::PenStyle style, double to)
{
    constexpr int Steps = 28;
    const QPainterPath path = linkPath(partition.rect, card.rect);
    QPolygonF line;
    for (int step = 0; step <= Steps; ++step)
        line.append(path.pointAtPercent(std::clamp(to * step / Steps, 0.0, 1.0)));
    const QColor colour = m_theme.member(card.colour);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(colour, style == Qt::DashLine ? 2 : 1.5, style, Qt::FlatCap));
    m_painter.drawPolyline(line);
    if (to >= 1)
        return;
    const QRectF token(line.last() - QPointF(11, 10), QSizeF(22, 20));
    fillRounded(m_painter, token, colour, 6);
    drawLine(m_painter, token, QString::number(partition.row.key.partition), Theme::Small, m_theme.onAccent,
             Qt::AlignHCenter);
}

/// Only tinted, so that a member's colour is never louder than trouble.
void MapPainter::paintNumber(const Shown& partition, const QRectF& rect)
{
    if ((partition.row.owner != NoMember && !partition.row.ownerIsStale) || partition.isMoving)
        fillRounded(m_painter, rect, m_theme.tinted(partition.colour, 0.26), 6);
    else
        outlineRounded(m_painter, rect,
                       QPen(partition.colour, 1, partition.row.ownerIsStale ? Qt::DashLine : Qt::SolidLine), 6);
    drawLine(m_painter, rect, QString::number(partition.row.key.partition), Theme::Strong,
             blend(partition.colour, m_theme.text, 0.3), Qt::AlignHCenter);
}

void MapPainter::paintRow(const Shown& partition)
{
    constexpr double NumberWidth = 32;
    const QRectF& rect = partition.rect;
    const PartitionRow& row = partition.row;
    const bool standsOut = partition.tone > Tone::Good;
    fillRounded(m_painter, rect, standsOut ? m_theme.tinted(m_theme.of(partition.tone), 0.2) : m_theme.raised, 6);
    paintNumber(partition, {rect.topLeft(), QSizeF(NumberWidth, rect.height())});
    if (standsOut)
        drawStatusMark(m_painter, {rect.left() + NumberWidth + 12, rect.center().y()}, partition.tone);

    const QRectF lag(rect.right() - LagWidth - 10, rect.top(), LagWidth, rect.height());
    const QRectF timeLag(lag.left() - timeLagWidthIn(rect), rect.top(), timeLagWidthIn(rect), rect.height());
    const QRectF lane(QPointF(rect.left() + NumberWidth + 24, std::round(rect.center().y()) - 4),
                      QPointF(timeLag.left(), std::round(rect.center().y()) + 4));
    const QColor ink = m_theme.of(standsOut ? partition.tone : Tone::Muted);
    if (row.flags.testAnyFlags(RowFlags(RowFlag::AheadOfEnd) | RowFlag::Unavailable) || !row.end) {
        drawLine(m_painter, lane.united(timeLag), LagText::note(row), Theme::Small, ink);
    } else {
        drawTimeLagBar(m_painter, lane, LagScale::share(*m_scene.summary, row), partition.tone);
        if (!timeLag.isEmpty())
            drawLine(m_painter, timeLag, LagText::brief(row.timeLag), Theme::Small, ink, Qt::AlignRight);
    }
    drawLine(m_painter, lag, LagText::of(row), Theme::Body, standsOut || !row.lag ? ink : m_theme.text, Qt::AlignRight);
    if (row.target != NoMember)
        outlineRounded(m_painter, rect, m_theme.member(m_scene.cards[row.target].colour), 6);
}

void MapPainter::paintBand(const MapScene::Card& card)
{
    const QColor wash = m_theme.tinted(m_theme.member(card.colour), 0.08);
    const double neck = card.rect.height() / 5;
    QPainterPath ribbon
        = curveBetween(card.band.topRight() + QPointF(-1, 7), {card.rect.left(), card.rect.center().y() - neck});
    ribbon.connectPath(
        curveBetween({card.rect.left(), card.rect.center().y() + neck}, card.band.bottomRight() - QPointF(1, 7)));
    fillRounded(m_painter, card.band, wash);
    m_painter.drawPath(ribbon);
}

void MapPainter::paintCell(const Shown& partition)
{
    const QRectF& rect = partition.rect;
    const PartitionRow& row = partition.row;
    const bool isTroubled = partition.tone > Tone::Good;
    fillRounded(m_painter, rect, isTroubled ? m_theme.tinted(m_theme.of(partition.tone), 0.25) : m_theme.card, 6);
    const bool isHeld = row.owner != NoMember && !row.ownerIsStale;
    if (row.target != NoMember)
        outlineRounded(m_painter, rect, QPen(m_theme.member(m_scene.cards[row.target].colour), 1.5, Qt::DashLine), 6);
    else if (isTroubled || !isHeld)
        outlineRounded(m_painter, rect,
                       QPen(isTroubled ? m_theme.of(partition.tone) : m_theme.line, 1,
                            row.ownerIsStale ? Qt::DashLine : Qt::SolidLine),
                       6);
    drawLine(m_painter, rect.adjusted(7, 2, -7, -11), QString::number(row.key.partition), Theme::Strong,
             partition.colour);
    if (isTroubled)
        drawStatusMark(m_painter, rect.topRight() + QPointF(-12, 11), partition.tone);
    drawTimeLagBar(m_painter, {rect.left() + 7, rect.bottom() - 10, rect.width() - 14, 4},
                   LagScale::share(*m_scene.summary, row), partition.tone);
}

void MapPainter::paintHeat(const Shown& partition)
{
    const PartitionRow& row = partition.row;
    QColor colour
        = partition.tone > Tone::Good ? m_theme.of(partition.tone) : m_theme.tinted(m_theme.of(partition.tone), 0.4);
    if (partition.isMoving)
        colour = blend(m_theme.accent, colour, m_progress);
    if (m_painter.testRenderHint(QPainter::Antialiasing))
        m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.fillRect(partition.rect.toRect(), colour);
    // A hollow cell has no known lag.
    if (!row.lag)
        m_painter.fillRect(partition.rect.adjusted(1, 1, -1, -1), m_theme.card);
}

void MapPainter::paintCard(const GroupLag& lag, int member, const MapScene::Card& card)
{
    const MemberRow& row = lag.members[member];
    const QColor colour = m_theme.member(card.colour);
    const bool isIdle = lag.isIdle(row);
    const RebalanceLoop* loop = m_scene.summary->loop.get();
    const bool isLooping = loop && !m_scene.isStale
        && (loop->client.isEmpty() || loop->client == row.member.clientId
            || loop->client == row.member.clientId + u'@' + hostOf(row.member));
    if (isLooping)
        outlineRounded(m_painter, card.rect, QPen(m_theme.bad, 2));
    else if (isIdle || row.hasLeft)
        outlineRounded(m_painter, card.rect, QPen(m_theme.muted, 1, Qt::DashLine));
    else
        fillRounded(m_painter, card.rect, m_theme.raised);
    fillRounded(m_painter, {card.rect.topLeft(), QSizeF(4, card.rect.height())}, colour, 2);

    const QRectF first(card.rect.left() + 15, card.rect.center().y() - 18, card.rect.width() - 27, 18);
    const double used
        = drawLine(m_painter, first, row.label, Theme::Strong, row.hasLeft ? m_theme.muted : m_theme.text);
    const QString host = hostOf(row.member);
    if (!row.label.endsWith(host) && used + 12 + textWidth(host, Theme::Small) <= first.width())
        drawLine(m_painter, first, host, Theme::Small, m_theme.muted, Qt::AlignRight);
    Tone tone = row.gaining + row.losing > 0 ? Tone::Info : Tone::Muted;
    for (const PartitionRow& partition : lag.rows) {
        if (partition.owner == member && isTrouble(m_scene.toneOf(partition)))
            tone = std::max(tone, m_scene.toneOf(partition));
    }
    drawLine(m_painter, first.translated(0, 18), MemberModel::describe(row, lag), Theme::Small, m_theme.of(tone));
}

void MapPainter::paintNobody()
{
    const MapScene::Card& card = m_scene.nobody;
    if (card.rect.isEmpty())
        return;
    if (!card.band.isEmpty())
        paintBand(card);
    const GroupSummary& group = *m_scene.summary;
    const auto [title, detail] = !group.lag.ownersKnown
        ? std::pair(tr("Owners unknown"), tr("The broker does not say."))
        : !group.lag.members.isEmpty()    ? std::pair(tr("No owner"), tr("No member holds these."))
        : group.lag.isQueue()             ? std::pair(tr("No workers"), tr("Records wait until one joins."))
        : group.run.commitsWithoutMembers ? std::pair(tr("No members"), tr("A client picks its own partitions."))
                                          : std::pair(tr("No members"), tr("No consumer is in the group."));
    outlineRounded(m_painter, card.rect, QPen(m_theme.muted, 1, Qt::DashLine));
    const QRectF first(card.rect.left() + 15, card.rect.center().y() - 18, card.rect.width() - 22, 18);
    drawLine(m_painter, first, title, Theme::Strong, m_theme.text);
    drawLine(m_painter, first.translated(0, 18), detail, Theme::Small, m_theme.muted);
}
}
