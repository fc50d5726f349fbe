#include "whatifreport.h"

#include "jsonwriter.h"
#include "models/wording/figures.h"
#include "models/wording/whatiftext.h"
#include "texttable.h"

namespace groupscope {
QByteArray WhatIfReport::toJson(const WhatIf& result)
{
    QMap<TopicPartition, QString> owners;
    for (const WhatIf::Share& share : result.shares) {
        for (const TopicPartition& partition : share.member.assigned)
            owners.insert(partition, share.member.id);
    }
    JsonWriter json;
    json.object([&] {
        json.field("group", result.group);
        json.field("assignor", assignorNames().at(qsizetype(result.assignor)));
        json.field("moved", result.moved);
        json.field("placementExact", result.isExact());
        json.field("subscriptionsKnown", result.areSubscriptionsKnown);
        json.field("notes", WhatIfText::notes(result));
        json.objects("members", result.shares, [&](const WhatIf::Share& share) {
            json.field("memberId", share.member.id);
            json.field("clientId", share.member.clientId);
            json.field("added", share.isAdded);
            json.field("partitions", int(share.member.assigned.size()));
            json.field("loadPerSecond", share.load);
        });
        json.objects("owners", owners.keys(), [&](const TopicPartition& partition) {
            json.field("topic", partition.topic);
            json.field("partition", partition.partition);
            json.field("memberId", owners[partition]);
        });
    });
    return json.text();
}

QByteArray WhatIfReport::toTable(const WhatIf& result)
{
    QList<QStringList> rows {{tr("MEMBER"), tr("NOW"), tr("THEN"), tr("LOAD"), tr("PARTITIONS")}};
    for (const WhatIf::Share& share : result.shares) {
        rows.append({share.label, share.isAdded ? u"-"_s : QString::number(share.heldBefore),
                     QString::number(share.member.assigned.size()),
                     share.load ? Figures::rate(*share.load) : tr("unknown"),
                     share.member.assigned.isEmpty() ? tr("idle") : Figures::ranges(share.member.assigned)});
    }
    const QString heading = tr("%1 with %2 and %3: %4")
                                .arg(result.group, Figures::members(result.shares.size()),
                                     assignorNames().at(qsizetype(result.assignor)), WhatIfText::summary(result));
    QString text = printable(heading) + u'\n' + (result.shares.isEmpty() ? QString() : textTable(rows, {1, 2, 3}));
    for (const QString& note : WhatIfText::notes(result))
        text += note + u'\n';
    return text.toUtf8();
}
}
