#include "groupsamples.h"

#include "models/cluster/pollinterval.h"
#include "partitionhistory.h"

#include <cmath>
#include <ranges>

namespace groupscope {
namespace {
constexpr Duration RateWindow = 60s;
constexpr Duration ShortestWindow = 1500ms;
constexpr Duration LongestCommitWindow = 30min;
constexpr size_t EnoughCommits = 4;
// Without members, commits and offset resets look alike; a reset stands out by its size.
constexpr qint64 OutlierFactor = 20;

bool sharesMember(const GroupReading& a, const GroupReading& b)
{
    return std::ranges::any_of(a.members, [&b](const Member& member) {
        return std::ranges::binary_search(b.members, member.id, std::less(), &Member::id);
    });
}

void addTo(Count& sum, Count value)
{
    if (value)
        sum = sum.value_or(0) + *value;
}

struct Change
{
    Count written;
    Count consumed;
    bool restarts = false;
    bool logsDiffer = false;
    bool isReset = false;
    bool commitsChanged = false;
    bool commitsWentBack = false;
    int shortCommits = 0;
    bool reachesEnd = false;

    /// `before` is null for a topic that the group did not have.
    void addCommits(const GroupTopic* before, const GroupTopic& after)
    {
        if (before && before->commits.isSharedWith(after.commits))
            return;
        for (qsizetype partition = 0; partition < after.commits.size(); ++partition) {
            const Commit from = before ? before->commits.value(partition) : Commit();
            const Commit to = after.commits[partition];
            const LogSpan log = after.log->log(partition);
            if (from == to || from.fault() != Fault::None || !to.exists())
                continue;
            commitsChanged = true;
            commitsWentBack = commitsWentBack || to.offset() < from.offset();
            shortCommits += log.isKnown() && to.offset() == log.end - 1;
            reachesEnd = reachesEnd || (log.isKnown() && to.offset() == log.end);
        }
    }

    void add(const GroupTopic& before, const GroupTopic& after)
    {
        restarts = restarts || (before.log->id != after.log->id && before.log->fault == Fault::None);
        for (qsizetype partition = 0; partition < std::min(before.commits.size(), after.commits.size()); ++partition) {
            const LogSpan old = before.log->log(partition);
            const LogSpan log = after.log->log(partition);
            logsDiffer = logsDiffer || old.isKnown() != log.isKnown();
            if (!old.isKnown() || !log.isKnown())
                continue;
            restarts = restarts || log.end < old.end;
            addTo(written, log.end - old.end);
            const Commit from = before.commits[partition];
            const Commit to = after.commits[partition];
            if (!from.exists() || !to.exists())
                continue;
            isReset = isReset || to.offset() < from.offset() || (to.offset() > log.end && to != from);
            // Offsets that had expired were skipped, not read.
            addTo(consumed,
                  std::max<qint64>(0, after.position(partition) - std::max(before.position(partition), old.start)));
        }
    }
};

using RowBookmarks = std::vector<PartitionHistory::Bookmarks>;

/// The first partition whose commit has moved speaks for the group.
std::optional<Sample::CommitMove> commitMoveOf(GroupHistory past, bool commitsOneShort)
{
    const ReadingSpan<GroupReading>& now = past.back();
    const GroupHistory earlier = past.first(past.size() - 1);
    for (const GroupTopic& topic : now.reading->topics) {
        const GroupTopic* old = earlier.back().reading->topic(topic.log->name);
        for (int partition = 0; old && partition < std::min(old->log->logs.size(), topic.commits.size()); ++partition) {
            if (!old->commits[partition].exists()
                || topic.commits[partition].offset() <= old->commits[partition].offset())
                continue;
            const PartitionHistory before(earlier, *old, partition);
            const size_t moved = before.commitIndex();
            const Duration gap = now.from - earlier[moved].from;
            // Readings far apart hide how many commits lay between them.
            if (now.from - earlier.back().until > std::max(PollInterval::LiveFreshFor, gap / 3))
                return {};
            const Wait wait = before.wait(commitsOneShort).value_or(Wait());
            // An offset that was taken for a marker, and is then committed alone, was a record.
            const qint64 offset = old->commits[partition].offset();
            const bool wasRecord = wait.method == Wait::Marker && topic.commits[partition].offset() == offset + 1;
            // Members also commit when they rebalance, which says nothing of their habits.
            const auto isUndisturbed = [&now](const ReadingSpan<GroupReading>& entry) {
                return !entry.reading->isRebalancing() && entry.reading->members == now.reading->members;
            };
            const bool isWhole = before.sawMove(moved) && std::ranges::all_of(past.subspan(moved - 1), isUndisturbed);
            return Sample::CommitMove {
                gap, std::min(gap, wasRecord ? now.from - before.seenSince(offset) : wait.deliverableFor(now.from)),
                isWhole};
        }
    }
    return {};
}

void noteWaits(Sample& sample, GroupHistory past, const std::set<QString>& followed, RowBookmarks& bookmarks)
{
    size_t row = 0;
    for (const GroupTopic& topic : past.back().reading->topics) {
        if (!followed.empty() && !followed.contains(topic.log->name))
            continue;
        bookmarks.reserve(size_t(topic.log->logs.size()));
        for (int number = 0; number < topic.log->logs.size(); ++number) {
            // Most partitions are like the one before.
            if (row == bookmarks.size())
                bookmarks.push_back(row > 0 ? bookmarks.back() : PartitionHistory::Bookmarks());
            const PartitionHistory partition(past, topic, number, &bookmarks[row++]);
            const std::optional<Wait> wait = partition.wait(sample.commitsOneShort());
            if (wait)
                sample.waitingSince = std::min(sample.waitingSince.value_or(Time::max()), wait->since);
            if (!wait || !wait->isWaiting() || wait->isHeldBack())
                continue;
            sample.deliverableSince = std::min(sample.deliverableSince, wait->deliverableSince);
            const size_t moved = partition.commitIndex();
            if (partition.sawMove(moved))
                sample.trough = std::max(sample.trough, wait->deliverableFor(past[moved - 1].until));
            else
                sample.firstLook = std::max(sample.firstLook, wait->deliverableFor(past[moved].from));

            const qint64 start = topic.log->logs[number].start;
            if (topic.commits[number].offset() + 1 < start) {
                const auto before = past.size() > 1 && !past[past.size() - 2].reading->isEstimate
                    ? partition.at(past.size() - 2)
                    : std::nullopt;
                sample.isOvertaken = sample.isOvertaken || !before || before->log.start < start;
            }
        }
    }
}

Sample sampleOf(GroupHistory past, quint8 shortCommits, RowBookmarks& bookmarks)
{
    const GroupReading& reading = *past.back().reading;
    const GroupReading* before = past.size() > 1 ? past[past.size() - 2].reading.get() : nullptr;
    Sample sample;
    sample.isRebalancing = reading.isRebalancing();
    sample.hasMembers = !reading.members.isEmpty();
    sample.isEstimate = reading.isEstimate;
    sample.isPartial = reading.commitsFault != Fault::None;
    const std::set<QString> held = followedTopics(past);
    Change change;
    for (const GroupTopic& topic : reading.topics) {
        Count lag;
        for (qsizetype partition = 0; partition < topic.commits.size(); ++partition) {
            const LogSpan log = topic.log->log(partition);
            addTo(lag, topic.lag(partition));
            sample.isPartial = sample.isPartial || !log.isKnown() || topic.commits[partition].fault() != Fault::None;
        }
        addTo(sample.lag, lag);
        if (!held.empty() && !held.contains(topic.log->name))
            continue;
        addTo(sample.followedLag, lag);
        const GroupTopic* old = before ? before->topic(topic.log->name) : nullptr;
        if (old)
            change.add(*old, topic);
        // The first estimate is of the moment of a commit, which the first poll is not.
        if (before ? old || before->commitsFault == Fault::None : reading.isEstimate)
            change.addCommits(old, topic);
    }
    sample.commitsChanged = change.commitsChanged;
    sample.commitsWentBack = change.commitsWentBack;
    sample.shortCommitsBefore = shortCommits;
    sample.shortCommits = change.reachesEnd || traitsOf(reading.type).isQueue
        ? 0
        : quint8(std::min<int>(shortCommits + change.shortCommits, Sample::ShortCommitsOfHabit));
    noteWaits(sample, past, held, bookmarks);
    // An estimate may overshoot the poll that follows it.
    const bool changesKind = before && before->isEstimate != reading.isEstimate;
    sample.restarts = change.restarts && !changesKind;
    if (!before || changesKind || change.restarts || change.logsDiffer)
        return sample;
    sample.written = change.written;
    // Offsets can be reset only while a group is empty, which it may have been if nobody stayed.
    const bool mayHaveEmptied = (sample.hasMembers || !before->members.isEmpty()) && !sharesMember(*before, reading);
    if (!change.isReset && !mayHaveEmptied)
        sample.consumed = change.consumed;
    if (sample.consumed > 0 && past.back().joined)
        sample.commitMove = commitMoveOf(past, sample.commitsOneShort());
    return sample;
}

std::optional<double> writtenRate(Samples samples, Time end)
{
    qint64 written = 0;
    Time start = end;
    for (size_t i = samples.size(); i-- > 0 && end - start < RateWindow;) {
        start = std::max(samples[i].from, end - RateWindow);
        if (end - start >= RateWindow || i == 0 || !samples[i].joined || !samples[i].written)
            break;
        written += samples[i].written.value_or(0);
        start = samples[i - 1].until;
    }
    return end - start < ShortestWindow ? std::nullopt : std::optional(double(written) / toSeconds(end - start));
}

void addCommitRate(Rates& rates, Samples samples, Time end)
{
    QVarLengthArray<const Sample*, 64> moves; // Newest first. The oldest only anchors the others.
    Time watchedSince = end;
    for (const Sample& sample : samples | std::views::reverse) {
        watchedSince = sample.from;
        if (!sample.joined || !sample.consumed || end - sample.from > LongestCommitWindow)
            break;
        if (sample.consumed > 0)
            moves.append(&sample);
        if (size_t(moves.size()) >= EnoughCommits && end - sample.from >= RateWindow)
            break;
    }
    const Duration quiet = end - (moves.isEmpty() ? watchedSince : moves.first()->from);
    const bool hasMembers = samples.back().hasMembers;
    if (moves.size() < (hasMembers ? 2 : 3)) {
        const bool hasNothingToDo = moves.isEmpty() && samples.back().followedLag == 0 && quiet >= ShortestWindow;
        if (quiet >= RateWindow || hasNothingToDo)
            rates.out = 0;
        return;
    }

    QVarLengthArray<qint64, 64> amounts;
    for (qsizetype i = 0; i + 1 < moves.size(); ++i)
        amounts.append(moves[i]->consumed.value_or(0));
    std::ranges::sort(amounts, std::greater());
    const Duration span = moves.first()->from - moves.last()->from;
    rates.commitGap = span / amounts.size();
    if (quiet > std::max(RateWindow, 3 * *rates.commitGap)) {
        rates.out = 0;
    } else if (hasMembers || amounts[0] <= OutlierFactor * amounts[1]) {
        const Duration overdue = quiet > 2 * *rates.commitGap ? quiet : 0ms;
        rates.out = double(std::reduce(amounts.begin(), amounts.end())) / toSeconds(span + overdue);
    }
}
}

QList<float> peakLags(Samples samples, Time start, Time end, int count)
{
    const auto slot = [&](Time time) {
        return qsizetype(std::clamp<qint64>((time - start) * count / (end - start), 0, count - 1));
    };
    QList<float> peaks(count, -1);
    const Sample* next = nullptr; // Unless a gap lies between.
    for (const Sample& sample : samples | std::views::reverse) {
        const qsizetype last = slot(sample.until);
        for (qsizetype i = slot(sample.from); i <= last && sample.lag; ++i)
            peaks[i] = std::max(peaks[i], float(*sample.lag));
        for (qsizetype i = last + 1; next && sample.lag && i < slot(next->from); ++i)
            peaks[i] = std::lerp(float(*sample.lag), float(next->lag.value_or(*sample.lag)),
                                 float(i - last) / float(slot(next->from) - last));
        next = sample.joined ? &sample : nullptr;
        if (sample.from < start)
            break;
    }
    return peaks;
}

void GroupSamples::follow(const GroupTimeline& followed)
{
    const GroupHistory timeline = followed.entries();
    const bool hasOnlyGrown = std::exchange(m_revision, followed.revision()) == followed.revision()
        && !m_samples.empty() && m_samples.size() <= std::ssize(timeline);
    if (hasOnlyGrown && m_samples.size() == std::ssize(timeline)
        && m_samples.constLast().until == timeline.back().until)
        return;
    // The newest stretch may have become longer.
    const qsizetype first = hasOnlyGrown ? m_samples.size() - 1 : 0;
    const QList<Sample> earlier = std::exchange(m_samples, {});
    m_samples.reserve(std::ssize(timeline));
    auto known = earlier.cbegin() + first;
    std::copy(earlier.cbegin(), known, std::back_inserter(m_samples));
    RowBookmarks bookmarks;
    for (auto i = size_t(first); i < timeline.size(); ++i) {
        const auto& entry = timeline[i];
        const Time previousFrom = i > 0 ? timeline[i - 1].from : Time();
        std::optional<Sample::CommitMove> thinnedMove;
        for (; known != earlier.cend() && known->from < entry.from; ++known)
            thinnedMove = known->from > previousFrom && known->commitMove ? known->commitMove : thinnedMove;
        const bool wasThere = known != earlier.cend() && known->from == entry.from;
        const Sample previous = m_samples.empty() ? Sample() : m_samples.back();
        const bool isSame
            = wasThere && known->previousFrom == previousFrom && known->shortCommitsBefore == previous.shortCommits;
        Sample& sample = m_samples.emplace_back(
            isSame ? *known : sampleOf(timeline.first(i + 1), previous.shortCommits, bookmarks));
        // Thinning has taken the readings that told of this.
        if (wasThere && known->previousFrom > previousFrom)
            std::tie(sample.commitMove, sample.trough, sample.shortCommits)
                = std::tie(known->commitMove ? known->commitMove : thinnedMove, known->trough, known->shortCommits);
        sample.watchedSince = i > 0 && entry.joined && !previous.isEstimate ? previous.watchedSince : entry.from;
        sample.from = entry.from;
        sample.until = entry.until;
        sample.previousFrom = previousFrom;
        sample.joined = entry.joined;
    }
}

Samples GroupSamples::upTo(Time time) const
{
    return {m_samples.begin(), std::ranges::upper_bound(m_samples, time, {}, &Sample::from)};
}

bool GroupSamples::areTrivial() const
{
    // What thinning leaves of a group at rest, and the readings since.
    constexpr qsizetype Few = 5;
    return m_samples.size() <= Few && std::ranges::none_of(m_samples, [](const Sample& sample) {
               return sample.hasMembers || sample.commitsChanged;
           });
}

Rates ratesOf(Samples samples, Time time)
{
    Rates rates;
    if (samples.empty())
        return rates;
    const Sample& last = samples.back();
    const Time end = std::min(last.until, time);
    if (last.lag || last.written)
        rates.in = writtenRate(samples, end);
    if (last.followedLag)
        addCommitRate(rates, samples, end);
    return rates;
}

QList<std::optional<double>> writeRates(TopicHistory past, Time time)
{
    const TopicReading& now = *past.back().reading;
    const Time end = past.back().seenAt(time);
    size_t first = past.size() - 1;
    while (first > 0 && past[first].joined && end - past[first].from < RateWindow
           && past[first - 1].reading->id == now.id)
        --first;
    const Time start = std::clamp(end - RateWindow, past[first].from, past[first].until);

    QList<std::optional<double>> rates(now.logs.size());
    for (qsizetype partition = 0; partition < rates.size() && end - start >= ShortestWindow; ++partition) {
        const LogSpan old = past[first].reading->log(partition);
        const LogSpan log = now.logs[partition];
        if (old.isKnown() && log.isKnown() && log.end >= old.end)
            rates[partition] = double(log.end - old.end) / toSeconds(end - start);
    }
    return rates;
}
}
