package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"
)

const (
	topics     = 500
	partitions = 20
	records    = 400
	perRound   = 3
	groups     = 10_000
	liveGroups = 500
)

func topicOf(group int) string { return fmt.Sprint("topic-", group%topics) }
func nameOf(group int) string  { return fmt.Sprint("group-", group) }

func inParallel(count int, act func(int)) {
	const workers = 50
	var running sync.WaitGroup
	for worker := range workers {
		running.Go(func() {
			for index := worker; index < count; index += workers {
				act(index)
			}
		})
	}
	running.Wait()
}

// A member that joins and commits but never fetches, so that 500 of them cost next to nothing.
type member struct {
	id         string
	generation int32
}

func join(client *kgo.Client, group int) member {
	subscription := kmsg.NewConsumerMemberMetadata()
	subscription.Topics = []string{topicOf(group)}
	request := kmsg.NewPtrJoinGroupRequest()
	request.Group, request.ProtocolType = nameOf(group), "consumer"
	request.SessionTimeoutMillis, request.RebalanceTimeoutMillis = 600_000, 60_000
	request.Protocols = []kmsg.JoinGroupRequestProtocol{{Name: "range", Metadata: subscription.AppendTo(nil)}}
	request.MemberID = must(request.RequestWith(ctx, client)).MemberID
	joined := must(request.RequestWith(ctx, client))
	check(kerr.ErrorForCode(joined.ErrorCode))

	held := kmsg.ConsumerMemberAssignmentTopic{Topic: topicOf(group)}
	for partition := range int32(partitions) {
		held.Partitions = append(held.Partitions, partition)
	}
	assignment := kmsg.ConsumerMemberAssignment{Topics: []kmsg.ConsumerMemberAssignmentTopic{held}}
	settle := kmsg.NewPtrSyncGroupRequest()
	settle.Group, settle.Generation, settle.MemberID = nameOf(group), joined.Generation, joined.MemberID
	settle.ProtocolType, settle.Protocol = joined.ProtocolType, joined.Protocol
	settle.GroupAssignment = []kmsg.SyncGroupRequestGroupAssignment{
		{MemberID: joined.MemberID, MemberAssignment: assignment.AppendTo(nil)}}
	check(kerr.ErrorForCode(must(settle.RequestWith(ctx, client)).ErrorCode))
	return member{joined.MemberID, joined.Generation}
}

func commit(client *kgo.Client, ids kadm.TopicDetails, group int, by member, offset int64) {
	topic := kmsg.OffsetCommitRequestTopic{Topic: topicOf(group), TopicID: ids[topicOf(group)].ID}
	for partition := range int32(partitions) {
		topic.Partitions = append(topic.Partitions,
			kmsg.OffsetCommitRequestTopicPartition{Partition: partition, Offset: offset, LeaderEpoch: -1})
	}
	request := kmsg.NewPtrOffsetCommitRequest()
	request.Group, request.Generation, request.MemberID = nameOf(group), by.generation, by.id
	request.Topics = []kmsg.OffsetCommitRequestTopic{topic}
	check(kerr.ErrorForCode(must(request.RequestWith(ctx, client)).Topics[0].Partitions[0].ErrorCode))
}

// Writes that many records to every partition.
func produce(client *kgo.Client, count int) {
	for index := range topics * partitions * count {
		record := kgo.Record{Topic: topicOf(index / count), Partition: int32(index / count / topics), Value: []byte{}}
		client.Produce(ctx, &record, func(_ *kgo.Record, err error) { check(err) })
	}
	check(client.Flush(ctx))
}

func load(client *kgo.Client) {
	admin := kadm.NewClient(client)
	admin.SetTimeoutMillis(300_000)
	for topic := range topics {
		must(admin.CreateTopic(ctx, partitions, 1, nil, topicOf(topic)))
	}
	produce(client, records)
	ids := must(admin.ListTopics(ctx))
	inParallel(groups, func(group int) { commit(client, ids, group, member{generation: -1}, 1) })
	members := make([]member, liveGroups)
	inParallel(liveGroups, func(group int) { members[group] = join(client, group) })
	fmt.Println("ready")
	go func() {
		for end, tick := int64(records), time.Tick(5*time.Second); ; end += perRound {
			produce(client, perRound)
			inParallel(liveGroups, func(group int) { commit(client, ids, group, members[group], end) })
			<-tick
		}
	}()
	must(io.Copy(io.Discard, os.Stdin))
}
