#include "transactionreader.h"

#include "batches.h"
#include "models/kafka/protocol/transactionmessages.h"

namespace groupscope::Admin {
namespace {
using Protocol::DescribeProducers;
using Protocol::DescribeTransactions;
using Protocol::ListTransactions;

/// Asks the leaders for the producers, every broker for their ids, and the one that knows an id for the rest.
class TransactionReader : public std::enable_shared_from_this<TransactionReader>
{
public:
    TransactionReader(ClusterClient& client, std::function<void(Transactions)> done)
        : m_client(client)
        , m_done(std::move(done))
    {
    }

    void askLeaders(const QMap<int, Transactions>& open)
    {
        const Countdown all([self = shared_from_this()] { self->askCoordinators(); });
        for (const auto& [leader, some] : open.asKeyValueRange()) {
            m_found.insert(some);
            askForProducers(leader, some.keys(), all.added());
            askForLongestTimeout(leader, some.keys(), all.added());
        }
        all.arrive();
    }

private:
    void askForProducers(int leader, QList<TopicPartition> partitions, const Countdown& one)
    {
        std::ranges::sort(partitions, std::less());
        DescribeProducers::Request request;
        for (const TopicPartition& partition : std::as_const(partitions)) {
            if (const QByteArray name = partition.topic.toUtf8();
                request.topics.empty() || request.topics.back().name != name)
                request.topics.push_back({name});
            request.topics.back().partitionIndexes.push_back(partition.partition);
        }
        m_client.send<DescribeProducers>(leader, std::move(request), [this, partitions, one](const auto& response) {
            for (const TopicPartition& partition : partitions)
                m_found[partition].fault = response ? Fault::Failed : response.error().fault;
            for (size_t i = 0; response && i < response->topics.size(); ++i) {
                const DescribeProducers::Topic& topic = response->topics[i];
                for (const DescribeProducers::Partition& partition : topic.partitions)
                    takeProducers({QString::fromUtf8(topic.name), partition.partitionIndex}, partition);
            }
            one.arrive();
        });
    }

    void takeProducers(const TopicPartition& partition, const DescribeProducers::Partition& answer)
    {
        const auto open = m_found.find(partition);
        if (open == m_found.end())
            return;
        const auto producer = std::ranges::find(answer.activeProducers, open->firstOffset,
                                                &DescribeProducers::Producer::currentTxnStartOffset);
        // It may have ended meanwhile.
        open->fault = answer.error == ErrorCode::None ? Fault::Missing : faultOf(answer.error);
        if (producer != answer.activeProducers.end()) {
            open->producerId = producer->producerId;
            open->fault = Fault::None;
        }
    }

    void askForLongestTimeout(int leader, const QList<TopicPartition>& partitions, const Countdown& one)
    {
        using Protocol::DescribeConfigs;
        const QByteArray key = "transaction.max.timeout.ms";
        const DescribeConfigs::Resource broker {DescribeConfigs::BrokerResource, QByteArray::number(leader), {{key}}};
        m_client.send<DescribeConfigs>(leader, {{broker}}, [this, key, partitions, one](const auto& response) {
            for (size_t i = 0; response && i < response->results.size(); ++i) {
                const auto& configs = response->results[i].configs;
                const auto config = std::ranges::find(configs, Protocol::Text(key), &DescribeConfigs::Config::name);
                for (const TopicPartition& partition : config == configs.end() ? QList<TopicPartition>() : partitions)
                    m_found[partition].longestTimeout = Duration(std::max(0, config->value.value_or("").toInt()));
            }
            one.arrive();
        });
    }

    void askCoordinators()
    {
        ListTransactions::Request request;
        for (const Transaction& open : std::as_const(m_found)) {
            if (open.producerId && std::ranges::count(request.producerIdFilters, *open.producerId) == 0)
                request.producerIdFilters.push_back(*open.producerId);
        }
        const Countdown all([self = shared_from_this()] { self->m_done(std::move(self->m_found)); });
        for (const int broker : request.producerIdFilters.empty() ? QList<int>() : m_client.brokerIds()) {
            m_client.send<ListTransactions>(broker, request, [this, broker, one = all.added()](const auto& response) {
                if (response && !response->transactionStates.empty())
                    describe(broker, response->transactionStates, one.added());
                one.arrive();
            });
        }
        all.arrive();
    }

    void describe(int coordinator, const std::vector<ListTransactions::Transaction>& listed, const Countdown& one)
    {
        DescribeTransactions::Request request;
        for (const ListTransactions::Transaction& transaction : listed)
            request.transactionalIds.push_back(transaction.transactionalId.toByteArray());
        m_client.send<DescribeTransactions>(coordinator, std::move(request), [this, one](const auto& response) {
            for (size_t i = 0; response && i < response->transactionStates.size(); ++i)
                takeDescription(response->transactionStates[i]);
            one.arrive();
        });
    }

    void takeDescription(const DescribeTransactions::Transaction& described)
    {
        for (auto&& [partition, open] : m_found.asKeyValueRange()) {
            if (described.error != ErrorCode::None || open.producerId != described.producerId)
                continue;
            open.transactionalId = QString::fromUtf8(described.transactionalId);
            // The producer of a transaction that hangs has gone on to others, whose times say nothing of it.
            const bool isThisOne = std::ranges::any_of(described.topics, [&key = partition](const auto& topic) {
                return QString::fromUtf8(topic.topic) == key.topic
                    && std::ranges::count(topic.partitions, key.partition) > 0;
            });
            if (!isThisOne || described.transactionStartTimeMs <= 0)
                continue;
            open.startedAt = Time(Duration(std::min(described.transactionStartTimeMs, qint64(1) << 43)));
            open.timeout = Duration(std::max(0, described.transactionTimeoutMs));
        }
    }

    ClusterClient& m_client;
    std::function<void(Transactions)> m_done;
    Transactions m_found;
};
}

void readTransactions(ClusterClient& client, const QMap<int, Transactions>& open,
                      std::function<void(Transactions)> done)
{
    std::make_shared<TransactionReader>(client, std::move(done))->askLeaders(open);
}
}
