#pragma once

#include "checkreport.h"
#include "pastrequest.h"
#include "pollinterval.h"

#include <QStringList>

namespace groupscope {
/// Whether a cluster answers, and how far it has been read.
struct SourceStatus
{
    enum State : quint8 {
        Connecting,
        Connected,
        Degraded, ///< Some brokers answer and some do not.
        Disconnected,
    };

    State state = Connecting;
    QString problem; ///< Names the address, file or setting at fault.
    std::optional<AddressFix> fix = {};
    QStringList missingSecrets = {}; ///< Their keys; the user must give them before it can connect.
    bool listedAll = false; ///< Every broker gave its list of groups.
    int roundsDone = 0;
    Duration interval = PollInterval::Live; ///< Between rounds.
    bool isSlowed = false; ///< That is longer than was set, since the brokers are slow.
    bool isFinalRoundDone = false;
    std::optional<int> convertedPercent = {}; ///< Of a recording in an older format.
    PastStatus past = {};
    QString logText() const;
    bool operator==(const SourceStatus&) const = default;
};
}
