#pragma once

#include "connectionfailure.h"
#include "models/kafka/protocol/errorcode.h"
#include "models/kafka/protocol/messagecodec.h"

#include <functional>

namespace groupscope {
/// Carries requests to a cluster's brokers, on one connection for each. A broker answers in the order asked.
/// No call waits, and nothing is ever sent twice.
class Transport
{
public:
    enum Outcome : quint8 {
        Answered,
        NotSent, ///< There was no connection, or the request held itself back.
        UnknownBroker,
        Unsupported, ///< The broker speaks none of its versions.
        Lost, ///< The connection ended before the answer came.
        Oversized, ///< The connection ended because some answer on it was too large to take.
    };

    struct Reply
    {
        Outcome outcome = NotSent;
        int version = 0;
        qint64 connection = 0;
        QByteArray body = {};
    };

    /// Its functions may run on any thread.
    struct Request
    {
        Protocol::Api api;
        Duration timeout; ///< When it passes, the connection is ended.
        /// Runs just before sending, with the newest version that the broker speaks and a number that names the
        /// connection. Giving nothing holds the request back.
        std::function<std::optional<QByteArray>(int version, qint64 connection)> encode;
        std::function<void(Reply)> done; ///< Runs exactly once.
    };

    virtual ~Transport() = default;

    virtual void send(int broker, Request request) = 0;
    /// Those that can be sent to, by id. It is empty until a bootstrap address has answered.
    virtual QList<Broker> brokers() = 0;
    virtual void refreshBrokers() = 0;
    /// Why connections have failed since the last call.
    virtual QList<ConnectionFailure> takeFailures() = 0;
};

/// What an error means, in English.
QString errorText(ErrorCode error);
}
