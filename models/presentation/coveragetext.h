#pragma once

#include "models/workspace/workspace.h"

#include <QCoreApplication>

namespace groupscope {
/// Says how much of a group's past is known, and from what.
struct CoverageText
{
    Q_DECLARE_TR_FUNCTIONS(CoverageText)

public:
    enum Offer : quint8 { Nothing, Cancel, Load };

    static CoverageText of(const Workspace& workspace, const QString& groupId);

    QString text;
    Tone tone = Tone::Muted;
    Offer offer = Nothing;
};
}
