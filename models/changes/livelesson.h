#pragma once

#include "journal.h"

#include <QLockFile>

#include <stop_token>

namespace groupscope {
/// Acts a lesson out with real clients, on topics and groups of its own, which it removes when it ends.
class LiveLesson
{
    Q_DECLARE_TR_FUNCTIONS(LiveLesson)

public:
    static constexpr QLatin1StringView Prefix {"groupscope-lesson-"};

    struct Consumer
    {
        QString group;
        QString name;
        Duration pace {};
        int held = 0;
        int received = 0;
    };
    /// One set-up at the end of a step. A later step adds to the set-up of the same name.
    struct Setup
    {
        QString name;
        int partitions = 1;
        int sent = 0;
        QList<Consumer> consumers = {};
        double perSecond = 0; ///< At which the step's messages were read.
    };

    LiveLesson(ClusterEditor& editor, const Journal& journal, QString clusterId);
    ~LiveLesson();

    /// Brings the cluster to this set-up, and returns what the real consumers hold and have received.
    std::expected<Setup, QString> play(Setup setup, const std::stop_token& stop);
    QString realName(const QString& setup, const QString& name = {}) const;
    std::expected<void, QString> finish();

    /// Whether a run that is no longer going has left something on that cluster.
    static bool hasLeftovers(const Journal& journal, const QString& clusterId);
    static std::expected<void, QString> removeLeftovers(ClusterEditor& editor, const Journal& journal);

private:
    using Outcome = std::expected<void, QString>;
    struct Running
    {
        int sent = 0;
        std::vector<std::unique_ptr<LessonConsumer>> consumers;
    };

    /// Notes a name on disk before it is created.
    Outcome claim(const char* kind, const QString& name);
    Outcome staff(const Setup& setup, const std::stop_token& stop);
    static Outcome remove(ClusterEditor& editor, const QString& notePath);

    ClusterEditor& m_editor;
    QString m_clusterId;
    QString m_id;
    QString m_notePath;
    QLockFile m_lock;
    std::map<QString, Running> m_setups;
};
}
