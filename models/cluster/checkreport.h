#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace groupscope {
/// One step of testing a connection.
struct CheckStep
{
    enum Outcome : quint8 { Passed, Limited, Failed };

    QString title;
    Outcome outcome = Passed;
    QString text = {};
    QString cure = {};
};

/// Would make a broker reachable: the address that it advertises, and the one that is known to lead to it.
struct AddressFix
{
    QString advertised;
    QString local;
    bool operator==(const AddressFix&) const = default;
};

/// The steps in order. One that failed is the last.
struct CheckReport
{
    QList<CheckStep> steps;
    std::optional<AddressFix> fix = {};

    bool hasFailed() const { return !steps.isEmpty() && steps.last().outcome == CheckStep::Failed; }
};
}
