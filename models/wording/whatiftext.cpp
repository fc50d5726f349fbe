#include "whatiftext.h"

#include "figures.h"
#include "models/cluster/sizelimits.h"

#include <QLocale>

namespace groupscope {
QString WhatIfText::summary(const WhatIf& result)
{
    QStringList idle;
    for (const WhatIf::Share& share : result.shares) {
        if (share.member.assigned.isEmpty())
            idle.append(share.label);
    }
    const bool isRough = !result.isModelConfirmed && result.moved > 0 && !result.shares.isEmpty();
    const QString moves = (isRough ? tr("About %1 of %2 would move.") : tr("%1 of %2 would move."))
                              .arg(Figures::whole(result.moved), Figures::partitions(result.partitions));
    if (result.shares.isEmpty())
        return tr("%1 Nobody would read them.").arg(moves);
    if (idle.isEmpty())
        return tr("%1 No member would be idle.").arg(moves);
    return tr("%1 %2 would be idle.")
        .arg(moves, idle.size() > 3 ? Figures::members(idle.size()) : QLocale().createSeparatedList(idle));
}

QStringList WhatIfText::notes(const WhatIf& result)
{
    const auto textOf = [&result](WhatIf::Note note) {
        switch (note) {
        case WhatIf::NoMembersToCheck:
            return tr("The group has no members to show how its clients assign, so Kafka's way is assumed.");
        case WhatIf::OwnAssignors:
            return tr("These clients have assignors of their own, which may place partitions otherwise than Kafka's.");
        case WhatIf::PresentNotReproduced:
            return tr("Kafka's %1 does not give the present assignment, so these clients may place partitions "
                      "otherwise.")
                .arg(result.reading->assignor);
        case WhatIf::PlacementMayDiffer:
            return tr("Kafka's placement may differ; its balance and number of moves are the same.");
        case WhatIf::BalanceMayDiffer:
            return tr("Kafka's placement may differ, and since subscriptions are unequal, so may its balance and "
                      "number of moves.");
        case WhatIf::StaticMembersFirst:
            return tr("Static members go first, as with Java clients; librdkafka orders them otherwise.");
        case WhatIf::SubscriptionsAssumed:
            return tr("Subscriptions are not known from the offsets log, and are assumed to be equal.");
        case WhatIf::AddedMembersLast:
            return tr("Added members are taken to sort last; a real one's place depends on its id.");
        case WhatIf::WritesSpreadEvenly: break;
        }
        return tr("Writes to a topic that grows are assumed to spread evenly.");
    };
    QStringList texts;
    std::ranges::transform(result.notes, std::back_inserter(texts), textOf);
    return texts;
}

QString WhatIfText::refusal(WhatIf::Refusal refusal, const WhatIfBasis& basis)
{
    const GroupReading& group = *basis.lag.reading;
    const QString topic = basis.topics().key(0);
    switch (refusal) {
    case WhatIf::NotConsumerGroup:
        return tr("This is a share, streams or Connect group, which these assignors do not serve.");
    case WhatIf::OwnersHidden:
        return tr("The group is rebalancing and does not show its owners. Try again in a moment.");
    case WhatIf::MembersUnreadable: return tr("The group's members cannot be read: %1").arg(group.error);
    case WhatIf::NoPartitions: return tr("The group has no partitions to assign.");
    case WhatIf::TopicUnreadable:
        return tr("The partitions of %1 cannot be read: %2.").arg(topic, faultText(group.topic(topic)->log->fault));
    case WhatIf::TooLarge: break;
    }
    return tr("What-if goes up to %1 and %2.")
        .arg(Figures::members(Limit::Members), Figures::partitions(Limit::Partitions));
}
}
