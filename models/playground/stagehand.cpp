#include "stagehand.h"

#include <QRegularExpression>

#include <numeric>
#include <ranges>

using namespace Qt::StringLiterals;

namespace {
constexpr double SlowestPace = 0.1;
constexpr qsizetype MostQueued = 200;
const StageAction FirstTopic {.kind = StageAction::AddTopic, .count = 3};

QString firstFree(auto nameOf, auto isTaken)
{
    for (int number = 0;; ++number) {
        if (!isTaken(nameOf(number)))
            return nameOf(number);
    }
}
}

Stagehand::Outcome Stagehand::perform(Stage& stage, const StageAction& action)
{
    Stage changed = stage;
    Outcome outcome = Stagehand(changed, action).perform();
    if (outcome) {
        changed.coordinate();
        stage = std::move(changed);
    }
    return outcome;
}

Stagehand::Outcome Stagehand::perform()
{
    StageBroker& broker = m_stage.brokers.at(m_action.broker - 1);
    switch (m_action.kind) {
    case StageAction::AddTopic: return addTopic(m_action);
    case StageAction::AddPartition:
    case StageAction::Send:
    case StageAction::Stream: return onTopic();
    case StageAction::AddConsumer: return addConsumer();
    case StageAction::Configure: return configure();
    case StageAction::Reset: return reset();
    case StageAction::Compact: m_stage.compactCommits(); break;
    case StageAction::KillBroker: broker.deadSince = broker.deadSince.value_or(m_stage.now); break;
    case StageAction::StallBroker: broker.isStalled = true; break;
    case StageAction::StartBroker: broker = {}; break;
    default: return onConsumer();
    }
    return {};
}

Stagehand::Outcome Stagehand::checkName(const QString& name)
{
    static const QRegularExpression legal(uR"(\A[A-Za-z0-9._-]{1,40}\z)"_s);
    if (legal.match(name).hasMatch())
        return {};
    return std::unexpected(
        tr("\"%1\" is no name here. Use up to 40 letters, digits, dots, hyphens and underscores.").arg(name.left(50)));
}

Stagehand::Outcome Stagehand::checkSubscription(const QStringList& subscription)
{
    if (subscription.isEmpty() || subscription.size() > 2 * MostTopics)
        return std::unexpected(tr("A consumer subscribes to between 1 and %1 topics.").arg(2 * MostTopics));
    for (const QString& entry : subscription) {
        if (entry.size() < 3 || !entry.startsWith(u'/') || !entry.endsWith(u'/')) {
            if (Outcome named = checkName(entry); !named)
                return named;
        } else if (entry.size() > 60 || subscription.size() > 1) {
            return std::unexpected(tr("A pattern stands alone, and has at most 58 characters."));
        } else if (const QRegularExpression pattern(entry.sliced(1).chopped(1)); !pattern.isValid()) {
            return std::unexpected(tr("%1 is no regular expression: %2.").arg(entry, pattern.errorString()));
        }
    }
    return {};
}

Stagehand::Outcome Stagehand::addTopic(const StageAction& plan)
{
    const auto numbered = [](int number) { return number == 0 ? u"events"_s : u"events-%1"_s.arg(number + 1); };
    const QString name = plan.topic.isEmpty()
        ? firstFree(numbered, [this](const QString& any) { return m_stage.topic(any); })
        : plan.topic;
    if (m_stage.topic(name))
        return std::unexpected(tr("Topic %1 exists already.").arg(name));
    if (m_stage.topics.size() == MostTopics)
        return std::unexpected(tr("The stage has room for %1 topics.").arg(MostTopics));
    StageTopic& topic = m_stage.topics.emplaceBack();
    topic.name = name;
    topic.segment = plan.segment;
    topic.retention = plan.retention;
    topic.random.seed(m_stage.seed * 7919 + quint32(m_stage.topics.size()));
    Outcome outcome = checkName(name);
    while (outcome && topic.logs.size() < plan.count)
        outcome = addPartition(topic, plan.replicas);
    return outcome;
}

Stagehand::Outcome Stagehand::addPartition(StageTopic& topic, int replicas)
{
    const QList<int> sizes = m_stage.sizes().values();
    const int total = std::reduce(sizes.begin(), sizes.end());
    if (total == MostPartitions)
        return std::unexpected(tr("The stage has room for %1 partitions.").arg(MostPartitions));
    StageLog& log = topic.logs.emplaceBack();
    for (int copy = 0; copy < replicas; ++copy)
        log.replicas.append({.broker = 1 + (total + copy) % int(m_stage.brokers.size()), .caughtUpAt = m_stage.now});
    log.advance(m_stage.now, m_stage.brokers);
    return {};
}

/// Messages go to every topic unless one is named; a new partition goes to the first.
Stagehand::Outcome Stagehand::onTopic()
{
    if (!m_action.topic.isEmpty() && !m_stage.topic(m_action.topic))
        return std::unexpected(tr("There is no topic %1.").arg(m_action.topic.left(50)));
    if (m_stage.topics.isEmpty())
        std::ignore = addTopic(FirstTopic);
    for (StageTopic& topic : m_stage.topics) {
        if (!m_action.topic.isEmpty() && topic.name != m_action.topic)
            continue;
        if (m_action.kind == StageAction::AddPartition)
            return addPartition(topic, int(topic.logs.first().replicas.size()));
        if (m_action.kind == StageAction::Stream) {
            topic.streamRate = m_action.rate;
            topic.streamsKeys = m_action.keyed;
        } else if (topic.queued.size() + m_action.count <= MostQueued) {
            topic.queued.insert(topic.queued.size(), m_action.count, m_action.keyed);
        } else {
            return std::unexpected(tr("The producer is still busy with the last messages."));
        }
    }
    return {};
}

QString Stagehand::freeGroupName(const Stage& stage)
{
    return firstFree([](int number) { return u"group-%1"_s.arg(number + 1); },
                     [&stage](const QString& id) { return stage.group(id); });
}

/// Without a name, the last group.
std::expected<StageGroup*, QString> Stagehand::ensureGroup(const QString& id)
{
    const QString name = !id.isEmpty() ? id
        : m_stage.groups.isEmpty()     ? freeGroupName(m_stage)
                                       : m_stage.groups.last().id;
    if (const Outcome named = checkName(name); !named)
        return std::unexpected(named.error());
    if (!m_stage.group(name)) {
        if (m_stage.groups.size() == MostGroups)
            return std::unexpected(tr("The stage has room for %1 groups.").arg(MostGroups));
        m_stage.groups.emplaceBack().id = name;
    }
    return &*std::ranges::find(m_stage.groups, name, &StageGroup::id);
}

StageGroup& Stagehand::groupOf(const StageConsumer& consumer)
{
    return *std::ranges::find(m_stage.groups, consumer.group, &StageGroup::id);
}

/// What the action leaves unsaid, a new consumer takes from the last one in its group.
Stagehand::Outcome Stagehand::addConsumer()
{
    if (m_stage.topics.isEmpty() && m_action.subscription.isEmpty())
        std::ignore = addTopic(FirstTopic);
    const auto group = ensureGroup(m_action.group);
    if (!group)
        return std::unexpected(group.error());
    StageConsumer consumer;
    consumer.name = !m_action.consumer.isEmpty()
        ? m_action.consumer
        : firstFree([](int number) { return QString(QChar(u'A' + number)); },
                    [this](const QString& name) { return m_stage.consumer(name); });
    if (m_stage.consumer(consumer.name))
        return std::unexpected(tr("Consumer %1 exists already.").arg(consumer.name));
    if (m_stage.consumers.size() == MostConsumers)
        return std::unexpected(tr("The stage has room for %1 consumers.").arg(MostConsumers));
    consumer.group = (*group)->id;
    consumer.isStatic = m_action.isStatic;
    consumer.subscription = m_stage.sizes().keys();
    for (const StageConsumer& peer : std::as_const(m_stage.consumers)) {
        if (peer.group == consumer.group)
            std::tie(consumer.subscription, consumer.pace) = std::tie(peer.subscription, peer.pace);
    }
    if (!m_action.subscription.isEmpty())
        consumer.subscription = m_action.subscription;
    if (m_action.rate > 0)
        consumer.pace = std::max(SlowestPace, m_action.rate);
    while (std::ranges::count(m_stage.consumers, consumer.colour, &StageConsumer::colour) > 0)
        ++consumer.colour;
    for (const Outcome& check : {checkName(consumer.name), checkSubscription(consumer.subscription)}) {
        if (!check)
            return check;
    }
    return start(m_stage.consumers.emplaceBack(consumer));
}

/// Without a name, the last consumer that the action can apply to.
Stagehand::Outcome Stagehand::onConsumer()
{
    auto newestFirst = m_stage.consumers | std::views::reverse;
    const auto found = std::ranges::find_if(newestFirst, [this](const StageConsumer& any) {
        return m_action.consumer.isEmpty()
            ? (any.state == StageConsumer::Running) != (m_action.kind == StageAction::Start)
            : any.name == m_action.consumer;
    });
    if (found == newestFirst.end())
        return std::unexpected(m_action.consumer.isEmpty()
                                   ? tr("There is no consumer to do that to.")
                                   : tr("There is no consumer %1.").arg(m_action.consumer.left(50)));
    StageConsumer& consumer = *found;
    switch (m_action.kind) {
    case StageAction::Start: return start(consumer);
    case StageAction::Move: return move(consumer);
    case StageAction::Deal: return deal(consumer);
    case StageAction::Pace:
        consumer.pace = std::max(SlowestPace, m_action.rate);
        consumer.busyUntil = std::min(consumer.busyUntil, m_stage.now + fromSeconds(1 / consumer.pace));
        return {};
    case StageAction::Subscribe:
        consumer.subscription = m_action.subscription;
        if (consumer.state == StageConsumer::Running)
            groupOf(consumer).resubscribe(consumer.memberId, consumer.subscription);
        return checkSubscription(consumer.subscription);
    case StageAction::Remove:
        std::ignore = stop(consumer);
        m_stage.consumers.erase(std::prev(found.base()));
        return {};
    default: return stop(consumer);
    }
}

Stagehand::Outcome Stagehand::start(StageConsumer& consumer)
{
    if (consumer.state == StageConsumer::Running)
        return std::unexpected(tr("%1 is running already.").arg(consumer.name));
    StageGroup& group = groupOf(consumer);
    consumer.state = StageConsumer::Running;
    consumer.memberId = group.join({consumer.name, consumer.isStatic, consumer.subscription});
    consumer.nextCommitAt = m_stage.now + group.commitEvery;
    return {};
}

Stagehand::Outcome Stagehand::stop(StageConsumer& consumer)
{
    if (consumer.state != StageConsumer::Running)
        return std::unexpected(tr("%1 is not running.").arg(consumer.name));
    const bool crashes = m_action.kind == StageAction::Crash;
    consumer.state = crashes ? StageConsumer::Crashed : StageConsumer::Stopped;
    groupOf(consumer).leave(consumer.memberId, m_stage.now, !crashes);
    return {};
}

/// A group id is fixed for a consumer's life, so this is a restart.
Stagehand::Outcome Stagehand::move(StageConsumer& consumer)
{
    const auto group = ensureGroup(m_action.group.isEmpty() ? freeGroupName(m_stage) : m_action.group);
    if (!group)
        return std::unexpected(group.error());
    if ((*group)->id == consumer.group)
        return {};
    std::ignore = stop(consumer);
    consumer.group = (*group)->id;
    consumer.inbox.clear();
    consumer.received = 0;
    return start(consumer);
}

Stagehand::Outcome Stagehand::deal(const StageConsumer& consumer)
{
    StageGroup& group = groupOf(consumer);
    if (group.assignor)
        return std::unexpected(tr("The %1 assignor decides in %2. Choose \"By hand\" in the group's menu first.")
                                   .arg(group.assignorName(), group.id));
    if (consumer.state != StageConsumer::Running)
        return std::unexpected(tr("%1 is not running.").arg(consumer.name));
    if (!subscribedTopics(consumer.subscription, m_stage.sizes()).contains(m_action.topic)
        || m_action.partition >= m_stage.sizes()[m_action.topic])
        return std::unexpected(tr("%1 does not subscribe to that partition.").arg(consumer.name));
    group.deal({m_action.topic, m_action.partition}, consumer.memberId);
    return {};
}

/// Under the classic protocol the assignor decides whether rebalances are eager or cooperative.
Stagehand::Outcome Stagehand::configure()
{
    const auto group = ensureGroup(m_action.group);
    if (!group)
        return std::unexpected(group.error());
    if (m_action.commitEvery > 0ms)
        (*group)->commitEvery = m_action.commitEvery;
    if (m_action.assignor.isEmpty() && m_action.protocol.isEmpty())
        return {};
    const std::optional<Assignor> assignor = assignorNamed(m_action.assignor);
    const bool isClassic = m_action.protocol.isEmpty() || m_action.protocol == "classic"_L1;
    const bool isOffered = isClassic
        ? assignor != Assignor::Uniform && (assignor || m_action.assignor == "by-hand"_L1)
        : m_action.protocol == "consumer"_L1 && (assignor == Assignor::Uniform || assignor == Assignor::Range);
    if (!isOffered)
        return std::unexpected(tr("The classic protocol has range, roundrobin, sticky, cooperative-sticky and by-hand; "
                                  "the consumer protocol has uniform and range."));
    (*group)->configure(assignor,
                        !isClassic                                    ? Procedure::Incremental
                            : assignor == Assignor::CooperativeSticky ? Procedure::Cooperative
                                                                      : Procedure::Eager);
    return {};
}

Stagehand::Outcome Stagehand::reset()
{
    const auto found = ensureGroup(m_action.group);
    if (!found)
        return std::unexpected(found.error());
    StageGroup& group = **found;
    if (!group.members.isEmpty())
        return std::unexpected(
            tr("Kafka resets only a group without members. Stop the consumers of %1 first.").arg(group.id));
    for (const TopicPartition& partition : group.cursors.keys()) {
        group.cursors[partition].position = m_stage.log(partition).start;
        group.commit(partition);
    }
    return {};
}

QList<StageAction> Stagehand::setupOf(const Stage& stage)
{
    QList<StageAction> actions;
    for (const StageTopic& topic : stage.topics) {
        actions.append({.kind = StageAction::AddTopic,
                        .topic = topic.name,
                        .count = int(topic.logs.size()),
                        .replicas = int(topic.logs.first().replicas.size()),
                        .segment = topic.segment,
                        .retention = topic.retention});
        if (topic.streamRate > 0)
            actions.append({.kind = StageAction::Stream,
                            .topic = topic.name,
                            .rate = topic.streamRate,
                            .keyed = topic.streamsKeys});
    }
    for (const StageGroup& group : stage.groups) {
        actions.append({.kind = StageAction::Configure,
                        .group = group.id,
                        .assignor = group.assignorName(),
                        .protocol = group.procedure == Procedure::Incremental ? u"consumer"_s : u"classic"_s,
                        .commitEvery = group.commitEvery});
    }
    for (const StageConsumer& consumer : stage.consumers) {
        actions.append({.kind = StageAction::AddConsumer,
                        .group = consumer.group,
                        .consumer = consumer.name,
                        .subscription = consumer.subscription,
                        .rate = consumer.pace,
                        .isStatic = consumer.isStatic});
        const StageGroup& group = *stage.group(consumer.group);
        if (consumer.state != StageConsumer::Running) {
            actions.append({.kind = StageAction::Stop, .consumer = consumer.name});
        } else if (!group.assignor) {
            for (const TopicPartition& partition : group.target.value(consumer.memberId))
                actions.append({.kind = StageAction::Deal,
                                .topic = partition.topic,
                                .consumer = consumer.name,
                                .partition = partition.partition});
        }
    }
    for (int broker = 1; broker <= int(stage.brokers.size()); ++broker) {
        if (stage.brokers.at(broker - 1).isStalled)
            actions.append({.kind = StageAction::StallBroker, .broker = broker});
        if (stage.brokers.at(broker - 1).deadSince)
            actions.append({.kind = StageAction::KillBroker, .broker = broker});
    }
    return actions;
}
