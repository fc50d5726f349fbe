#include "rebalanceloop.h"

#include "models/analysis/lag/memberlabels.h"

#include <QSet>

#include <ranges>

namespace groupscope {
namespace {
constexpr int LoopReturns = 3;

/// What singles a client out among `memberStates` across a restart; empty if nothing does.
QString identityAmong(const Member& member, const MemberStates& memberStates)
{
    if (!member.instanceId.isEmpty())
        return member.instanceId;
    int namesakes = 0;
    for (const MemberState& memberState : memberStates) {
        if (memberState.member.id == member.id || memberState.member.clientId != member.clientId)
            continue;
        if (memberState.member.host == member.host)
            return {};
        ++namesakes;
    }
    return namesakes == 0 ? member.clientId : member.clientId + u'@' + hostOf(member);
}

Duration timeRebalancing(Samples samples, Time now)
{
    Duration spent {};
    Time next = now;
    for (const Sample& sample : samples | std::views::reverse) {
        if (sample.isRebalancing)
            spent += std::max(0ms, next - std::max(sample.from, now - RebalanceLoop::Window));
        if (now - sample.from >= RebalanceLoop::Window || !sample.joined)
            break;
        next = sample.from;
    }
    return spent;
}
}

std::optional<RebalanceLoop> RebalanceLoop::find(const QList<Rebalance>& rebalances, Samples samples, Time now)
{
    const auto first = std::ranges::lower_bound(rebalances, now - Window, {}, &Rebalance::lastEventAt);
    const auto last = std::ranges::upper_bound(rebalances, now, {}, &Rebalance::firstEventAt);
    QSet<QString> away;
    QHash<QString, int> returns;
    int joins = 0;
    RebalanceLoop loop;
    for (auto rebalance = first; rebalance < last; ++rebalance) {
        for (const Cause& cause : rebalance->causes) {
            if (cause.kind == Cause::Left)
                away.insert(identityAmong(cause.member, rebalance->before));
        }
        for (const Cause& cause : rebalance->causes) {
            if (cause.kind != Cause::Joined)
                continue;
            ++joins;
            const QString client = identityAmong(cause.member, rebalance->after);
            if (!client.isEmpty() && away.remove(client) && ++returns[client] > loop.returns)
                loop = {client, hostOf(cause.member), returns[client]};
        }
    }
    if (loop.returns >= LoopReturns)
        return loop;
    const bool isDeploy = joins >= LoopReturns && loop.returns <= 1;
    const Duration spent = isDeploy ? 0ms : timeRebalancing(samples, now);
    return spent >= Window / 2 ? std::optional(RebalanceLoop {{}, {}, 0, spent}) : std::nullopt;
}
}
