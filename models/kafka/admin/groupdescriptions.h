#pragma once

#include "grouprequests.h"
#include "models/kafka/protocol/groupmessages.h"
#include "models/kafka/protocol/sharemessages.h"
#include "models/kafka/protocol/streamsmessages.h"

namespace groupscope::Admin {
// What brokers say of groups and their members, as our own values.

QString textOf(const std::optional<Protocol::Text>& text);
ListedGroup listedOf(const Protocol::ListGroups::Group& found, int broker);
Result<GroupDescription> classicGroupOf(const Protocol::DescribeGroups::Group& found);
Result<GroupDescription> consumerGroupOf(const Protocol::ConsumerGroupDescribe::Group& found);
Result<GroupDescription> shareGroupOf(const Protocol::ShareGroupDescribe::Group& found);
Result<GroupDescription> streamsGroupOf(const Protocol::StreamsGroupDescribe::Group& found);
}
