package main

import (
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"

	"github.com/twmb/franz-go/pkg/kmsg"
)

// The stated limits. One machine cannot hold a real broker with so many partitions.
const (
	limitGroups = 50_000
	limitTopics = 10_000
)

// Answers as a broker would whose groups are all empty, and have each committed 1 of 400 records on one topic.
func standIn() {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	fmt.Println(listener.Addr())
	go func() {
		for {
			go serve(must(listener.Accept()))
		}
	}()
	must(io.Copy(io.Discard, os.Stdin))
}

func serve(connection net.Conn) {
	defer connection.Close()
	for {
		var size int32
		if binary.Read(connection, binary.BigEndian, &size) != nil {
			return
		}
		frame := make([]byte, size)
		must(io.ReadFull(connection, frame))
		request := kmsg.RequestForKey(int16(binary.BigEndian.Uint16(frame)))
		request.SetVersion(int16(binary.BigEndian.Uint16(frame[2:])))
		body := frame[10+binary.BigEndian.Uint16(frame[8:]):]
		out := append(make([]byte, 4), frame[4:8]...)
		if request.IsFlexible() {
			body = body[1:]
			if request.Key() != kmsg.ApiVersions.Int16() {
				out = append(out, 0)
			}
		}
		check(request.ReadFrom(body))
		response := answer(request, int32(connection.LocalAddr().(*net.TCPAddr).Port))
		response.SetVersion(request.GetVersion())
		out = response.AppendTo(out)
		binary.BigEndian.PutUint32(out, uint32(len(out)-4))
		if _, err := connection.Write(out); err != nil {
			return
		}
	}
}

func limitTopic(name string) kmsg.MetadataResponseTopic {
	topic := kmsg.MetadataResponseTopic{Topic: &name}
	copy(topic.TopicID[:], name)
	for partition := range int32(partitions) {
		topic.Partitions = append(topic.Partitions,
			kmsg.MetadataResponseTopicPartition{Partition: partition, Leader: 1, Replicas: []int32{1}, ISR: []int32{1}})
	}
	return topic
}

func answer(request kmsg.Request, port int32) kmsg.Response {
	switch request := request.(type) {
	case *kmsg.MetadataRequest:
		response := &kmsg.MetadataResponse{ClusterID: kmsg.StringPtr("stand-in"), ControllerID: 1,
			Brokers: []kmsg.MetadataResponseBroker{{NodeID: 1, Host: "127.0.0.1", Port: port}}}
		for topic := 0; request.Topics == nil && topic < limitTopics; topic++ {
			response.Topics = append(response.Topics, limitTopic(fmt.Sprint("topic-", topic)))
		}
		for _, topic := range request.Topics {
			response.Topics = append(response.Topics, limitTopic(*topic.Topic))
		}
		return response
	case *kmsg.FindCoordinatorRequest:
		response := &kmsg.FindCoordinatorResponse{}
		for _, key := range request.CoordinatorKeys {
			response.Coordinators = append(response.Coordinators,
				kmsg.FindCoordinatorResponseCoordinator{Key: key, NodeID: 1, Host: "127.0.0.1", Port: port})
		}
		return response
	case *kmsg.ListGroupsRequest:
		response := &kmsg.ListGroupsResponse{}
		for group := range limitGroups {
			response.Groups = append(response.Groups,
				kmsg.ListGroupsResponseGroup{Group: nameOf(group), GroupState: "Empty", GroupType: "classic"})
		}
		return response
	case *kmsg.DescribeGroupsRequest:
		response := &kmsg.DescribeGroupsResponse{}
		for _, group := range request.Groups {
			response.Groups = append(response.Groups, kmsg.DescribeGroupsResponseGroup{Group: group, State: "Empty"})
		}
		return response
	case *kmsg.OffsetFetchRequest:
		response := &kmsg.OffsetFetchResponse{}
		for _, group := range request.Groups {
			number := must(strconv.Atoi(group.Group[len("group-"):]))
			topic := kmsg.OffsetFetchResponseGroupTopic{Topic: fmt.Sprint("topic-", number%limitTopics)}
			for partition := range int32(partitions) {
				topic.Partitions = append(topic.Partitions,
					kmsg.OffsetFetchResponseGroupTopicPartition{Partition: partition, Offset: 1})
			}
			response.Groups = append(response.Groups,
				kmsg.OffsetFetchResponseGroup{Group: group.Group, Topics: []kmsg.OffsetFetchResponseGroupTopic{topic}})
		}
		return response
	case *kmsg.ListOffsetsRequest:
		response := &kmsg.ListOffsetsResponse{}
		for _, asked := range request.Topics {
			topic := kmsg.ListOffsetsResponseTopic{Topic: asked.Topic}
			for _, partition := range asked.Partitions {
				found := kmsg.ListOffsetsResponseTopicPartition{Partition: partition.Partition}
				if partition.Timestamp == -1 {
					found.Offset = records
				}
				topic.Partitions = append(topic.Partitions, found)
			}
			response.Topics = append(response.Topics, topic)
		}
		return response
	case *kmsg.ApiVersionsRequest:
		response := &kmsg.ApiVersionsResponse{}
		for key, newest := range map[kmsg.Key]int16{kmsg.Metadata: 12, kmsg.FindCoordinator: 4, kmsg.ListGroups: 5,
			kmsg.DescribeGroups: 5, kmsg.OffsetFetch: 9, kmsg.ListOffsets: 7, kmsg.ApiVersions: 4} {
			response.ApiKeys = append(response.ApiKeys, kmsg.ApiVersionsResponseApiKey{ApiKey: key.Int16(), MaxVersion: newest})
		}
		return response
	}
	return request.ResponseKind()
}
