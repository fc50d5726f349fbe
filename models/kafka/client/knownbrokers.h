#pragma once

#include "requests.h"

#include <QCoreApplication>

namespace groupscope {
/// Which cluster a connection reaches, and which of its brokers can be asked.
class KnownBrokers
{
    Q_DECLARE_TR_FUNCTIONS(KnownBrokers)

public:
    explicit KnownBrokers(AdminClient& client);

    const QString& id() const { return m_id; }
    /// True once the address has led to another cluster; nothing read since then may be used.
    bool wasReplaced() const { return m_replaced; }
    QList<int> brokerIds() const;
    /// The brokers, each with what is wrong with it.
    QList<Broker> brokers() const;

    /// Takes brokers from an unconfirmed answer, if none of the known ones can be asked.
    void suggest(const QList<Broker>& brokers);
    /// Says whether the cluster is still the same. Asked after a read, it vouches for that read.
    void confirm(std::function<void(bool)> done);

    /// Asks one broker after another until one answers.
    template<typename Value>
    void askAny(const std::function<void(int, Request::Reply<Value>)>& ask, const Request::Reply<Value>& reply,
                qsizetype attempt = 0)
    {
        const int broker = answeringBroker();
        if (broker == NoBroker || attempt > m_brokers.size()) {
            reply(std::unexpected(Request::Failure {.fault = Fault::NoAnswer, .reason = tr("No broker answers.")}));
            return;
        }
        ask(broker, [this, ask, reply, attempt](Request::Result<Value> result) {
            if (result || result.error().fault != Fault::NoAnswer)
                return reply(std::move(result));
            ++m_rotation;
            askAny<Value>(ask, reply, attempt + 1);
        });
    }

private:
    int answeringBroker() const;

    AdminClient& m_client;
    QString m_id;
    QList<Broker> m_brokers;
    qsizetype m_rotation = 0;
    bool m_replaced = false;
};
}
