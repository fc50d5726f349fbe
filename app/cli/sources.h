#pragma once

#include "models/analysis/verdicts/grouppolicy.h"
#include "models/cluster/source.h"
#include "options.h"

class QSettings;

namespace groupscope {
/// The profile that the options name; empty for the demo or a recording. The error is about an unknown profile.
std::expected<std::optional<Profile>, QString> chosenProfile(const Options& options, QSettings& settings);

/// From the keychain, or else asked for on the terminal.
Profile withSecrets(const Profile& profile);

/// The demo if there is no profile.
std::unique_ptr<Source> makeSource(const std::optional<Profile>& profile, const PollOptions& options);
/// Whichever source the options name, not yet started.
std::expected<std::unique_ptr<Source>, QString> openSource(const Options& options, const PollOptions& polling);

/// The thresholds that were saved in the window, with the stall time that the options give.
QList<GroupPolicy> chosenPolicies(const Options& options);
QList<GroupPolicy> withStallTime(QList<GroupPolicy> policies, const Options& options);

QString convertingText(int percent);
QString noSuchGroup(const QString& id);
}
