// The benchmark's peer, franz-go's kadm.Lag, and the load that it is measured on.
//
//	peer lag ADDRESS [GROUP]  print every group's lag, or one's, as JSON
//	peer poll ADDRESS         read it every five seconds
//	peer load ADDRESS         fill the cluster as its input says, and keep some groups alive until that ends
//	peer stand-in             answer as a broker at the stated limits, and print the address
package main

import (
	"bufio"
	"context"
	"encoding/json"
	"os"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"
)

var ctx = context.Background()

func must[Value any](value Value, err error) Value {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func printLag(admin *kadm.Client) {
	type row struct {
		Group, Topic        string
		Partition           int32
		Committed, End, Lag int64
	}
	out := bufio.NewWriter(os.Stdout)
	encoder := json.NewEncoder(out)
	for id, group := range must(admin.Lag(ctx, os.Args[3:]...)) {
		for _, lag := range group.Lag.Sorted() {
			check(encoder.Encode(row{id, lag.Topic, lag.Partition, lag.Commit.At, lag.End.Offset, lag.Lag}))
		}
	}
	check(out.Flush())
}

func main() {
	if os.Args[1] == "stand-in" {
		standIn()
		return
	}
	client := must(kgo.NewClient(kgo.SeedBrokers(os.Args[2]), kgo.RecordPartitioner(kgo.ManualPartitioner()),
		kgo.RequestTimeoutOverhead(time.Minute), kgo.MaxBufferedRecords(100_000), kgo.DisableIdempotentWrite(),
		kgo.UnknownTopicRetries(-1), kgo.ProducerLinger(100*time.Millisecond)))
	switch os.Args[1] {
	case "lag":
		printLag(kadm.NewClient(client))
	case "poll":
		for tick := time.Tick(5 * time.Second); ; <-tick {
			must(kadm.NewClient(client).Lag(ctx))
		}
	case "load":
		load(client, os.Args[2])
	}
}
