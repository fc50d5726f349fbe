#include "models/analysis/lag/grouplag.h"
#include "models/storage/formattworeader.h"

using namespace groupscope;

/// The input is a topic's shape and offsets, then a group's, separated by 0xFF; or an event.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    const QByteArray bytes(data, qsizetype(size));
    GroupEvent event;
    GroupEvent again;
    if (Codec::readEvent(bytes, event) && (!Codec::readEvent(Codec::encode(event), again) || again != event))
        qFatal("an event changes when stored again");
    Codec::brokersShape(bytes);

    const QByteArrayList parts = bytes.split('\xFF');
    TopicReading topic = Codec::topicShape(parts.value(0)).value_or(TopicReading());
    GroupReading group = Codec::groupShape(parts.value(2)).value_or(GroupReading());
    // A lag that 64 bits cannot hold is no more use from a file than from a broker.
    const auto isCountable = [&topic] {
        double offsets = 0;
        for (const LogSpan& log : topic.logs.all())
            offsets += double(log.end) + double(log.undecided);
        return offsets < 0x1p62;
    };
    if (FormatTwoReader::readOffsets(parts.value(1), topic) && isCountable()
        && FormatTwoReader::readOffsets(parts.value(3), {std::make_shared<TopicReading>(topic)}, group)
        && analyseGroup(std::make_shared<GroupReading>(group)).total.lag.value_or(0) < 0)
        qFatal("a stored reading gives a negative lag");
    return 0;
}
