#pragma once

#include "models/cluster/source.h"
#include "options.h"

class ProfileStore;

/// The profile that the options name; empty for the demo. The error is about an unknown profile.
std::expected<std::optional<Profile>, QString> chosenProfile(const Options& options, const ProfileStore& store);

/// The demo if there is no profile.
std::unique_ptr<Source> makeSource(const std::optional<Profile>& profile, const PollOptions& options);
