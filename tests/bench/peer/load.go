package main

import (
	"bufio"
	"fmt"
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
	fewGroups  = 10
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

// Writes that many records to every partition of those topics.
func produce(client *kgo.Client, from, to, count int) {
	for topic := from; topic < to; topic++ {
		for index := range partitions * count {
			record := kgo.Record{Topic: topicOf(topic), Partition: int32(index / count), Value: []byte{}}
			client.Produce(ctx, &record, func(_ *kgo.Record, err error) { check(err) })
		}
	}
	check(client.Flush(ctx))
}

// Makes the topics from `from` to `to`, and commits for the groups up to `count`.
func fill(client *kgo.Client, from, to, count int) kadm.TopicDetails {
	admin := kadm.NewClient(client)
	admin.SetTimeoutMillis(300_000)
	for topic := from; topic < to; topic++ {
		must(admin.CreateTopic(ctx, partitions, 1, nil, topicOf(topic)))
	}
	produce(client, from, to, records)
	ids := must(admin.ListTopics(ctx))
	inParallel(count, func(group int) { commit(client, ids, group, member{generation: -1}, 1) })
	return ids
}

// Obeys one word a line, in this order, and prints a line when it has.
func load(client *kgo.Client, address string) {
	for words := bufio.NewScanner(os.Stdin); words.Scan(); fmt.Println("ready") {
		switch words.Text() {
		case "few":
			fill(client, 0, fewGroups, fewGroups)
		case "all":
			ids := fill(client, fewGroups, topics, groups)
			members := make([]member, liveGroups)
			inParallel(liveGroups, func(group int) { members[group] = join(client, group) })
			go func() {
				for end, tick := int64(records), time.Tick(5*time.Second); ; end += perRound {
					produce(client, 0, topics, perRound)
					inParallel(liveGroups, func(group int) { commit(client, ids, group, members[group], end) })
					<-tick
				}
			}()
		case "join":
			inParallel(groups-liveGroups, func(index int) {
				if group := liveGroups + index; group < groups/2 {
					join(client, group)
				} else {
					joinWithConsumerProtocol(client, group)
				}
			})
		case "crowd":
			gatherCrowd(client, address)
		}
	}
}
