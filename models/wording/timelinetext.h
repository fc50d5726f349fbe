#pragma once

#include "models/analysis/episodes/episode.h"
#include "models/cluster/pastrequest.h"
#include "tone.h"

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
    /// A few words, for a bar.
    static QString label(const Episode& episode);
    static QString sentence(const Episode& episode);
    static QString title(const Incident& incident, const QList<Episode>& episodes);
    /// Red is a group that does not read, amber one that is behind, and blue a change of input or of commits.
    static Tone tone(const Episode& episode);
    static Tone tone(const Incident& incident, const QList<Episode>& episodes);
    /// In local time, such as "03:12 to 03:15".
    static QString when(const ClusterTimeline& timeline, TimeSpan span, bool isOpen);
    static QString moment(Time time, Time today);
    /// The cause, its evidence, and the worst that came of it.
    static QString sentence(const Incident& incident, const QList<Episode>& episodes);
    /// While the past is loading.
    static QString progress(const PastStatus& status);

private:
    static QString cause(const Incident& incident, const QList<Episode>& evidence);
    static QString groups(const QList<Episode>& episodes);
};
}
