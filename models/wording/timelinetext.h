#pragma once

#include "models/analysis/episodes/episode.h"

#include <QCoreApplication>

namespace groupscope {
/// Episodes and incidents in plain words.
class TimelineText
{
    Q_DECLARE_TR_FUNCTIONS(TimelineText)

public:
    /// As the command line spells them.
    static QString kindOf(const Episode& episode);
    static QString nameOf(Incident::Cause cause);

    /// The group, topic or broker.
    static QString subject(const Episode& episode);
    static QString sentence(const Episode& episode);
    /// The cause, its evidence, and the worst that came of it.
    static QString sentence(const Incident& incident, const QList<Episode>& episodes);

private:
    static QString cause(const Incident& incident, const QList<Episode>& evidence);
    static QString groups(const QList<Episode>& episodes);
};
}
