#pragma once

#include "models/cluster/clock.h"

#include <QString>

#include <optional>

/// A place in the window.
struct Link
{
    enum Page : quint8 { None, Overview, Groups, Topics, Brokers, Group, Topic };

    Page page = None;
    QString name = {}; ///< Of the group or topic.
    QString memberId = {}; ///< A member of the group to point out.
    std::optional<Time> at = {}; ///< Where to put the playhead.

    explicit operator bool() const { return page != None; }
    bool operator==(const Link&) const = default;
};
