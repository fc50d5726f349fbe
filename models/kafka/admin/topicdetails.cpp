#include "topicdetails.h"

#include "transactionreader.h"

namespace groupscope::Admin {
namespace {
constexpr Duration SettingsInterval = 5min;
constexpr Duration SizesInterval = 5min;
constexpr Duration TransactionRetry = 1min;
// A broker takes about 0.1 s for so many, and answers nothing else on the connection meanwhile.
constexpr qsizetype MostSizesAtOnce = 1000;

bool isDue(SteadyTime lastRead, Duration interval)
{
    return lastRead == SteadyTime() || SteadyClock::now() - lastRead >= interval;
}
}

const TopicReading* TopicDetails::before(const TopicReading& topic) const
{
    const TopicReading* last = m_latest.value(topic.name).get();
    return last && last->id == topic.id && last->fault == Fault::None ? last : nullptr;
}

void TopicDetails::addSettings(Topics& topics, const QStringList& names, bool isRetry, const Done& done)
{
    QStringList due;
    for (const QString& name : names) {
        TopicReading& topic = topics[name];
        SteadyTime& readAt = m_lastRead[name].settings;
        if (const TopicReading* last = before(topic); last && !isDue(readAt, SettingsInterval) && !isRetry) {
            topic.settings = last->settings;
        } else if (topic.fault == Fault::None) {
            due.append(name);
            readAt = SteadyClock::now();
        }
    }
    readSettings(m_client, due, [&topics, due, done](const QHash<QString, TopicSettings>& settings) {
        for (const QString& name : due)
            topics[name].settings = settings[name];
        done();
    });
}

void TopicDetails::addSizes(Topics& topics, bool isLarge, const Done& done)
{
    OffsetQuestions questions;
    QStringList due;
    qsizetype count = 0;
    for (TopicReading& topic : topics) {
        const TopicReading* last = before(topic);
        if (last)
            std::tie(topic.sizes, topic.sizesFault) = std::tie(last->sizes, last->sizesFault);
        if (SteadyClock::now() < m_sizesRefusedUntil)
            topic.sizesFault = Fault::NotAuthorised;
        else if (count < MostSizesAtOnce && topic.fault == Fault::None
                 && (last ? isDue(m_lastRead[topic.name].sizes, SizesInterval) : !isLarge)) {
            m_lastRead[due.emplaceBack(topic.name)].sizes = SteadyClock::now();
            askOfEachPartition(questions, topic, {});
            count += topic.partitions.size();
        }
    }
    readSizes(m_client, questions, [this, &topics, due, done](const QHash<TopicPartition, qint64>& bytes, Fault fault) {
        if (fault == Fault::NotAuthorised)
            m_sizesRefusedUntil = SteadyClock::now() + SizesInterval;
        for (const QString& name : due) {
            TopicReading& topic = topics[name];
            topic.sizesFault = fault;
            QList<LogSize> sizes;
            sizes.reserve(topic.logs.size());
            for (int number = 0; number < topic.logs.size() && !bytes.isEmpty(); ++number) {
                const LogSpan log = topic.logs[number];
                sizes.append(
                    {bytes.value({name, number}, -1), log.isKnown() ? std::max<qint64>(0, log.end - log.start) : 0});
            }
            topic.sizes = sizes;
        }
        done();
    });
}

void TopicDetails::addTransactions(Topics& topics, bool atFirstSight, const Done& done)
{
    QMap<int, Transactions> unknown;
    for (TopicReading& topic : topics) {
        if (!topic.hasUndecided())
            continue;
        const TopicReading* last = before(topic);
        SteadyTime& askedAt = m_lastRead[topic.name].transactions;
        const bool retries = isDue(askedAt, TransactionRetry);
        for (int number = 0; number < topic.logs.size(); ++number) {
            const LogSpan log = topic.logs[number];
            const LogSpan earlier = last ? last->log(number) : LogSpan();
            const bool lingers = earlier.undecided > 0 && earlier.stable() == log.stable();
            if (!log.isKnown() || log.undecided == 0 || !(lingers || atFirstSight))
                continue;
            if (const Transaction* known = lingers ? last->transaction(number) : nullptr;
                known && (known->startedAt || !retries)) {
                topic.transactions.edit().append(*known);
            } else {
                unknown[topic.partitions.at(number).leader].insert({topic.name, number}, {number, log.stable()});
                askedAt = SteadyClock::now();
            }
        }
    }
    readTransactions(m_client, unknown, [&topics, done](const Transactions& found) {
        for (const auto& [partition, open] : found.asKeyValueRange()) {
            QList<Transaction>& list = topics[partition.topic].transactions.edit();
            list.insert(std::ranges::lower_bound(list, open.partition, {}, &Transaction::partition), open);
        }
        done();
    });
}
}
