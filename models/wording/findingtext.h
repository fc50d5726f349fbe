#pragma once

#include "models/analysis/verdicts/findings.h"
#include "tone.h"

#include <QCoreApplication>

namespace groupscope {
/// A finding in words, with what to try.
struct FindingText
{
    Q_DECLARE_TR_FUNCTIONS(FindingText)

public:
    static FindingText of(const Finding& finding, const GroupSummary& group);

    QString name; ///< As the command line spells it.
    Tone tone = Tone::Info;
    QString text;
    QString advice;
};
}
