#pragma once

#include "brokerqueue.h"
#include "models/kafka/protocol/topicmessages.h"

#include <deque>

namespace groupscope {
/// Sends Kafka's messages to the brokers of one cluster without waiting, and knows which of them can be asked.
/// It never delivers an answer from another cluster that has taken over an address. One thread uses it.
class ClusterClient
{
    Q_DECLARE_TR_FUNCTIONS(ClusterClient)

public:
    struct Options
    {
        Duration timeout;
        /// A broker that owes an answer for longer counts as silent, unless it has been that slow before.
        Duration patience = timeout;
        QString clusterId = {}; ///< If empty, the first to answer.
    };

    /// The response and its texts last only for the call.
    template<typename Message>
    using Take = std::function<void(const Admin::Result<typename Message::Response>&)>;

    /// `wakeup` is notified whenever poll() has something to do.
    ClusterClient(std::unique_ptr<Transport> transport, const Options& options, Wakeup& wakeup);
    Q_DISABLE_COPY_MOVE(ClusterClient)

    /// NoBroker leaves the choice to us, and moves on from one that does not answer.
    template<typename Message>
    void send(int broker, typename Message::Request request, Take<Message> take,
              BrokerQueue::Effect effect = BrokerQueue::Reads)
    {
        const auto readAndTake
            = [this, take = std::move(take)](int chosen, const Bytes& reply) { take(read<Message>(chosen, reply)); };
        sendForBytes<Message>(broker, std::move(request), readAndTake, effect);
    }

    using Bytes = Admin::Result<Transport::Reply>;

    /// The same for a caller that may not need to read() the answer. `take` is told which broker gave it.
    template<typename Message>
    void sendForBytes(int broker, typename Message::Request request, std::function<void(int, const Bytes&)> take,
                      BrokerQueue::Effect effect = BrokerQueue::Reads)
    {
        const auto encode = [shared = std::make_shared<typename Message::Request>(std::move(request))](int version) {
            return Protocol::encode(*shared, Message::api, version);
        };
        route(broker, [this, encode, take = std::move(take), effect](int chosen, const Retry& retry) {
            const auto done = [take, chosen, retry](const Bytes& reply) {
                if (!reply && reply.error().fault == Fault::NoAnswer && retry)
                    return retry();
                take(chosen, reply);
            };
            add(chosen, {Message::api, encode, done, effect});
        });
    }

    template<typename Message>
    Admin::Result<typename Message::Response> read(int broker, const Bytes& reply)
    {
        if (!reply)
            return std::unexpected(reply.error());
        auto response = Protocol::decode<typename Message::Response>(reply->body, Message::api, reply->version);
        if (!response)
            return malformed(broker, Message::api);
        queueOf(broker).throttle(Duration(response->throttleTimeMs));
        return std::move(*response);
    }

    /// A job that ends by calling the function that it is given.
    using Turn = std::function<void(const std::function<void()>& end)>;
    /// Runs it once the earlier ones for that broker have ended.
    void takeTurn(int broker, Turn turn);
    /// Runs a job inside a later poll().
    void after(Duration delay, std::function<void()> job);
    /// Delivers the answers that have come, and sends what is waiting.
    void poll();
    /// How long poll() can wait if nothing is notified.
    Duration idleTime() const;
    bool awaitsAnswers() const;

    /// Takes the brokers from an answer, unless it is another cluster's.
    Admin::Result<> learn(const Protocol::Metadata::Response& metadata);
    /// Empty until a broker has answered.
    const QString& clusterId() const { return m_options.clusterId; }
    /// Whether any broker has, at its own address and in whatever way.
    bool hasAnswered() const { return m_hasAnswered; }
    /// The address has come to lead to another cluster, so every request fails.
    bool wasReplaced() const { return m_wasReplaced; }
    QList<int> brokerIds() const;
    /// Each with what is wrong with it.
    QList<Broker> brokers() const;
    bool isSilent(int broker) const;
    /// What each address last did wrong, bootstrap addresses included.
    const QMap<QString, ConnectionFailure>& failures() const { return m_failures; }

private:
    using Retry = std::function<void()>;
    using Attempt = std::function<void(int broker, const Retry&)>;

    struct Posted
    {
        int broker;
        quint64 ticket;
        Transport::Reply reply;
    };

    static std::unexpected<Admin::Failure> malformed(int broker, const Protocol::Api& api);
    static Admin::Failure replaced();
    void route(int broker, const Attempt& attempt, qsizetype tries = 0);
    void add(int broker, BrokerQueue::Call call);
    void startTurn(int broker);
    BrokerQueue& queueOf(int broker);
    Admin::Result<> checkCluster(int broker, const Transport::Reply& reply);
    void noteFailure(const ConnectionFailure& failure);
    void findBrokers(bool isOneMissing);
    std::optional<ConnectionFailure> failureOf(int broker) const;
    int answeringBroker() const;

    Options m_options;
    Wakeup& m_wakeup;
    SteadyTime m_startedAt = SteadyClock::now();
    SteadyTime m_nextRefresh;
    QList<Broker> m_brokers;
    std::map<int, BrokerQueue> m_queues;
    std::map<int, std::deque<Turn>> m_turns; ///< The first is under way.
    std::multimap<SteadyTime, std::function<void()>> m_jobs;
    QMap<QString, ConnectionFailure> m_failures;
    qsizetype m_rotation = 0;
    bool m_hasAnswered = false;
    bool m_wasReplaced = false;
    std::mutex m_mutex;
    std::vector<Posted> m_posted; ///< Under the mutex.
    std::unique_ptr<Transport> m_transport; ///< Last, since destroying it ends the requests under way.
};
}
