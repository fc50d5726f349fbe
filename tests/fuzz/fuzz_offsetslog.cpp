#include "models/base/bytereader.h"
#include "models/export/rebalancereport.h"
#include "models/kafka/offsetslog/groupreplay.h"

using namespace groupscope;

/// The input is records, each a time step, a key and a value, the last two after a length byte.
/// Whatever decodes goes on through the replay, the analysis and the reports.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    constexpr quint8 Tombstone = 255;
    Time at(1'800'000'000s);
    GroupReplay replay(QStringLiteral("g"), at + 10min);
    ByteReader in(QByteArrayView(data, qsizetype(size)));
    for (qint64 position = 0; position < 64; ++position) {
        const auto step = in.number<quint8>();
        const QByteArrayView key = in.take(in.number<quint8>());
        const auto length = in.number<quint8>();
        const QByteArrayView value = length == Tombstone ? QByteArrayView() : in.take(length);
        if (!in.isSound())
            break;
        if (step > 1)
            replay.endBatch(step % 2 == 0);
        at += 100ms * (step / 2);
        replay.add(position, at, key, value, step % 2 == 0, step % 5 != 0);
    }
    replay.endBatch(false);

    EventLog log;
    log.setStatus({.group = {}, .state = LogStatus::Following});
    for (const GroupEvent& event : replay.takeEvents())
        log.add(event);
    const RebalanceHistory rebalanceHistory(log);
    for (const Rebalance& rebalance : rebalanceHistory.rebalances()) {
        const QList<RebalanceStep> steps = RebalanceStep::of(rebalance);
        if (steps.isEmpty() || (rebalance.isFinished && steps.last().memberStates != rebalance.after))
            qFatal("the steps do not end where the rebalance does");
        rebalanceHistory.stepAt(steps.first().at);
    }
    RebalanceReport::toJson({}, rebalanceHistory, {});
    if (!std::ranges::is_sorted(replay.commits().finish(), {}, &CommitHistory::Snapshot::at))
        qFatal("snapshots are out of order");
    return 0;
}
