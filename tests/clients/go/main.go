// A kafka-go or franz-go consumer for TestClients: consumer LIBRARY ADDRESS GROUP TOPIC MODE.
// At a record whose value is "poison" it says where that is, and then acts by MODE: healthy, stuck or crashing.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/segmentio/kafka-go"
	"github.com/twmb/franz-go/pkg/kgo"
)

const sessionTimeout = 10 * time.Second

type consumer struct{ address, group, topic, mode string }

func (c consumer) handle(partition int, offset int64, value []byte) {
	if string(value) != "poison" {
		return
	}
	fmt.Println(partition, offset)
	if c.mode == "crashing" {
		os.Exit(1)
	}
	for c.mode == "stuck" {
		time.Sleep(time.Second)
	}
}

func (c consumer) runKafkaGo() error {
	reader := kafka.NewReader(kafka.ReaderConfig{
		Brokers: []string{c.address}, GroupID: c.group, Topic: c.topic, SessionTimeout: sessionTimeout, MaxWait: time.Second,
	})
	for {
		message, err := reader.FetchMessage(context.Background())
		if err != nil {
			return err
		}
		c.handle(message.Partition, message.Offset, message.Value)
		if err := reader.CommitMessages(context.Background(), message); err != nil {
			return err
		}
	}
}

func (c consumer) runFranzGo() error {
	client, err := kgo.NewClient(kgo.SeedBrokers(c.address), kgo.ConsumerGroup(c.group), kgo.ConsumeTopics(c.topic),
		kgo.SessionTimeout(sessionTimeout), kgo.FetchMaxWait(time.Second), kgo.AutoCommitMarks())
	if err != nil {
		return err
	}
	for {
		client.PollFetches(context.Background()).EachRecord(func(record *kgo.Record) {
			c.handle(int(record.Partition), record.Offset, record.Value)
			client.MarkCommitRecords(record)
		})
	}
}

func main() {
	c := consumer{address: os.Args[2], group: os.Args[3], topic: os.Args[4], mode: os.Args[5]}
	libraries := map[string]func() error{"kafka-go": c.runKafkaGo, "franz-go": c.runFranzGo}
	log.Fatal(libraries[os.Args[1]]())
}
