#include "rightscheck.h"

namespace groupscope {
namespace {
constexpr qsizetype RightsSample = 100;
}

/// The names that lack the right, for a sentence; empty if none does.
QString RightsCheck::lack(const Request::Rights& rights, Request::Right operation)
{
    QStringList names;
    for (const auto& [name, allowed] : rights.asKeyValueRange()) {
        if (!allowed.contains(operation) && !allowed.contains(Request::Right::All))
            names.append(name);
    }
    const QString some = names.mid(0, 3).join(", "_L1);
    return names.size() > 3 ? tr("%1 and %L2 more").arg(some).arg(names.size() - 3) : some;
}

QList<CheckStep> RightsCheck::run(BlockingAdmin& admin, const ClientSettings& settings, QStringList topics)
{
    const QString offsetsTopic = u"__consumer_offsets"_s;
    const NameFilter groupFilter = settings.filter(Key::Groups);
    const NameFilter topicFilter = settings.filter(Key::Topics);
    Request::Rights groups;
    qsizetype groupCount = 0;
    int answering = NoBroker;
    for (const int broker : admin.cluster().brokerIds()) {
        const auto listed = admin.await<QList<Request::ListedGroup>>(
            std::bind_front(Request::listGroups, std::ref(admin.client()), broker));
        QStringList ids;
        for (const Request::ListedGroup& group : listed.value_or(QList<Request::ListedGroup>())) {
            if (groupFilter.admits(group.id))
                ids.append(group.id);
        }
        answering = listed ? broker : answering;
        groupCount += ids.size();
        if (!ids.isEmpty())
            groups.insert(admin
                              .await<Request::Rights>(std::bind_front(
                                  Request::readGroupRights, std::ref(admin.client()), broker, ids.mid(0, RightsSample)))
                              .value_or(Request::Rights()));
    }
    if (answering == NoBroker)
        return {{tr("Rights"), CheckStep::Failed, tr("No broker lists its groups.")}};
    topics.removeIf([&](const QString& name) { return name.startsWith("__"_L1) || !topicFilter.admits(name); });
    Request::Rights rights
        = admin
              .await<Request::Rights>(std::bind_front(Request::readTopicRights, std::ref(admin.client()), answering,
                                                      topics.mid(0, RightsSample) << offsetsTopic))
              .value_or(Request::Rights());
    const Request::Rights ofLog = rights.contains(offsetsTopic)
        ? Request::Rights {{offsetsTopic, rights.take(offsetsTopic)}}
        : Request::Rights();

    QList<CheckStep> steps {{tr("Rights"), CheckStep::Passed,
                             tr("Groups listed: %L1. Topics listed: %L2.").arg(groupCount).arg(topics.size())}};
    const auto needs = [&steps](const QString& feature, const QString& right, const QString& where) {
        if (!where.isEmpty())
            steps.append(
                {tr("Rights"), CheckStep::Limited, tr("%1: off for want of %2 on %3.").arg(feature, right, where)});
    };
    if (groupCount == 0 || topics.isEmpty()) {
        steps.first().outcome = CheckStep::Limited;
        steps.first().cure = tr(
            "A cluster leaves out what a login may not see. Lag needs Describe on the groups and on their topics.");
    }
    needs(tr("Members and lag"), u"Describe"_s, lack(groups, Request::Right::Describe));
    needs(tr("Rebalances from before you connected"), u"Read"_s, lack(ofLog, Request::Right::Read));
    needs(tr("Topic settings"), u"DescribeConfigs"_s, lack(rights, Request::Right::DescribeConfigs));
    needs(tr("Showing messages, and changing offsets"), u"Read"_s, lack(rights, Request::Right::Read));
    needs(tr("Changing offsets"), u"Read"_s, lack(groups, Request::Right::Read));
    needs(tr("Deleting groups and offsets"), u"Delete"_s, lack(groups, Request::Right::Delete));
    return steps;
}
}
