#pragma once

#include "models/base/clock.h"

#include <QStringList>

#include <optional>

namespace groupscope {
/// A place in the window.
struct Link
{
    enum Page : quint8 { None, Overview, Groups, Topics, Brokers, Playground, Wallboard, Timeline, Group, Topic };

    /// By page, as settings and the command line spell them.
    static QStringList pageNames()
    {
        return QStringLiteral(",overview,groups,topics,brokers,playground,wallboard,timeline,group,topic").split(u',');
    }
    /// Those that the sidebar lists.
    static QStringList listedPages() { return pageNames().sliced(Overview, Group - Overview); }

    Page page = None;
    QString name = {}; ///< Of the group, topic or lesson.
    QString memberId = {}; ///< A member of the group to point out.
    std::optional<Time> at = {}; ///< Where to put the playhead.
    int step = 0; ///< Of the lesson.

    explicit operator bool() const { return page != None; }
    bool operator==(const Link&) const = default;
};
}
