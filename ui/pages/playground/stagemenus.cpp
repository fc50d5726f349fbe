#include "stagemenus.h"

#include "models/playground/lessonplayer.h"
#include "models/wording/figures.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/formdialog.h"

#include <QLineEdit>
#include <QMenu>

using namespace Qt::StringLiterals;

StageMenus::StageMenus(LessonPlayer& playground, QWidget* owner)
    : QObject(owner)
    , m_playground(playground)
    , m_owner(owner)
{
}

const Stage& StageMenus::stageAt(int stage) const
{
    return m_playground.scenario().stages()[stage];
}

void StageMenus::perform(const StageAction& action)
{
    const Stagehand::Outcome outcome = m_playground.act(action);
    if (action.kind == StageAction::KillBroker || action.kind == StageAction::StallBroker) {
        StageLook look = m_playground.look();
        look.showsBrokers = true;
        m_playground.setLook(look);
    }
    emit answered(outcome ? QString() : outcome.error());
}

void StageMenus::offer(QMenu& menu, const QString& text, const StageAction& action, bool isChosen)
{
    menu.addAction(isChosen ? Theme::icon(u"fine"_s, Tone::Info) : QIcon(), plainCaption(text), this,
                   [this, action] { perform(action); });
}

void StageMenus::fill(QMenu& menu, int stage, const StageThing& thing)
{
    const Stage& shown = stageAt(stage);
    if (const StageConsumer* consumer = shown.consumer(thing.name); consumer && thing.kind == StageThing::Consumer)
        return fillConsumer(menu, stage, *consumer);
    if (const StageGroup* group = shown.group(thing.name); group && thing.kind == StageThing::Group)
        return fillGroup(menu, stage, *group);
    if (thing.kind == StageThing::Commits)
        return offer(menu, tr("Compact"), {.kind = StageAction::Compact, .stage = stage});
    if (!shown.topic(thing.name))
        return fillStage(menu, stage);
    if (thing.kind == StageThing::Partition) {
        fillDealing(menu, stage, {thing.name, thing.partition});
        const StageLog& log = shown.log({thing.name, thing.partition});
        fillBroker(menu, stage,
                   thing.broker != NoBroker     ? thing.broker
                       : log.leader != NoBroker ? log.leader
                                                : log.layout().inSync.first());
        menu.addSeparator();
    }
    fillTopic(menu, stage, *shown.topic(thing.name));
}

void StageMenus::fillWithEverything(QMenu& menu, int stage)
{
    const Stage& shown = stageAt(stage);
    for (const StageTopic& topic : shown.topics) {
        QMenu& submenu = *menu.addMenu(tr("Topic %1").arg(topic.name));
        fillTopic(submenu, stage, topic);
        for (int partition = 0; partition < topic.logs.size(); ++partition) {
            if (std::ranges::any_of(shown.groups, [](const StageGroup& group) { return !group.assignor; }))
                fillDealing(*submenu.addMenu(tr("Partition %1").arg(partition)), stage, {topic.name, partition});
        }
    }
    for (const StageGroup& group : shown.groups)
        fillGroup(*menu.addMenu(tr("Group %1").arg(group.id)), stage, group);
    for (const StageConsumer& consumer : shown.consumers)
        fillConsumer(*menu.addMenu(tr("Consumer %1").arg(consumer.name)), stage, consumer);
    menu.addSeparator();
    fillStage(menu, stage);
}

void StageMenus::fillStage(QMenu& menu, int stage)
{
    menu.addAction(tr("Add a topic…"), this, [this, stage] { askForTopic(stage); });
    offer(menu, tr("Add a group"),
          {.kind = StageAction::AddConsumer, .stage = stage, .group = Stagehand::freeGroupName(stageAt(stage))});
    QMenu& brokers = *menu.addMenu(tr("Brokers"));
    for (int broker = 1; broker <= int(StageBrokers().size()); ++broker)
        fillBroker(brokers, stage, broker);
    offer(menu, tr("Compact __consumer_offsets"), {.kind = StageAction::Compact, .stage = stage});
}

void StageMenus::fillConsumer(QMenu& menu, int stage, const StageConsumer& consumer)
{
    const auto action = [&](StageAction::Kind kind, const QString& group = {}, double rate = 0) {
        return StageAction {.kind = kind, .stage = stage, .group = group, .consumer = consumer.name, .rate = rate};
    };
    if (consumer.state == StageConsumer::Running) {
        offer(menu, tr("Stop cleanly"), action(StageAction::Stop));
        offer(menu, tr("Crash"), action(StageAction::Crash));
    } else {
        offer(menu, tr("Start again"), action(StageAction::Start));
    }
    QMenu& pace = *menu.addMenu(tr("Speed"));
    for (const double rate : {0.25, 0.5, 1.0, 2.0, 4.0, 10.0})
        offer(pace, tr("%L1 a second").arg(rate), action(StageAction::Pace, {}, rate), rate == consumer.pace);
    QMenu& groups = *menu.addMenu(tr("Move to"));
    for (const StageGroup& group : stageAt(stage).groups)
        offer(groups, group.id, action(StageAction::Move, group.id), group.id == consumer.group);
    offer(groups, tr("A new group"), action(StageAction::Move));
    menu.addAction(tr("Subscribe to…"), this, [this, stage, consumer] { askForSubscription(stage, consumer); });
    offer(menu, tr("Remove"), action(StageAction::Remove));
}

void StageMenus::fillGroup(QMenu& menu, int stage, const StageGroup& group)
{
    offer(menu, tr("Add a consumer"), {.kind = StageAction::AddConsumer, .stage = stage, .group = group.id});
    offer(menu, tr("Add a static consumer"),
          {.kind = StageAction::AddConsumer, .stage = stage, .group = group.id, .isStatic = true});
    menu.addSeparator();
    const std::initializer_list<std::tuple<QString, QString, bool>> ways {
        {tr("Range, eager"), u"range"_s, false},
        {tr("Round-robin, eager"), u"roundrobin"_s, false},
        {tr("Sticky, eager"), u"sticky"_s, false},
        {tr("By hand, eager"), u"by-hand"_s, false},
        {tr("Sticky, cooperative"), u"cooperative-sticky"_s, false},
        {tr("Uniform, KIP-848"), u"uniform"_s, true},
        {tr("Range, KIP-848"), u"range"_s, true}};
    for (const auto& [text, assignor, isIncremental] : ways) {
        offer(menu, text,
              {.kind = StageAction::Configure,
               .stage = stage,
               .group = group.id,
               .assignor = assignor,
               .protocol = isIncremental ? u"consumer"_s : u"classic"_s},
              assignor == group.assignorName() && isIncremental == (group.procedure == Procedure::Incremental));
    }
    menu.addSeparator();
    QMenu& commits = *menu.addMenu(tr("Commit every"));
    for (const Duration gap : {1s, 2s, 5s, 10s})
        offer(commits, Figures::span(gap),
              {.kind = StageAction::Configure, .stage = stage, .group = group.id, .commitEvery = gap},
              gap == group.commitEvery);
    offer(menu, tr("Reset to earliest"), {.kind = StageAction::Reset, .stage = stage, .group = group.id});
}

void StageMenus::fillTopic(QMenu& menu, int stage, const StageTopic& topic)
{
    for (const bool keyed : {false, true})
        offer(menu, keyed ? tr("Send one with a key") : tr("Send one"),
              {.kind = StageAction::Send, .stage = stage, .topic = topic.name, .keyed = keyed});
    for (const bool keyed : {false, true}) {
        QMenu& rates = *menu.addMenu(keyed ? tr("Stream with keys") : tr("Stream"));
        for (const double rate : {0, 1, 2, 5, 10}) {
            offer(rates, rate > 0 ? tr("%L1 a second").arg(rate) : tr("Off"),
                  {.kind = StageAction::Stream, .stage = stage, .topic = topic.name, .rate = rate, .keyed = keyed},
                  rate == (keyed == topic.streamsKeys ? topic.streamRate : 0));
        }
    }
    offer(menu, tr("Add a partition"), {.kind = StageAction::AddPartition, .stage = stage, .topic = topic.name});
}

void StageMenus::fillDealing(QMenu& menu, int stage, const TopicPartition& partition)
{
    for (const StageConsumer& consumer : stageAt(stage).consumers) {
        const StageGroup& group = *stageAt(stage).group(consumer.group);
        if (!group.assignor && consumer.state == StageConsumer::Running) {
            offer(menu, tr("Deal to %1").arg(consumer.name),
                  {.kind = StageAction::Deal,
                   .stage = stage,
                   .topic = partition.topic,
                   .consumer = consumer.name,
                   .partition = partition.partition},
                  group.target.value(consumer.memberId).contains(partition));
        }
    }
    menu.addSeparator();
}

void StageMenus::fillBroker(QMenu& menu, int stage, int broker)
{
    const StageBroker& state = stageAt(stage).brokers.at(broker - 1);
    if (state.deadSince || state.isStalled)
        offer(menu, tr("Let broker %1 recover").arg(broker),
              {.kind = StageAction::StartBroker, .stage = stage, .broker = broker});
    else
        offer(menu, tr("Stop broker %1 from copying").arg(broker),
              {.kind = StageAction::StallBroker, .stage = stage, .broker = broker});
    if (!state.deadSince)
        offer(menu, tr("Kill broker %1").arg(broker),
              {.kind = StageAction::KillBroker, .stage = stage, .broker = broker});
}

void StageMenus::askForSubscription(int stage, const StageConsumer& consumer)
{
    auto* dialog = new FormDialog(tr("Subscription of %1").arg(consumer.name), tr("Subscribe"), m_owner);
    QLineEdit* field = dialog->addField(tr("Topics"));
    field->setText(consumer.subscription.join(", "_L1));
    dialog->addText(tr("Topics with commas between them, or one pattern between slashes, as in /orders-.*/."));
    performOnSubmit(dialog, [stage, field, name = consumer.name] {
        const QString typed = field->text().trimmed();
        return StageAction {.kind = StageAction::Subscribe,
                            .stage = stage,
                            .consumer = name,
                            .subscription = typed.startsWith(u'/')
                                ? QStringList {typed}
                                : QString(typed).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts)};
    });
}

void StageMenus::askForTopic(int stage)
{
    auto* dialog = new FormDialog(tr("Add a topic"), tr("Add"), m_owner);
    QLineEdit* name = dialog->addField(tr("Name"), tr("Chosen for you if empty"));
    const auto addNumbers = [dialog](const QString& title, int most) {
        QStringList numbers;
        while (numbers.size() < most)
            numbers.append(Figures::whole(numbers.size() + 1));
        auto* choice = new Choice(numbers, "pill");
        choice->choose(2);
        dialog->addRow(title, {choice});
        return choice;
    };
    const Choice* partitions = addNumbers(tr("Partitions"), 8);
    const Choice* replicas = addNumbers(tr("Replicas"), int(StageBrokers().size()));
    auto* retention = new Choice({tr("Keep records"), tr("Small segments that soon expire")}, "pill");
    dialog->addRow(tr("Retention"), {retention});
    performOnSubmit(dialog, [=] {
        return StageAction {.kind = StageAction::AddTopic,
                            .stage = stage,
                            .topic = name->text().trimmed(),
                            .count = partitions->chosen() + 1,
                            .replicas = replicas->chosen() + 1,
                            .segment = retention->chosen() * 4,
                            .retention = retention->chosen() * 10s};
    });
}

void StageMenus::performOnSubmit(FormDialog* dialog, const std::function<StageAction()>& action)
{
    connect(dialog, &FormDialog::submitted, this, [this, dialog, action] {
        const Stagehand::Outcome outcome = m_playground.act(action());
        outcome ? dialog->accept() : dialog->complain(outcome.error());
    });
    dialog->open();
}
