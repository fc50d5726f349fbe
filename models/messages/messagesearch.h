#pragma once

#include "messagereader.h"

namespace groupscope {
/// Looks through keys, headers and values for a text. The case of the letters A to Z does not count.
struct MessageSearch
{
    static constexpr int MostMatches = 1000;

    /// Gets the search as it stands, a few times a second.
    using Progress = std::function<void(const MessageSearch&)>;

    /// Its memory does not grow with the ranges.
    static MessageSearch run(MessageReader& reader, const QString& topic, const QList<OffsetRange>& ranges,
                             const QString& text, int mostMatches = MostMatches, const Progress& progress = {});

    QList<Message> matches = {};
    qint64 records = 0; ///< That were looked at.
    qint64 undecoded = 0; ///< Those of them whose bytes were searched, since their schema did not decode them.
    int percent = 0;
    bool isFull = false; ///< It ended because it can hold no more matches.
    bool isStopped = false;
    QString problem = {}; ///< Why it ended early otherwise.
};
}
