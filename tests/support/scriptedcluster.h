#pragma once

#include "models/base/wakeup.h"
#include "models/kafka/client/transport.h"

#include <deque>
#include <map>

namespace groupscope {
/// Brokers that a test sets up and breaks by hand. They answer inside serve(), on the test's thread.
class ScriptedCluster : public Transport
{
public:
    struct Node
    {
        enum Coordinator : quint8 { Ready, Loading, NotYetTold };

        Coordinator coordinator = Ready;
        bool isPaused = false;
        bool batchesCommits = true; ///< As from Kafka 3.0 on.
        Duration perRequest {};
        int throttleMs = 0;
        qint64 connection = 1;
        std::deque<Request> queue;
        SteadyTime busyUntil;
    };

    /// Its offset n is stamped n seconds after the start of 1970.
    struct Partition
    {
        int leader = 1;
        qint64 start = 0;
        qint64 end = 0;
    };

    /// One with a state other than Empty has one member, which holds nothing.
    struct Group
    {
        QMap<QByteArray, QList<qint64>> commits;
        int coordinator = 1;
        QByteArray state = "Empty";
        QByteArray type = "classic";
    };

    /// A request, named as in "OffsetFetch". ListOffsets is "Starts" or "Ends", and Metadata of no topic "Check".
    struct Served
    {
        int broker;
        QByteArray name;
        SteadyTime at;
    };

    void send(int broker, Request request) override;
    QList<Broker> brokers() override;
    void refreshBrokers() override { }
    QList<ConnectionFailure> takeFailures() override { return {}; }

    void serve();
    /// The names of all that was served, without repeats in a row.
    QByteArray order() const;
    qsizetype count(const QByteArray& name) const;

    QByteArray clusterId = "scripted";
    QByteArray host = "scripted.invalid";
    std::map<int, Node> nodes {{1, {}}};
    QMap<QByteArray, QList<Partition>> topics {{"__consumer_offsets", QList<Partition>(3)}};
    QMap<QByteArray, Group> groups;
    QList<Served> served;
    /// Runs when an answer is ready, and may spoil it. Any outcome but Answered ends the connection.
    std::function<void(const QByteArray& name, Reply& reply)> afterEach = [](const QByteArray&, Reply&) { };

private:
    struct Answers;
    void serveOne(int id, Node& node);
};
}
