#pragma once

#include "stagelayout.h"
#include "ui/theme/theme.h"

class QPainter;
class QPainterPath;

/// Draws a stage at one time. The same arguments give the same frame.
class StagePainter
{
    Q_DECLARE_TR_FUNCTIONS(StagePainter)

public:
    /// `time` may lie between two ticks; without it nothing is drawn on its way.
    StagePainter(QPainter& painter, const Stage& stage, const StageLook& look, const StageLayout& layout,
                 std::optional<Duration> time);

    void paint();

    /// "idle" or "crashed", for example; empty if there is nothing to say.
    static std::pair<QString, Tone> statusOf(const StageConsumer& consumer, const Stage& stage);
    static QString statusOf(const StageGroup& group);

private:
    /// The offsets that one row shows, and where.
    struct Cells
    {
        qint64 first = 0;
        qint64 end = 0;
        QPointF origin;
        double pitch = 0;

        QRectF at(qint64 offset) const
        {
            return {origin + QPointF(double(offset - first) * pitch, 0), QSizeF(pitch - 2, 20)};
        }
    };

    QRectF servingRow(const TopicPartition& partition) const;
    QPainterPath intake(const TopicPartition& partition) const;
    QPainterPath outlet(const TopicPartition& partition, const QString& consumer) const;
    QColor colourOf(const TopicPartition& partition, const Message& message) const;
    QColor colourOf(const StageGroup& group) const;
    QString labelOf(qint64 offset, const Message& message) const;
    QString readersOf(const TopicPartition& partition) const;
    std::optional<double> progressSince(Duration start, Duration length) const;

    void paintLinks();
    void paintFlights();
    void paintProducer(const StageTopic& topic, const QRectF& rect);
    void paintPartition(const StageThing& thing, const QRectF& rect);
    void paintReplicaLabel(const StageThing& thing, const QRectF& rect);
    void paintSegments(const StageTopic& topic, const Cells& cells);
    void paintCommitMarks(const TopicPartition& partition, const Cells& cells);
    void paintMark(const StageGroup& group, QPointF top);
    void paintGroup(const StageGroup& group, const QRectF& rect);
    void paintConsumer(const StageConsumer& consumer, const QRectF& rect);
    void paintCommitLog(const QRectF& rect);
    void paintToken(const QRectF& rect, const QString& label, const QColor& colour, bool isHollow);

    QPainter& m_painter;
    const Theme& m_theme = Theme::current();
    const Stage& m_stage;
    const StageLook& m_look;
    const StageLayout& m_layout;
    std::optional<Duration> m_time;
};
