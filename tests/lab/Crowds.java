import java.util.List;
import org.apache.kafka.common.message.DescribeGroupsResponseData;
import org.apache.kafka.common.message.ListGroupsResponseData;
import org.apache.kafka.common.message.MetadataResponseData;
import org.apache.kafka.common.protocol.ApiMessage;

/** Swells a broker's answers to sizes that a cluster on one machine cannot reach. */
class Crowds {
    /** The client id says what to swell and by how much, as in "crowd-groups-50001". */
    static void swell(ApiMessage answer, String clientId) {
        String[] wish = clientId.split("-");
        int count = Integer.parseInt(wish[2]);
        if (wish[1].equals("groups") && answer instanceof ListGroupsResponseData listing)
            addGroups(listing, count);
        if (wish[1].equals("members") && answer instanceof ListGroupsResponseData listing)
            listing.groups().forEach(group -> group.setGroupState("Stable").setProtocolType("consumer"));
        if (wish[1].equals("members") && answer instanceof DescribeGroupsResponseData description)
            description.groups().forEach(group -> addMembers(group, count));
        if (wish[1].equals("partitions") && answer instanceof MetadataResponseData metadata
            && metadata.topics().find("__consumer_offsets") != null && metadata.topics().size() > 1)
            addPartitions(metadata, count);
    }

    private static void addGroups(ListGroupsResponseData listing, int count) {
        for (int i = 0; i < count; i++)
            listing.groups().add(new ListGroupsResponseData.ListedGroup()
                    .setGroupId("crowd-" + i)
                    .setProtocolType("consumer")
                    .setGroupState("Empty")
                    .setGroupType("classic"));
    }

    private static void addMembers(DescribeGroupsResponseData.DescribedGroup group, int count) {
        group.setGroupState("Stable").setProtocolType("consumer");
        for (int i = 0; i < count; i++)
            group.members().add(new DescribeGroupsResponseData.DescribedGroupMember().setMemberId("crowd-" + i));
    }

    private static void addPartitions(MetadataResponseData metadata, int count) {
        final int perTopic = 1000;
        for (int first = 0; first < count; first += perTopic) {
            var topic = new MetadataResponseData.MetadataResponseTopic().setName("crowd-" + first);
            for (int i = 0; i < Math.min(perTopic, count - first); i++)
                topic.partitions().add(new MetadataResponseData.MetadataResponsePartition()
                        .setPartitionIndex(i)
                        .setLeaderId(1)
                        .setReplicaNodes(List.of(1))
                        .setIsrNodes(List.of(1)));
            metadata.topics().add(topic);
        }
    }
}
