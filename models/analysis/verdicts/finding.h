#pragma once

#include "models/analysis/lag/grouplag.h"

namespace groupscope {
enum class Severity : quint8 { Neutral, Healthy, Info, Warning, Critical };

/// Something about a group that is worth a look. FindingText words it, and says what to try.
struct Finding
{
    /// Most urgent first.
    enum Kind : quint8 {
        Overtaken, ///< By retention, at `partition`.
        OvertakenSoon, ///< Within `soonest` to `latest`.
        Loop,
        SlowHost,
        SlowMember,
        HotPartition,
        InputStopped, ///< `soonest` ago.
        IdleMembers,
        Uneven, ///< `member` holds the most, and `otherMember` the least.
        UnsubscribedTopic,
        UnreadTopic, ///< What the members subscribe to is not known.
        CommitsOneShort
    };

    /// As the command line and the settings spell them. Some kinds share one.
    static QStringList names();
    QString name() const;

    Kind kind = Overtaken;
    Severity severity = Severity::Info;
    TopicPartition partition = {}; ///< Or only a topic.
    int member = NoMember;
    int otherMember = NoMember;
    Duration soonest = {};
    Duration latest = {};
    double rate = 0; ///< Of a hot partition, and the mean of the others.
    double otherRate = 0;
    qint64 expired = 0; ///< Offsets that were deleted unread.
};
}
