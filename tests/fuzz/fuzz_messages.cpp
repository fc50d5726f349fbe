#include "models/kafka/protocol/consumerprotocol.h"
#include "tests/support/allmessages.h"

#include <cstdlib>

using namespace groupscope;

/// Whatever is read must be written so that it reads back the same.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    ByteReader in(QByteArrayView(data, qsizetype(size)));
    int which = in.number<quint8>() % 16;
    const int choice = in.number<quint8>();
    const QByteArrayView bytes = in.take(in.remaining());
    forEachMessage([&]<typename Message>(Message) {
        constexpr Protocol::Api Api = Message::api;
        const int version = Api.oldest + choice % (Api.newest - Api.oldest + 1);
        auto response = which-- == 0 ? Protocol::decode<typename Message::Response>(bytes, Api, version) : std::nullopt;
        if (!response)
            return;
        const QByteArray written = Protocol::encode(*response, Api, version);
        auto again = Protocol::decode<typename Message::Response>(written, Api, version);
        if (!again || Protocol::encode(*again, Api, version) != written)
            std::abort();
    });
    if (which >= 0) {
        ConsumerProtocol::readSubscription(bytes);
        ConsumerProtocol::readAssignment(bytes);
    }
    return 0;
}
