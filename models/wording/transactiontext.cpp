#include "transactiontext.h"

#include "figures.h"

namespace groupscope {
QString TransactionText::owner(const Transaction& open)
{
    if (!open.transactionalId.isEmpty())
        return open.transactionalId;
    return open.producerId ? tr("producer %1").arg(*open.producerId) : tr("owner unknown");
}

QString TransactionText::sentence(const Transaction& open, Time now)
{
    if (!open.producerId)
        return open.fault == Fault::NotAuthorised
            ? tr("Whose transaction it is cannot be seen without the Read right on the topic.")
            : tr("Whose transaction it is could not be read.");
    const QString producer = QString::number(*open.producerId);
    if (open.transactionalId.isEmpty())
        return tr("It belongs to producer %1, whose transactional id is unknown. Seeing that takes Kafka 3.0 and the "
                  "Describe right on the id.")
            .arg(producer);
    if (!open.startedAt)
        return tr("It belongs to %1 (producer %2), whose coordinator has no open transaction on this partition.")
            .arg(open.transactionalId, producer);
    const Duration left = *open.startedAt + open.timeout - now;
    return (left >= 0ms ? tr("It belongs to %1 (producer %2), began %3 ago, and times out in %4.")
                        : tr("It belongs to %1 (producer %2), began %3 ago, and was due to time out %4 ago."))
        .arg(open.transactionalId, producer, Figures::span(std::max(0ms, now - *open.startedAt)),
             Figures::span(std::chrono::abs(left)));
}

QString TransactionText::hanging(const Transaction& open)
{
    return tr("It has outlived transaction.max.timeout.ms (%1), so it is hanging. Look at it with "
              "kafka-transactions.sh find-hanging.")
        .arg(Figures::span(open.longestTimeout));
}
}
