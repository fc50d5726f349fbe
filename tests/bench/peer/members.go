package main

import (
	"fmt"
	"net"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"
)

const (
	crowdMembers = 5000
	halfAnHour   = 1_800_000
)

// A member that joins and commits but never fetches, so that thousands of them cost next to nothing.
type member struct {
	id         string
	generation int32
}

func joinRequest(group string, topic string) *kmsg.JoinGroupRequest {
	subscription := kmsg.NewConsumerMemberMetadata()
	subscription.Topics = []string{topic}
	request := kmsg.NewPtrJoinGroupRequest()
	request.Group, request.ProtocolType = group, "consumer"
	request.SessionTimeoutMillis, request.RebalanceTimeoutMillis = halfAnHour, halfAnHour
	request.Protocols = []kmsg.JoinGroupRequestProtocol{{Name: "range", Metadata: subscription.AppendTo(nil)}}
	return request
}

// Joins as the leader, and gives each member what `held` says.
func lead(client *kgo.Client, request *kmsg.JoinGroupRequest,
	held func(kmsg.JoinGroupResponseMember) kmsg.ConsumerMemberAssignmentTopic) member {
	if request.MemberID == "" {
		request.MemberID = must(request.RequestWith(ctx, client)).MemberID
	}
	joined := must(request.RequestWith(ctx, client))
	check(kerr.ErrorForCode(joined.ErrorCode))
	settle := kmsg.NewPtrSyncGroupRequest()
	settle.Group, settle.Generation, settle.MemberID = request.Group, joined.Generation, joined.MemberID
	settle.ProtocolType, settle.Protocol = joined.ProtocolType, joined.Protocol
	for _, one := range joined.Members {
		assignment := kmsg.ConsumerMemberAssignment{Topics: []kmsg.ConsumerMemberAssignmentTopic{held(one)}}
		settle.GroupAssignment = append(settle.GroupAssignment,
			kmsg.SyncGroupRequestGroupAssignment{MemberID: one.MemberID, MemberAssignment: assignment.AppendTo(nil)})
	}
	check(kerr.ErrorForCode(must(settle.RequestWith(ctx, client)).ErrorCode))
	return member{joined.MemberID, joined.Generation}
}

func join(client *kgo.Client, group int) member {
	held := kmsg.ConsumerMemberAssignmentTopic{Topic: topicOf(group)}
	for partition := range int32(partitions) {
		held.Partitions = append(held.Partitions, partition)
	}
	return lead(client, joinRequest(nameOf(group), topicOf(group)),
		func(kmsg.JoinGroupResponseMember) kmsg.ConsumerMemberAssignmentTopic { return held })
}

func joinWithConsumerProtocol(client *kgo.Client, group int) {
	request := kmsg.NewPtrConsumerGroupHeartbeatRequest()
	request.Group, request.MemberID = nameOf(group), fmt.Sprint("member-", group)
	request.RebalanceTimeoutMillis, request.SubscribedTopicNames = halfAnHour, []string{topicOf(group)}
	request.Topics = []kmsg.ConsumerGroupHeartbeatRequestTopic{}
	for {
		answer := must(request.RequestWith(ctx, client))
		check(kerr.ErrorForCode(answer.ErrorCode))
		if answer.Assignment != nil && len(answer.Assignment.Topics) > 0 {
			return
		}
		request.MemberEpoch = answer.MemberEpoch
	}
}

// One classic group whose members each hold two partitions. They stay, though they hang up after asking to join.
func gatherCrowd(client *kgo.Client, address string) {
	const perTopic = crowdMembers / topics
	held := func(one kmsg.JoinGroupResponseMember) kmsg.ConsumerMemberAssignmentTopic {
		number := 0
		if one.InstanceID != nil {
			must(fmt.Sscanf(*one.InstanceID, "worker-%d", &number))
		}
		first := int32(number % perTopic * 2)
		return kmsg.ConsumerMemberAssignmentTopic{Topic: topicOf(number / perTopic), Partitions: []int32{first, first + 1}}
	}
	leader := joinRequest("crowd", topicOf(0))
	lead(client, leader, held)
	for number := 1; number < crowdMembers; number++ {
		request := joinRequest("crowd", topicOf(number/perTopic))
		request.Version, request.InstanceID = 5, kmsg.StringPtr(fmt.Sprint("worker-", number))
		connection := must(net.Dial("tcp", address))
		must(connection.Write(kmsg.NewRequestFormatter(kmsg.FormatterClientID("worker")).AppendRequest(nil, request, 1)))
		time.Sleep(time.Millisecond)
		check(connection.Close())
	}
	for len(must(kadm.NewClient(client).DescribeGroups(ctx, "crowd"))["crowd"].Members) < crowdMembers {
		time.Sleep(100 * time.Millisecond)
	}
	lead(client, leader, held)
}
