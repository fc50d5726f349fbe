#include "description.h"

#include "jsonwriter.h"
#include "models/base/csv.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"
#include "models/wording/verdicttext.h"
#include "texttable.h"

namespace groupscope {
namespace {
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

void writeDiagnosis(JsonWriter& json, const Description::Diagnosis& diagnosis)
{
    const GroupSummary summary = diagnosis.summary ? *diagnosis.summary : GroupSummary();
    const auto ifWatched = [&diagnosis](auto value) { return diagnosis.summary ? std::optional(value) : std::nullopt; };
    writeTimeLag(json, summary.timeLag);
    json.field("catchUpSeconds",
               summary.catchUp && summary.catchUp != GroupSummary::Never ? std::optional(toSeconds(*summary.catchUp))
                                                                         : std::nullopt);
    json.field("verdict", ifWatched(nameOf(summary.verdict)));
    json.field("reason",
               ifWatched(VerdictText::evidence(summary).isEmpty() ? VerdictText::headline(summary)
                                                                  : VerdictText::evidence(summary)));
    json.field("stallSeconds", ifWatched(toSeconds(summary.stallTime)));
    json.field("tentative", ifWatched(summary.isTentative));
    json.objects("findings", diagnosis.findings, [&json](const FindingText& finding) {
        json.field("kind", finding.name);
        json.field("text", finding.text);
        json.field("advice", finding.advice);
    });
}

void writeGroup(JsonWriter& json, const GroupLag& group, const Description::Diagnosis& diagnosis)
{
    const GroupReading& reading = *group.reading;
    json.field("id", reading.id);
    json.field("type", kafkaName(reading.type));
    json.field("protocol", orNull(reading.protocol));
    json.field("state", orNull(kafkaName(reading.state)));
    json.field("assignor", orNull(reading.assignor));
    json.field("coordinator", reading.coordinator == NoBroker ? std::nullopt : std::optional(reading.coordinator));
    json.field("error", orNull(reading.error));
    json.field("lag", group.total.lag);
    json.field("unownedLag", group.unownedLag);
    json.field("leftOut", group.total.leftOut);
    writeDiagnosis(json, diagnosis);
    json.field("membersKnown", reading.membersKnown);
    json.field("readAt", reading.takenAt);
    json.field("estimated", reading.isEstimate);
    QList<MemberRow> present = group.members;
    present.removeIf([](const MemberRow& row) { return row.hasLeft; });
    json.objects("members", present, [&](const MemberRow& row) {
        json.field("memberId", row.member.id);
        json.field("clientId", row.member.clientId);
        json.field("instanceId", orNull(row.member.instanceId));
        json.field("host", row.member.host);
        json.field("lag", row.total.lag);
    });
    json.objects("topics", group.topics, [&](const TopicTotal& topic) {
        json.field("topic", topic.name);
        json.field("lag", topic.total.lag);
        json.field("leftOut", topic.total.leftOut);
    });
    json.objects("partitions", group.rows, [&](const PartitionRow& row) {
        json.field("topic", row.key.topic);
        json.field("partition", row.key.partition);
        json.field("start", row.start);
        json.field("committed", row.committed);
        json.field("end", row.end);
        json.field("lag", row.lag);
        writeTimeLag(json, row.timeLag);
        json.field("memberId", memberIdAt(group, row.owner));
        json.field("targetMemberId", memberIdAt(group, row.target));
        json.field("flags", flagNames(row.flags));
        json.field("note", orNull(LagText::note(row)));
    });
}
}

bool Description::isComplete() const
{
    return listedAll && std::ranges::all_of(groups, &GroupLag::isComplete);
}

void Description::writeJson(const std::function<void(const QByteArray&)>& write) const
{
    JsonWriter json;
    json.object([&] {
        json.field("takenAt", takenAt);
        json.field("clusterId", clusterId);
        json.field("complete", isComplete());
        json.objects("groups", groups, [&](const GroupLag& group) {
            writeGroup(json, group, diagnoses.value(group.reading->id));
            write(json.text());
        });
    });
    write(json.text());
}

QByteArray Description::toCsv() const
{
    CsvWriter csv;
    csv.plain(u"group,topic,partition,start,committed,end,lag,memberId,flags"_s).endRow();
    for (const GroupLag& group : groups) {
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
    return csv.result().toUtf8();
}

QString Description::heading(const GroupLag& group) const
{
    const GroupReading& reading = *group.reading;
    QStringList facts {kafkaName(reading.state), LagText::protocol(reading), reading.assignor};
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
    if (const auto [summary, findings] = diagnoses.value(reading.id); summary) {
        remarks = {tr("%1: %2").arg(nameOf(summary->verdict),
                                    VerdictText::evidence(*summary).isEmpty() ? VerdictText::headline(*summary)
                                                                              : VerdictText::evidence(*summary)),
                   tr("time lag: %1").arg(LagText::of(summary->timeLag))};
        if (summary->catchUp)
            remarks.last() = tr("%1, catch-up: %2").arg(remarks.last(), LagText::catchUp(*summary->catchUp));
        for (const FindingText& finding : findings)
            remarks.append(finding.text + u' ' + finding.advice);
    }
    if (group.rows.isEmpty() && reading.error.isEmpty() && traitsOf(reading.type).showsPartitions)
        remarks.append(LagText::noRows());
    for (const QString& remark : std::as_const(remarks))
        text += remark.isEmpty() ? QString() : printable(remark) + u'\n';
    return text;
}

QByteArray Description::toTable() const
{
    const QString unknown = u"-"_s;
    QStringList blocks;
    for (const GroupLag& group : groups) {
        QList<QStringList> rows {{tr("TOPIC"), tr("PARTITION"), tr("START"), tr("COMMITTED"), tr("END"), tr("LAG"),
                                  tr("MEMBER"), tr("HOST"), tr("NOTE")}};
        for (const PartitionRow& row : group.rows) {
            const MemberRow* owner = row.owner == NoMember ? nullptr : &group.members[row.owner];
            rows.append({row.key.topic, QString::number(row.key.partition), plainNumber(row.start, unknown),
                         plainNumber(row.committed, unknown), plainNumber(row.end, unknown),
                         plainNumber(row.lag, unknown), owner ? owner->label : unknown,
                         owner ? owner->member.host : unknown, LagText::note(row)});
        }
        blocks.append(heading(group) + (group.rows.isEmpty() ? QString() : textTable(rows, {1, 2, 3, 4, 5})));
    }
    return blocks.join(u'\n').toUtf8();
}
}
