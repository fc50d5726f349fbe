#pragma once

#include "models/cluster/source.h"
#include "models/connection/profile.h"
#include "models/kafka/polling/polloptions.h"

#include <thread>

namespace groupscope {
/// A live cluster. All network and file work happens on a thread of its own, teardown included.
class KafkaSource : public Source
{
    Q_OBJECT

public:
    KafkaSource(Profile profile, PollOptions options);
    ~KafkaSource() override;

    void start() override;
    void watch(const Hints& hints) override;
    RecordLogOpener recordLog() const override;
    QFuture<ActivityReport> readActivity(const QSet<QString>& groups) override;
    QFuture<ShareStateReport> readShareState(const GroupReadingPtr& group) override;
    void check() override;
    EditorOpener editor() const override;
    bool hasOffsetsLog() const override { return true; }
    Time now() const override { return wallClock(); }

private:
    /// Runs `scan` with the settings and a promise, on another thread.
    template<typename Report>
    QFuture<Report> startScan(const auto& scan) const;
    /// Makes something of the settings later, on any thread.
    template<typename Opener>
    Opener opener(const auto& open) const;
    struct Shared;
    QString lackOfSecrets() const;
    static void run(Shared& shared, const Profile& profile, const PollOptions& options);

    Profile m_profile;
    PollOptions m_options;
    std::shared_ptr<Shared> m_shared;
    std::jthread m_thread;
};
}
