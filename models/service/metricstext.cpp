#include "metricstext.h"

#include "models/alerts/alert.h"

#include <QVarLengthArray>

#include <charconv>

namespace groupscope {
namespace {
constexpr qsizetype PieceBytes = 200'000;

QByteArray labelValue(const QString& text)
{
    QByteArray value = text.toUtf8();
    if (std::ranges::any_of(std::as_const(value), [](char c) { return c == '\\' || c == '"' || c == '\n'; }))
        value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    return value;
}

/// Unknown if a partition that has a commit, or may have one, has no value.
Count sumOver(const GroupTopic& topic, auto valueOf)
{
    Count sum;
    for (int partition = 0; partition < topic.commits.size(); ++partition) {
        if (const Count value = valueOf(topic, partition))
            sum = sum.value_or(0) + *value;
        else if (topic.commits[partition] != Commit())
            return {};
    }
    return sum;
}

Count commitOf(const GroupTopic& topic, int partition)
{
    return topic.commits[partition].exists() ? Count(topic.commits[partition].offset()) : Count();
}

std::optional<double> secondsToDataLoss(const GroupSummary& group)
{
    if (group.verdict == Verdict::LosingData)
        return 0;
    const auto found = std::ranges::find(*group.findings, Finding::OvertakenSoon, &Finding::kind);
    return found == group.findings->end() ? std::nullopt : std::optional(toSeconds(found->soonest));
}
}

struct MetricsText::Family
{
    enum Scope : quint8 { Cluster, Topic, TopicPartition, Group, GroupPartition, AnyGroup };

    QByteArrayView name;
    QByteArrayView help;
    Scope scope;
    std::function<void(Lines&, const Subject&)> write;
    QByteArrayView type = "gauge";
};

/// The series of one family and one subject.
class MetricsText::Lines
{
public:
    Lines(std::string& text, const Family& family, const Subject& subject, Time now)
        : now(now)
        , m_text(text)
        , m_topicLabels(*subject.topicLabels)
    {
        // kafka_exporter has its own word for a group.
        const bool isExporters = family.name.startsWith("kafka_consumergroup_") && !family.name.endsWith("_seconds");
        addToStart({family.name, "{", *subject.clusterLabel});
        if (subject.topic || subject.group)
            addToStart({subject.topic     ? ",topic=\""
                            : isExporters ? ",consumergroup=\""
                                          : ",group=\"",
                        subject.name, "\""});
    }

    static QByteArray label(const char* name, const QString& value)
    {
        return ',' + QByteArray(name) + "=\"" + labelValue(value) + '"';
    }

    template<typename Number>
    void add(const std::optional<Number>& value, QByteArrayView labels = {}, int partition = -1)
    {
        if (!value)
            return;
        std::array<char, 80> end {};
        char* next = end.data();
        const auto write = [&next](std::string_view text) { next = std::ranges::copy(text, next).out; };
        const auto writeNumber = [&next](auto number) { next = std::to_chars(next, next + LongestNumber, number).ptr; };
        if (partition >= 0) {
            write(",partition=\"");
            writeNumber(partition);
            write("\"");
        }
        write("} ");
        std::isinf(*value) ? write("+Inf") : writeNumber(*value);
        write("\n");
        m_text.append(m_start.constData(), size_t(m_start.size()))
            .append(labels.data(), size_t(labels.size()))
            .append(end.data(), size_t(next - end.data()));
    }

    void add(qint64 value, QByteArrayView labels = {}) { add(Count(value), labels); }
    void addAge(Time time) { add(std::optional(toSeconds(std::max(0ms, now - time)))); }

    void addPartitions(const TopicReading& topic,
                       const std::function<Count(const PartitionLayout&, const LogSpan&)>& valueOf)
    {
        for (int partition = 0; partition < topic.partitions.size(); ++partition)
            add(valueOf(topic.partitions[partition], topic.log(partition)), {}, partition);
    }

    void addPartitions(const GroupSummary& group, auto valueOf)
    {
        for (auto label = m_topicLabels.begin(); const GroupTopic& topic : group.lag.reading->topics) {
            for (int partition = 0; partition < topic.commits.size(); ++partition)
                add(valueOf(topic, partition), *label, partition);
            ++label;
        }
    }

    void addSums(const GroupSummary& group, auto valueOf)
    {
        for (auto label = m_topicLabels.begin(); const GroupTopic& topic : group.lag.reading->topics)
            add(sumOver(topic, valueOf), *label++);
    }

    const Time now;

private:
    static constexpr int LongestNumber = 28;

    void addToStart(std::initializer_list<QByteArrayView> pieces)
    {
        for (const QByteArrayView piece : pieces)
            m_start.append(piece.data(), piece.size());
    }

    std::string& m_text;
    const QByteArrayList& m_topicLabels;
    QVarLengthArray<char, 256> m_start;
};

const std::vector<MetricsText::Family>& MetricsText::families()
{
    const auto ofPartitions = [](Count (*valueOf)(const PartitionLayout&, const LogSpan&)) {
        return [valueOf](Lines& lines, const Subject& of) { lines.addPartitions(*of.topic->reading, valueOf); };
    };
    const auto lagOf = [](const GroupTopic& topic, int partition) { return topic.lag(partition); };
    // promtool would take a gauge whose name ends in _sum for a mistake.
    static const std::vector<Family> all {
        {"groupscope_cluster_up", "Whether the cluster is being read.", Family::Cluster,
         [](Lines& lines, const Subject& of) { lines.add(of.cluster->isUp); }},
        {"groupscope_cluster_reading_age_seconds", "The age of the newest reading of the brokers.", Family::Cluster,
         [](Lines& lines, const Subject& of) {
             if (of.cluster->brokers)
                 lines.addAge(of.cluster->brokers->until);
         }},
        {"groupscope_alerts_firing", "Open alerts.", Family::Cluster,
         [](Lines& lines, const Subject& of) { lines.add(of.cluster->firingAlerts); }},
        {"groupscope_notices_waiting", "Notices that are not snoozed and have yet to be delivered.", Family::Cluster,
         [](Lines& lines, const Subject& of) {
             for (const auto& [destination, count] : of.cluster->waitingNotices.asKeyValueRange())
                 lines.add(count, Lines::label("destination", destination));
         }},
        {"kafka_brokers", "Brokers that answer.", Family::Cluster,
         [](Lines& lines, const Subject& of) {
             if (of.cluster->isUp && of.cluster->brokers)
                 lines.add(std::ranges::count(of.cluster->brokers->reading->brokers, QString(), &Broker::problem));
         }},
        {"kafka_topic_partitions", "Partitions of the topic.", Family::Topic,
         [](Lines& lines, const Subject& of) { lines.add(of.topic->reading->partitions.size()); }},
        {"kafka_topic_partition_current_offset", "The log end.", Family::TopicPartition,
         ofPartitions([](auto&, auto& log) { return log.isKnown() ? Count(log.end) : Count(); })},
        {"kafka_topic_partition_oldest_offset", "The log start.", Family::TopicPartition,
         ofPartitions([](auto&, auto& log) { return log.isKnown() ? Count(log.start) : Count(); })},
        {"kafka_topic_partition_leader", "The id of the leader.", Family::TopicPartition,
         ofPartitions([](auto& layout, auto&) { return layout.isOffline() ? Count() : Count(layout.leader); })},
        {"kafka_topic_partition_leader_is_preferred", "Whether the first replica leads.", Family::TopicPartition,
         ofPartitions([](auto& layout, auto&) { return Count(layout.replicas.startsWith(layout.leader)); })},
        {"kafka_topic_partition_replicas", "Replicas.", Family::TopicPartition,
         ofPartitions([](auto& layout, auto&) { return Count(layout.replicas.size()); })},
        {"kafka_topic_partition_in_sync_replica", "Replicas that are in sync.", Family::TopicPartition,
         ofPartitions([](auto& layout, auto&) { return Count(layout.inSync.size()); })},
        {"kafka_topic_partition_under_replicated_partition", "Whether some replica is out of sync.",
         Family::TopicPartition, ofPartitions([](auto& layout, auto&) { return Count(layout.isUnderReplicated()); })},
        {"kafka_consumergroup_members", "Members of the group.", Family::Group,
         [](Lines& lines, const Subject& of) {
             if (of.group->lag.reading->membersKnown)
                 lines.add(of.group->lag.reading->members.size());
         }},
        {"kafka_consumergroup_current_offset", "The commit.", Family::GroupPartition,
         [](Lines& lines, const Subject& of) { lines.addPartitions(*of.group, commitOf); }},
        {"kafka_consumergroup_current_offset_sum", "The sum of the commits on the topic.", Family::Group,
         [](Lines& lines, const Subject& of) { lines.addSums(*of.group, commitOf); }, "untyped"},
        {"kafka_consumergroup_lag", "Offsets that are yet to be read.", Family::GroupPartition,
         [lagOf](Lines& lines, const Subject& of) { lines.addPartitions(*of.group, lagOf); }},
        {"kafka_consumergroup_lag_sum", "The sum of the lags on the topic.", Family::Group,
         [lagOf](Lines& lines, const Subject& of) { lines.addSums(*of.group, lagOf); }, "untyped"},
        {"kafka_consumergroup_group_lag_seconds", "How long the oldest uncommitted record has waited.",
         Family::GroupPartition,
         [](Lines& lines, const Subject& of) {
             qsizetype index = 0;
             lines.addPartitions(*of.group, [&](const GroupTopic&, int) {
                 const float seconds = of.group->timeLags.value(std::min(index++, of.group->timeLags.size() - 1), NAN);
                 return std::isnan(seconds) ? std::nullopt : std::optional(seconds);
             });
         }},
        {"kafka_consumergroup_group_max_lag_seconds", "The longest such wait in the group.", Family::Group,
         [](Lines& lines, const Subject& of) {
             if (const std::optional<TimeLag>& lag = of.group->timeLag;
                 lag && lag->isKnown() && of.group->lag.isComplete())
                 lines.add(std::optional(toSeconds(lag->length)));
         }},
        {"groupscope_group_verdict", "1 for the verdict that the group has.", Family::Group,
         [](Lines& lines, const Subject& of) {
             const GroupSummary& group = *of.group;
             lines.add(
                 1,
                 Lines::label("verdict", nameOf(group.verdict))
                     + Lines::label("severity", group.severity < Severity::Info ? u"none"_s : nameOf(group.severity))
                     + Lines::label("tentative", group.isTentative && !group.warning ? u"true"_s : u"false"_s));
         }},
        {"groupscope_group_catch_up_seconds",
         "When a group that is behind will have caught up; infinite if it will not.", Family::Group,
         [](Lines& lines, const Subject& of) {
             lines.add(of.group->catchUp.transform(
                 [](Duration time) { return time == GroupSummary::Never ? qInf() : toSeconds(time); }));
         }},
        {"groupscope_group_data_loss_seconds", "How soon retention may overtake the group; 0 if it has.", Family::Group,
         [](Lines& lines, const Subject& of) { lines.add(secondsToDataLoss(*of.group)); }},
        {"groupscope_group_rebalances_total", "Rebalances since this process started.", Family::Group,
         [](Lines& lines, const Subject& of) {
             if (of.group->lag.reading->membersKnown)
                 lines.add(of.cluster->rebalances.value(of.group->id()));
         },
         "counter"},
        {"groupscope_group_reading_age_seconds", "The age of the newest reading of the group.", Family::AnyGroup,
         [](Lines& lines, const Subject& of) { lines.addAge(of.group->seenAt); }},
    };
    return all;
}

MetricsText::MetricsText(const QList<ClusterMetrics>& clusters, Time now, bool hasPartitions)
    : m_clusters(clusters)
    , m_now(now)
    , m_hasPartitions(hasPartitions)
{
    QHash<QString, Boxed<QByteArrayList>> topicLabels; // Groups with one topic share its list.
    for (const ClusterMetrics& cluster : std::as_const(m_clusters)) {
        m_subjects.reserve(m_subjects.size() + size_t(1 + cluster.topics.size() + cluster.groups.size()));
        const Boxed<QByteArray> label = Lines::label("cluster_name", cluster.name).sliced(1);
        m_subjects.push_back({&cluster, nullptr, nullptr, label});
        for (const TopicSummaryPtr& topic : cluster.topics) {
            const bool isFresh = cluster.isUp && topic->reading->fault == Fault::None
                && now - topic->seenAt <= topic->reading->freshFor;
            m_subjects.push_back({&cluster, topic.get(), nullptr, label, labelValue(topic->name()), isFresh});
        }
        for (const GroupSummaryPtr& group : cluster.groups) {
            m_subjects.push_back(
                {&cluster, nullptr, group.get(), label, labelValue(group->id()), cluster.isUp && !group->isStale(now)});
            for (const GroupTopic& topic : group->lag.reading->topics) {
                Boxed<QByteArrayList>& ofTopic = topicLabels[topic.log->name];
                if (ofTopic->isEmpty())
                    ofTopic = QByteArrayList {Lines::label("topic", topic.log->name)};
                if (Boxed<QByteArrayList>& ofGroup = m_subjects.back().topicLabels; ofGroup->isEmpty())
                    ofGroup = ofTopic;
                else
                    ofGroup.edit() += *ofTopic;
            }
        }
    }
}

bool MetricsText::applies(const Family& family, const Subject& subject) const
{
    if (!m_hasPartitions && (family.scope == Family::TopicPartition || family.scope == Family::GroupPartition))
        return false;
    switch (family.scope) {
    case Family::Cluster: return !subject.topic && !subject.group;
    case Family::Topic:
    case Family::TopicPartition: return subject.topic && subject.isFresh;
    case Family::Group:
    case Family::GroupPartition: return subject.group && subject.isFresh;
    case Family::AnyGroup: break;
    }
    return subject.group != nullptr;
}

QByteArrayView MetricsText::nextPiece()
{
    std::string& text = m_piece;
    text.clear();
    while (m_family < families().size() && !m_subjects.empty() && std::ssize(text) < PieceBytes) {
        const Family& family = families()[m_family];
        if (m_subject == 0)
            text += QByteArray("# HELP %N ")
                        .append(family.help)
                        .append("\n# TYPE %N ")
                        .append(family.type)
                        .append('\n')
                        .replace("%N", family.name)
                        .toStdString();
        if (const Subject& subject = m_subjects[m_subject]; applies(family, subject)) {
            Lines lines(text, family, subject, m_now);
            family.write(lines, subject);
        }
        m_subject = (m_subject + 1) % m_subjects.size();
        m_family += m_subject == 0;
    }
    return text;
}
}
