#pragma once

#include "models/history/focus.h"
#include "storedblocks.h"

namespace groupscope {
/// Reads ranges of a history file or a recording. Each call is a transaction of its own.
class HistoryReader
{
public:
    using Outcome = std::expected<void, QString>;
    /// Gets a piece, with the share that is done. Returns whether to go on.
    using Take = std::function<bool(HistorySlice, double progress)>;

    /// Some groups and topics. A group brings its topics with it.
    struct Names
    {
        QSet<QString> groups;
        QSet<QString> topics = {};
        bool operator==(const Names&) const = default;
    };

    /// What is needed to show a moment, or with `range` to draw that.
    struct Query
    {
        Time at;
        std::optional<Names> only = {};
        std::optional<Levels::Spans> range = {};
        bool hasEvents = false;
        bool isGenerous = false; ///< Where the file is small, it takes more than it needs.
        bool isThinned = true; ///< Without this, the pieces are too large to keep.
        std::optional<Focus> focus = {}; ///< With one, much of a large history is left for loads of what is shown.
    };

    /// With `now`, the file is a history of many runs, and what a wrong clock put in the way is left out.
    explicit HistoryReader(Database& database, std::optional<Time> now = {});

    /// All but the readings: the cluster, how far back the file reaches, the events and their coverage.
    std::expected<HistorySlice, QString> readEvents(const std::optional<QSet<QString>>& groups = {});
    /// Gives pieces for a History, thinned to fit its memory. Each has all that is wanted of its groups and topics.
    Outcome read(const Query& query, const std::function<bool(const HistorySlice&)>& take);
    /// Every reading that the file has of that time, in pieces from the oldest on.
    Outcome readEverything(TimeSpan span, const std::optional<Names>& only, const Take& take);
    /// From the first reading to the last of each block.
    std::expected<QList<TimeSpan>, QString> coveredSpans();

private:
    struct Run
    {
        std::vector<TimeSpan> hidden;
        Time laterRunsSince = Time::max();
    };

    void readRuns();
    Levels::Spans spansFor(const Query& query, const QList<StoredBlock>& blocks);
    bool isShown(qint64 run, bool isEstimate, Time from, Time& until) const;
    SeriesReader seriesReader() const;

    Database& m_database;
    std::optional<Time> m_now;
    std::map<qint64, Run> m_runs;
};
}
