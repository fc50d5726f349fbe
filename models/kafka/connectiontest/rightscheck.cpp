#include "rightscheck.h"

#include "models/kafka/admin/grouplister.h"
#include "models/kafka/protocol/groupmessages.h"
#include "models/kafka/protocol/sharemessages.h"
#include "models/kafka/protocol/streamsmessages.h"

namespace groupscope {
namespace {
constexpr qsizetype RightsSample = 100;

void noteOperations(QMap<QString, qint32>& rights, Protocol::Text name, ErrorCode error, qint32 operations)
{
    if (Admin::faultOf(error) == Fault::NotAuthorised)
        rights.insert(QString::fromUtf8(name), 0);
    else if (error == ErrorCode::None && operations != Protocol::NoOperations)
        rights.insert(QString::fromUtf8(name), operations);
}
}

template<typename Message>
RightsCheck::Rights RightsCheck::readGroupRights(BlockingClient& admin, int broker, const QStringList& groups)
{
    typename Message::Request request {.includeAuthorizedOperations = true};
    for (const QString& id : groups.mid(0, RightsSample))
        request.groupIds.push_back(id.toUtf8());
    return groups.isEmpty() ? Rights() : admin.await<Rights>([&](const auto& done) {
        admin.client().send<Message>(broker, request, [done](const auto& response) {
            Rights rights;
            for (const auto& group : response.value_or(typename Message::Response()).groups)
                noteOperations(rights, group.groupId, group.error, group.authorizedOperations);
            done(rights);
        });
    });
}

RightsCheck::Rights RightsCheck::readTopicRights(BlockingClient& admin, const QStringList& topics)
{
    Protocol::Metadata::Request request = Admin::metadataRequest(topics);
    request.includeTopicAuthorizedOperations = true;
    return admin.await<Rights>([&](const auto& done) {
        admin.client().send<Protocol::Metadata>(NoBroker, request, [done](const auto& response) {
            Rights rights;
            for (const auto& topic : response.value_or(Protocol::Metadata::Response()).topics)
                noteOperations(rights, topic.name, topic.error, topic.topicAuthorizedOperations);
            done(rights);
        });
    });
}

/// The names that lack the right, for a sentence; empty if none does.
QString RightsCheck::lack(const Rights& rights, Right operation)
{
    QStringList names;
    for (const auto& [name, allowed] : rights.asKeyValueRange()) {
        if ((allowed & (1 << operation | 1 << All)) == 0)
            names.append(name);
    }
    const QString some = names.mid(0, 3).join(", "_L1);
    return names.size() > 3 ? tr("%1 and %L2 more").arg(some).arg(names.size() - 3) : some;
}

QList<CheckStep> RightsCheck::run(BlockingClient& admin, const ClientSettings& settings)
{
    Admin::GroupLister lister(admin.client());
    const auto listing = admin.await<Admin::Listing>(
        [&](const auto& done) { lister.list({.readsAllTopics = true, .patience = settings.timeout() / 3}, done); });
    if (listing.groups.isEmpty() || !listing.metadata)
        return {{tr("Rights"), CheckStep::Failed, tr("No broker lists its groups.")}};

    const NameFilter groupFilter = settings.filter(Key::Groups);
    Rights groups;
    qsizetype groupCount = 0;
    for (const auto& [broker, listed] : listing.groups.asKeyValueRange()) {
        QMap<GroupType, QStringList> ids;
        for (const Admin::ListedGroup& group : listed) {
            const bool isAdmitted = groupFilter.admits(group.id);
            groupCount += isAdmitted;
            if (isAdmitted && group.canBeDescribed)
                ids[group.type].append(group.id);
        }
        groups.insert(
            readGroupRights<Protocol::DescribeGroups>(admin, broker, ids[GroupType::Classic] + ids[GroupType::Other]));
        groups.insert(readGroupRights<Protocol::ConsumerGroupDescribe>(admin, broker, ids[GroupType::Consumer]));
        groups.insert(readGroupRights<Protocol::ShareGroupDescribe>(admin, broker, ids[GroupType::Share]));
        groups.insert(readGroupRights<Protocol::StreamsGroupDescribe>(admin, broker, ids[GroupType::Streams]));
    }
    const NameFilter topicFilter = settings.filter(Key::Topics);
    QStringList topics = listing.metadata->topics.keys();
    topics.removeIf([&](const QString& name) { return name.startsWith("__"_L1) || !topicFilter.admits(name); });
    const Rights rights = readTopicRights(admin, topics.mid(0, RightsSample));
    const Rights ofLog = readTopicRights(admin, {Admin::OffsetsTopic});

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
    needs(tr("Members and lag"), u"Describe"_s, lack(groups, Describe));
    needs(tr("Rebalances from before you connected"), u"Read"_s, lack(ofLog, Read));
    needs(tr("Topic settings"), u"DescribeConfigs"_s, lack(rights, DescribeConfigs));
    needs(tr("Showing messages, and changing offsets"), u"Read"_s, lack(rights, Read));
    needs(tr("Changing offsets"), u"Read"_s, lack(groups, Read));
    needs(tr("Deleting groups and offsets"), u"Delete"_s, lack(groups, Delete));
    return steps;
}
}
