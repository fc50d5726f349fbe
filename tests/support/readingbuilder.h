#pragma once

#include "models/cluster/eventsampler.h"
#include "models/workspace/workspace.h"

namespace groupscope {
/// Any fixed moment will do.
constexpr Time Epoch = Time(1'800'000'000s);

/// Writes a group's reading in a line or two.
class ReadingBuilder
{
public:
    explicit ReadingBuilder(const QString& id = QStringLiteral("group"), Duration at = {});

    /// A commit of -1 is none.
    ReadingBuilder& topic(const QString& name, const QList<LogSpan>& logs, const QList<qint64>& commits,
                          const QString& id = {});
    /// These two are about the topic that was added last.
    ReadingBuilder& compacted();
    ReadingBuilder& changeTopic(const std::function<void(TopicReading&)>& change);
    /// Makes it a share group, with the broker's lags of the last topic. Call it after member().
    ReadingBuilder& sharing(const QList<qint64>& lags);
    /// Makes it a Streams group, whose members' partitions become their tasks. Call it after member().
    ReadingBuilder& streaming(const Topology& topology);
    ReadingBuilder& member(const QString& id, const QList<TopicPartition>& assigned,
                           const std::optional<QList<TopicPartition>>& target = {});
    ReadingBuilder& state(GroupState state);
    ReadingBuilder& unreadable(Fault fault);

    operator GroupReadingPtr() const { return std::make_shared<const GroupReading>(m_reading); }

private:
    GroupReading m_reading;
};

/// A source that a test feeds by hand, on a clock that follows its readings.
class ScriptedSource : public Source
{
public:
    void start() override { }
    void watch(const Hints& wanted) override { hints = wanted; }
    Time now() const override { return clock; }

    /// Delivers the readings with their topics, and makes the workspace summarise them at once.
    void feed(const QList<GroupReadingPtr>& groups, const QString& clusterId = QStringLiteral("cluster"));
    void deliver(const Update& update);

    Time clock = Epoch;
    Hints hints;
    std::optional<EventSampler> sampler; ///< With one, feed() adds the events that polling would find.

private:
    int m_rounds = 0;
};

struct ScriptedWorkspace
{
    ScriptedSource* source = new ScriptedSource;
    Workspace workspace {std::unique_ptr<Source>(source)};

    /// Feeds one reading for every `step` from 0 to `length`.
    void play(Duration length, Duration step, const std::function<GroupReadingPtr(Duration)>& readingAt) const;
    /// As lists have it, without rows.
    const GroupSummary& group(const QString& id = QStringLiteral("group")) const
    {
        return **workspace.groups().find(id);
    }
    QList<FindingText> findings() const { return workspace.summariser().findings(*workspace.groupInFull(u"group"_s)); }
};
}
