#include "rebalancereport.h"

#include "jsonwriter.h"
#include "models/wording/figures.h"
#include "models/wording/rebalancetext.h"
#include "texttable.h"

#include <QRegularExpression>

namespace groupscope {
namespace {
constexpr qsizetype MostMovesListed = 20;

QString evidenceName(Evidence evidence)
{
    return evidence == Evidence::Log ? u"log"_s : u"sampled"_s;
}

auto finishedOf(const RebalanceHistory& rebalanceHistory)
{
    QList<Rebalance> finished = rebalanceHistory.rebalances();
    finished.removeIf([](const Rebalance& rebalance) { return !rebalance.isFinished; });
    return finished;
}

std::optional<double> secondsOf(std::optional<Duration> duration)
{
    return duration ? std::optional(toSeconds(*duration)) : std::nullopt;
}

/// Names stay text: no emphasis, link, mention, tag or table cell can come of them.
QString markdownText(const QString& text)
{
    static const QRegularExpression special(uR"(([\\`*_\[\]<>|#@~&!$]|:(?=\S)(?!\d)))"_s);
    return printable(text).replace(special, uR"(\\1)"_s);
}

void writeRebalance(JsonWriter& json, const Rebalance& rebalance)
{
    json.field("startedAt", rebalance.startedAt);
    json.field("finishedAt", rebalance.lastEventAt());
    json.field("epoch", rebalance.epoch() == NoEpoch ? std::nullopt : std::optional(rebalance.epoch()));
    json.field("evidence", evidenceName(rebalance.evidence));
    json.field("procedure", std::array {u"eager"_s, u"cooperative"_s, u"incremental"_s}.at(rebalance.procedure));
    json.field("unrecordedRounds", rebalance.unrecordedRounds);
    json.objects("causes", rebalance.causes, [&](const Cause& cause) {
        const bool hasMember = !cause.member.id.isEmpty();
        json.field(
            "kind",
            std::array {u"joined"_s, u"left"_s, u"subscription"_s, u"partitions"_s, u"unknown"_s}.at(cause.kind));
        json.field("clientId", hasMember ? std::optional(cause.member.clientId) : std::nullopt);
        json.field("memberId", orNull(cause.member.id));
        json.field("topic", cause.kind == Cause::Partitions ? std::optional(cause.label) : std::nullopt);
        json.field("inferred", orNull(RebalanceText::inference(cause.inference)));
    });
    json.objects("moves", rebalance.moves, [&](const Move& move) {
        json.field("topic", move.partition.topic);
        json.field("partition", move.partition.partition);
        json.field("from", orNull(move.from));
        json.field("to", orNull(move.to));
        json.field("unownedSeconds", secondsOf(move.unownedFor));
    });
    QList<std::pair<TopicPartition, QString>> holdings;
    const Owners owners = ownersOf(rebalance.after);
    for (const auto& [partition, ids] : owners.asKeyValueRange()) {
        for (const QString& id : ids)
            holdings.append({partition, id});
    }
    json.objects("owners", holdings, [&](const auto& holding) {
        json.field("topic", holding.first.topic);
        json.field("partition", holding.first.partition);
        json.field("memberId", holding.second);
        json.field("clientId", rebalance.after[holding.second].member.clientId);
    });
}
}

QByteArray RebalanceReport::toJson(const QString& group, const RebalanceHistory& rebalanceHistory,
                                   const LogStatus& status, std::optional<Time> completeUntil)
{
    JsonWriter json;
    json.object([&] {
        json.field("group", group);
        json.field("evidence", evidenceName(rebalanceHistory.evidence()));
        json.field("reason", orNull(status.problem));
        json.field("completeSince", rebalanceHistory.completeSince());
        json.field("completeUntil", rebalanceHistory.evidence() == Evidence::Log ? completeUntil : std::nullopt);
        json.objects("rebalances", finishedOf(rebalanceHistory),
                     [&](const Rebalance& rebalance) { writeRebalance(json, rebalance); });
    });
    return json.text();
}

QByteArray RebalanceReport::toTable(const RebalanceHistory& rebalanceHistory, std::optional<Time> completeUntil)
{
    QList<QStringList> rows {
        {tr("FINISHED"), tr("EPOCH"), tr("KIND"), tr("EVIDENCE"), tr("MOVED"), tr("PAUSE"), tr("CAUSE")}};
    for (const Rebalance& rebalance : finishedOf(rebalanceHistory)) {
        rows.append({isoText(rebalance.lastEventAt()),
                     rebalance.epoch() == NoEpoch ? u"-"_s : QString::number(rebalance.epoch()),
                     RebalanceText::procedure(rebalance), evidenceName(rebalance.evidence),
                     RebalanceText::moved(rebalance), RebalanceText::pause(rebalance),
                     RebalanceText::causes(rebalance.causes)});
    }
    QString text = rows.size() > 1 ? textTable(rows, {1, 4, 5}) : tr("No rebalance is known.") + u'\n';
    const std::optional<Time> since = rebalanceHistory.completeSince();
    if (since && completeUntil && rebalanceHistory.evidence() == Evidence::Log)
        text += tr("Complete from %1 to %2 only.").arg(isoText(*since), isoText(*completeUntil)) + u'\n';
    else if (since)
        text += (rebalanceHistory.evidence() == Evidence::Log ? tr("Complete since %1.") : tr("Sampled since %1."))
                    .arg(isoText(*since))
            + u'\n';
    return text.toUtf8();
}

QString RebalanceReport::toMarkdown(const Rebalance& rebalance, const RebalanceHistory& rebalanceHistory,
                                    Count lagAdded)
{
    QStringList lines {
        tr("**Rebalance of %1** (%2)").arg(markdownText(rebalance.group), RebalanceText::procedure(rebalance)), {}};
    const auto fact
        = [&lines](const QString& name, const QString& value) { lines.append(tr("- %1: %2").arg(name, value)); };
    if (rebalance.startedAt)
        fact(tr("Started"), isoText(*rebalance.startedAt));
    fact(tr("Finished"), rebalance.isFinished ? isoText(rebalance.lastEventAt()) : tr("not yet"));
    fact(tr("Cause"), markdownText(RebalanceText::causes(rebalance.causes)));
    fact(tr("Partitions moved"), RebalanceText::moved(rebalance));
    fact(tr("Longest pause"), RebalanceText::pause(rebalance));
    fact(tr("Lag added"), lagAdded ? tr("about %1").arg(Figures::whole(*lagAdded)) : tr("unknown"));
    fact(tr("Evidence"),
         rebalance.evidence == Evidence::Log ? tr("the cluster's offsets log") : tr("sampled by polling"));
    if (!rebalance.moves.isEmpty())
        lines += {{}, tr("| Partition | From | To |"), u"|---|---|---|"_s};
    const auto name = [&rebalanceHistory](const QString& id) {
        return id.isEmpty() ? tr("nobody") : markdownText(rebalanceHistory.labelOf(id));
    };
    for (const Move& move : rebalance.moves.mid(0, MostMovesListed))
        lines.append(u"| %1 | %2 | %3 |"_s.arg(markdownText(Figures::partition(move.partition)), name(move.from),
                                               name(move.to)));
    if (rebalance.moves.size() > MostMovesListed)
        lines += {{}, tr("And %1 more.").arg(Figures::whole(rebalance.moves.size() - MostMovesListed))};
    return lines.join(u'\n') + u'\n';
}
}
