#include "description.h"

#include "jsonwriter.h"
#include "models/base/csv.h"
#include "models/base/threads.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"
#include "models/wording/verdicttext.h"
#include "texttable.h"

#include <future>

namespace groupscope {
namespace {
// About 400 kB of JSON, which stays in a core's cache.
constexpr qsizetype RowsPerPiece = 2000;

std::optional<int> epochOrNull(int epoch)
{
    return epoch == NoEpoch ? std::nullopt : std::optional(epoch);
}

std::optional<QString> memberIdAt(const GroupLag& group, int index)
{
    return index == NoMember ? std::nullopt : std::optional(group.members[index].member.id);
}

QString plainNumber(Count count, const QString& unknown)
{
    return count ? QString::number(*count) : unknown;
}

void writeTimeLag(JsonWriter& json, const std::optional<TimeLag>& lag)
{
    static const std::array methods {u"caught-up"_s,        u"unverified-marker"_s, u"watched"_s,
                                     u"record-timestamp"_s, u"time-lookup"_s,       u"at-least"_s};
    const bool isKnown = lag && lag->isKnown();
    json.field("timeLagSeconds", isKnown ? std::optional(toSeconds(lag->length)) : std::nullopt);
    json.field("timeLagMethod", isKnown ? std::optional(methods.at(lag->method)) : std::nullopt);
}

QString reasonOf(const GroupSummary& summary)
{
    const QString evidence = VerdictText::evidence(summary);
    return evidence.isEmpty() ? VerdictText::headline(summary) : evidence;
}

void writeDiagnosis(JsonWriter& json, const Description::Diagnosis& diagnosis)
{
    static const GroupSummary unwatched;
    const GroupSummary& summary = diagnosis.summary ? *diagnosis.summary : unwatched;
    const auto ifWatched = [&diagnosis](auto value) { return diagnosis.summary ? std::optional(value) : std::nullopt; };
    writeTimeLag(json, summary.timeLag);
    json.field("catchUpSeconds",
               summary.catchUp && summary.catchUp != GroupSummary::Never ? std::optional(toSeconds(*summary.catchUp))
                                                                         : std::nullopt);
    json.field("verdict", diagnosis.summary ? std::optional(nameOf(summary.verdict)) : std::nullopt);
    json.field("reason", diagnosis.summary ? std::optional(reasonOf(summary)) : std::nullopt);
    json.field("stallSeconds", ifWatched(toSeconds(summary.stallTime)));
    json.field("tentative", ifWatched(summary.isTentative));
    json.objects("findings", diagnosis.findings, [&json](const FindingText& finding) {
        json.field("kind", finding.name);
        json.field("text", finding.text);
        json.field("advice", finding.advice);
    });
}

QStringList holderIds(const GroupLag& group, const PartitionRow& row)
{
    QStringList ids(row.owner != NoMember, memberIdAt(group, row.owner).value_or(QString()));
    for (const int member : *row.otherOwners)
        ids.append(group.members[member].member.id);
    return ids;
}

void writeTransaction(JsonWriter& json, const Transaction* transaction)
{
    json.objectOrNull("openTransaction", transaction, [&json](const Transaction& open) {
        json.field("firstOffset", open.firstOffset);
        json.field("producerId", open.producerId);
        json.field("transactionalId", orNull(open.transactionalId));
        json.field("startedAt", open.startedAt);
        json.field("timeoutSeconds", open.timeout > 0ms ? std::optional(toSeconds(open.timeout)) : std::nullopt);
    });
}

void writeHead(JsonWriter& json, const GroupLag& group, const Description::Diagnosis& diagnosis)
{
    const GroupReading& reading = *group.reading;
    json.field("id", reading.id);
    json.field("type", kafkaName(reading.type));
    json.field("protocol", orNull(reading.protocol));
    json.field("state", orNull(kafkaName(reading.state)));
    json.field("assignor", orNull(reading.assignor));
    json.field("coordinator", reading.coordinator == NoBroker ? std::nullopt : std::optional(reading.coordinator));
    json.field("epoch", epochOrNull(reading.epoch));
    json.field("assignmentEpoch", epochOrNull(reading.assignmentEpoch));
    json.field("error", orNull(reading.error));
    json.field("lag", group.total.lag);
    json.field("lagBytes", group.lagBytes());
    json.field("unownedLag", group.unownedLag);
    json.field("leftOut", group.total.leftOut);
    writeDiagnosis(json, diagnosis);
    json.field("membersKnown", reading.membersKnown);
    json.field("readAt", reading.takenAt);
    json.field("estimated", reading.isEstimate);
}

void writeGroup(JsonWriter& json, const GroupLag& group, const Description::Diagnosis& diagnosis)
{
    const GroupReading& reading = *group.reading;
    writeHead(json, group, diagnosis);
    QList<MemberRow> present = group.members;
    present.removeIf([](const MemberRow& row) { return row.hasLeft; });
    json.objects("members", present, [&](const MemberRow& row) {
        json.field("memberId", row.member.id);
        json.field("clientId", row.member.clientId);
        json.field("instanceId", orNull(row.member.instanceId));
        json.field("host", row.member.host);
        json.field("epoch", epochOrNull(row.member.epoch));
        json.field("subscription",
                   row.member.subscription.isEmpty() ? std::nullopt : std::optional(row.member.subscription));
        json.field("lag", row.total.lag);
        json.field("processId", orNull(row.member.processId));
        json.objectOrNull("tasks", traitsOf(reading.type).hasTasks ? &row.member.tasks : nullptr,
                          [&json](const Tasks& tasks) {
                              json.field("active", taskNames(tasks.active));
                              json.field("standby", taskNames(tasks.standby));
                              json.field("warmup", taskNames(tasks.warmup));
                          });
    });
    json.objects("subtopologies", *reading.topology, [&json](const Subtopology& stage) {
        json.field("id", stage.id);
        json.field("sourceTopics", stage.sources);
        json.field("repartitionSourceTopics", stage.repartitionSources);
        json.field("repartitionSinkTopics", stage.repartitionSinks);
        json.field("changelogTopics", stage.changelogs);
    });
    json.objects("topics", group.topics, [&](const TopicTotal& topic) {
        json.field("topic", topic.name);
        json.field("lag", topic.total.lag);
        json.field("leftOut", topic.total.leftOut);
    });
    const TopicReading* log = nullptr;
    json.objects("partitions", group.rows, [&](const PartitionRow& row) {
        log = log && log->name == row.key.topic ? log : reading.topic(row.key.topic)->log.get();
        json.field("topic", row.key.topic);
        json.field("partition", row.key.partition);
        json.field("start", row.start);
        json.field("committed", row.committed);
        json.field("end", row.end);
        json.field("lag", row.lag);
        writeTimeLag(json, row.timeLag);
        json.field("memberId", memberIdAt(group, row.owner));
        json.field("memberIds", holderIds(group, row));
        json.field("targetMemberId", memberIdAt(group, row.target));
        writeTransaction(json, log->transaction(row.key.partition));
        json.field("flags", row.flags ? flagNames(row.flags) : QStringList());
        json.field("note", row.flags || row.ownerIsStale ? orNull(LagText::note(row)) : std::nullopt);
    });
}

void writeRows(CsvWriter& csv, const GroupLag& group)
{
    // A group without rows still gets a line, so that an unreadable one does not go missing.
    if (group.rows.isEmpty())
        csv.text(group.reading->id)
            .plain(",,,,,,,"_L1 + (group.isComplete() ? QString() : flagNames(RowFlag::Unavailable).first()))
            .endRow();
    for (const PartitionRow& row : group.rows) {
        csv.text(group.reading->id).text(row.key.topic).number(row.key.partition);
        csv.number(row.start).number(row.committed).number(row.end).number(row.lag);
        csv.text(memberIdAt(group, row.owner).value_or(QString())).plain(flagNames(row.flags).join(u' ')).endRow();
    }
}

Count memberCount(const GroupReading& reading)
{
    return reading.membersKnown ? Count(reading.members.size()) : Count();
}

QString summaryCsv(const QList<Description::Diagnosis>& groups)
{
    CsvWriter csv;
    csv.plain(u"group,type,state,members,lag,leftOut,timeLagSeconds,verdict,reason"_s).endRow();
    for (const auto& [summary, findings, lag] : groups) {
        csv.text(lag.reading->id).plain(kafkaName(lag.reading->type)).plain(kafkaName(lag.reading->state));
        csv.number(memberCount(*lag.reading)).number(lag.total.lag).number(lag.total.leftOut);
        const bool hasTimeLag = summary && summary->timeLag && summary->timeLag->isKnown();
        csv.plain(hasTimeLag ? QString::number(toSeconds(summary->timeLag->length), 'f', 3) : QString());
        csv.plain(summary ? nameOf(summary->verdict) : QString())
            .text(summary ? reasonOf(*summary) : *lag.reading->error)
            .endRow();
    }
    return csv.result();
}
}

qsizetype Description::writeSummary(Format format, const std::function<void(const QByteArray&)>& print) const
{
    QList<Diagnosis> all;
    for (const Group& group : groups) {
        all.append(group.diagnosis ? *group.diagnosis
                                   : Diagnosis {{}, {}, analyseGroup(group.reading, nullptr, onlyTopic)});
        if (format != Json)
            all.last().lag.rows = QList<PartitionRow>();
    }
    // A group that cannot be read may be the worst.
    std::ranges::stable_sort(all, {}, [](const Diagnosis& group) {
        return std::pair(group.summary ? group.summary->rank() : int(group.lag.isComplete()),
                         -group.lag.total.lag.value_or(-1));
    });
    const qsizetype incomplete
        = std::ranges::count_if(all, [](const Diagnosis& group) { return !group.lag.isComplete(); });
    if (format != Json) {
        print((format == Csv ? summaryCsv(all) : summaryTable(all)).toUtf8());
        return incomplete;
    }
    JsonWriter json;
    json.object([&] {
        json.field("takenAt", takenAt);
        json.field("clusterId", clusterId);
        json.objects("groups", all, [&json](const Diagnosis& group) {
            writeHead(json, group.lag, group);
            json.field("memberCount", memberCount(*group.lag.reading));
        });
        json.field("complete", listedAll && incomplete == 0);
    });
    print(json.text());
    return incomplete;
}

QString Description::summaryTable(const QList<Diagnosis>& groups)
{
    if (groups.isEmpty())
        return {};
    const QString unknown = u"-"_s;
    QList<QStringList> rows {{tr("GROUP"), tr("STATE"), tr("MEMBERS"), tr("LAG")}};
    rows.last()
        += groups.first().summary ? QStringList {tr("TIME-LAG"), tr("VERDICT"), tr("WHY")} : QStringList(tr("NOTE"));
    for (const auto& [summary, findings, lag] : groups) {
        const QString state = kafkaName(lag.reading->state);
        rows.append({lag.reading->id, state.isEmpty() ? unknown : state,
                     plainNumber(memberCount(*lag.reading), unknown), plainNumber(lag.total.lag, unknown)});
        rows.last() += summary
            ? QStringList {LagText::of(summary->timeLag), nameOf(summary->verdict), VerdictText::evidence(*summary)}
            : QStringList(lag.reading->error->isEmpty() ? LagText::leftOut(lag.total) : *lag.reading->error);
    }
    return textTable(rows, {2, 3});
}

qsizetype Description::write(Format format, const std::function<void(const QByteArray&)>& print) const
{
    if (format == Csv)
        print("group,topic,partition,start,committed,end,lag,memberId,flags\n");
    if (format != Json)
        return writeGroups(format, print);
    qsizetype incomplete = 0;
    JsonWriter json;
    json.object([&] {
        json.field("takenAt", takenAt);
        json.field("clusterId", clusterId);
        print(json.openArray("groups"));
        incomplete = writeGroups(format, print);
        json.closeArray();
        json.field("complete", listedAll && incomplete == 0);
    });
    print(json.text());
    return incomplete;
}

/// A few pieces are made side by side, and only those are ever in memory.
qsizetype Description::writeGroups(Format format, const std::function<void(const QByteArray&)>& print) const
{
    const size_t mostAhead = 2 * std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
    std::deque<std::future<Piece>> pieces;
    qsizetype incomplete = 0;
    for (std::span rest(groups); !rest.empty() || !pieces.empty();) {
        while (!rest.empty() && pieces.size() < mostAhead) {
            size_t count = 0;
            for (qsizetype rows = 0; count < rest.size() && rows < RowsPerPiece; ++count) {
                for (const GroupTopic& topic : rest[count].reading->topics)
                    rows += topic.commits.size();
                ++rows;
            }
            const auto task = std::make_shared<std::packaged_task<Piece()>>(
                std::bind_front(&Description::pieceOf, this, format, rest.first(count)));
            pieces.push_back(task->get_future());
            runInBackground([task] { (*task)(); });
            rest = rest.subspan(count);
        }
        const Piece piece = pieces.front().get();
        pieces.pop_front();
        incomplete += piece.incomplete;
        print(piece.text);
        if (format != Csv && (!rest.empty() || !pieces.empty()))
            print(format == Json ? "," : "\n");
    }
    return incomplete;
}

Description::Piece Description::pieceOf(Format format, std::span<const Group> some) const
{
    Piece piece;
    const Diagnosis none;
    const auto lagOf = [&](const Group& group) {
        GroupLag lag = group.diagnosis ? group.diagnosis->lag : analyseGroup(group.reading, nullptr, onlyTopic);
        piece.incomplete += !lag.isComplete();
        return lag;
    };
    const auto diagnosisOf = [&none](const Group& group) -> auto& { return group.diagnosis ? *group.diagnosis : none; };
    if (format == Json) {
        piece.text = JsonWriter::elements(
            some, [&](JsonWriter& json, const Group& group) { writeGroup(json, lagOf(group), diagnosisOf(group)); });
    } else if (format == Csv) {
        CsvWriter csv;
        for (const Group& group : some)
            writeRows(csv, lagOf(group));
        piece.text = csv.result().toUtf8();
    } else {
        QStringList blocks;
        for (const Group& group : some) {
            const GroupLag lag = lagOf(group);
            blocks.append(heading(lag, diagnosisOf(group)) + table(lag));
        }
        piece.text = blocks.join(u'\n').toUtf8();
    }
    return piece;
}

QString Description::heading(const GroupLag& group, const Diagnosis& diagnosis)
{
    const GroupReading& reading = *group.reading;
    QStringList facts {kafkaName(reading.state), LagText::protocol(reading), reading.assignor};
    if (reading.epoch != NoEpoch)
        facts.append(tr("epoch %1").arg(reading.epoch));
    if (reading.coordinator != NoBroker)
        facts.append(tr("coordinator %1").arg(reading.coordinator));
    facts.append(reading.membersKnown ? Figures::members(reading.members.size()) : tr("members unknown"));
    facts.append(tr("lag: %1").arg(LagText::of(group.total, reading)));
    facts.append(LagText::leftOut(group.total));
    if (reading.isEstimate)
        facts.append(tr("estimated"));
    if (group.unownedLag > 0)
        facts.append(tr("%1 of it unowned").arg(Figures::whole(group.unownedLag.value_or(0))));
    facts.removeAll(QString());

    QString text = printable(reading.id + ": "_L1 + facts.join(", "_L1)) + u'\n';
    QStringList remarks {reading.error, LagText::idleMembers(group)};
    if (const GroupSummaryPtr& summary = diagnosis.summary) {
        remarks = {tr("%1: %2").arg(nameOf(summary->verdict), reasonOf(*summary)),
                   tr("time lag: %1").arg(LagText::of(summary->timeLag))};
        if (summary->catchUp)
            remarks.last() = tr("%1, catch-up: %2").arg(remarks.last(), LagText::catchUp(*summary->catchUp));
        for (const FindingText& finding : diagnosis.findings)
            remarks.append(finding.text + u' ' + finding.advice);
    }
    if (group.rows.isEmpty() && reading.error->isEmpty() && traitsOf(reading.type).showsPartitions)
        remarks.append(LagText::noRows());
    for (const QString& remark : std::as_const(remarks))
        text += remark.isEmpty() ? QString() : printable(remark) + u'\n';
    return text;
}

QString Description::table(const GroupLag& group)
{
    const QString unknown = u"-"_s;
    QList<QStringList> rows {{tr("TOPIC"), tr("PARTITION"), tr("START"),
                              group.isQueue() ? tr("START-OFFSET") : tr("COMMITTED"), tr("END"), tr("LAG"),
                              tr("MEMBER"), tr("HOST"), tr("NOTE")}};
    for (const PartitionRow& row : group.rows) {
        const bool hasHost = row.owner != NoMember && row.otherOwners->isEmpty();
        rows.append({row.key.topic, QString::number(row.key.partition), plainNumber(row.start, unknown),
                     plainNumber(row.committed, unknown), plainNumber(row.end, unknown), plainNumber(row.lag, unknown),
                     row.owner == NoMember ? unknown : LagText::owners(group, row),
                     hasHost ? group.members[row.owner].member.host : unknown, LagText::note(row)});
    }
    return group.rows.isEmpty() ? QString() : textTable(rows, {1, 2, 3, 4, 5});
}
}
