#pragma once

#include "models/history/history.h"
#include "models/storage/historyloader.h"

namespace groupscope {
class HistoryStore;

/// The part of one cluster's history that is in memory. It passes new readings on to the disk, and loads from there
/// whatever is looked at.
class HistoryCache : public QObject
{
    Q_OBJECT

public:
    /// What the window shows.
    struct View
    {
        Time now;
        std::optional<Time> playhead;
        TimeSpan range;
        HistoryReader::Names open;
        HistoryReader::Names shown; ///< Those that are open, in view in a list, or watched for alerts.
    };

    /// `store` may be null.
    HistoryCache(QString clusterId, HistoryStore* store);

    const History& history() const { return m_history; }
    void add(const HistorySlice& reported);
    /// Notes that the offsets log is no longer followed for the group.
    void markNotFollowed(const QString& groupId);
    void follow(const ClockStep& step);

    /// The file that the rest is loaded from, in place of the store's.
    void setRecording(const QString& path);
    /// Empty if there is none, or it is not open yet.
    const QString& file() const { return m_loader.file(); }
    /// Loads what the view needs and memory may lack.
    void show(const View& view);
    /// Loads again what thin() has left to the disk.
    void loadOldPast(Time now);
    /// More may be known of what is shown than history() holds yet.
    bool isLoading() const { return m_loader.isLoading(); }
    /// Why that is taking long, or has failed.
    QString loadProblem() const;
    /// Thins a little. With `onlyLongFor`, other groups keep just a day in detail, if the disk has the rest.
    void thin(Time now, const std::optional<QStringList>& onlyLongFor);

signals:
    void added(const HistorySlice& slice);
    void loadEnded();
    void dropped(const QStringList& groupIds);

private:
    bool hasFile() const;
    void takeLoaded(const HistorySlice& slice);
    void thinInAHurry();
    void forgetLoads();
    void loadPresent(Time now);
    void loadRange();
    void loadShown();

    QString m_clusterId;
    HistoryStore* m_store;
    History m_history;
    AgeClock m_ages;
    View m_view;
    bool m_isRecording = false;
    bool m_isShortened = false;
    qsizetype m_loadedCount = 0; ///< Of readings, since thinning last hurried.
    size_t m_hurriedParts = 0;
    QTimer m_hurryTimer;

    /// What has been asked of the loader.
    struct Asked
    {
        bool present = false;
        HistoryReader::Names open;
        HistoryReader::Names shown;
        std::optional<Time> shownAt; ///< Empty for the present.
        Time shownUntil; ///< Until then, `shown` keeps what has left the view.
        std::optional<Time> allAt;
        TimeSpan range = NoTime;
        int level = 0;
    } m_asked;
    HistoryLoader m_loader;
};
}
