#pragma once

#include "alert.h"

namespace groupscope {
/// Where notices go, and which ones. Its address is a secret, and is kept apart.
struct Destination
{
    Q_DECLARE_TR_FUNCTIONS(Destination)

public:
    static constexpr QLatin1StringView Desktop {"desktop"};
    static constexpr QLatin1StringView Output {"stdout"};
    /// The one that version 0.1.0 had, and that of GROUPSCOPE_WEBHOOK.
    static constexpr QLatin1StringView Webhook {"webhook"};

    /// An alert about a whole cluster concerns every group on it.
    bool accepts(const Alert& alert) const;
    /// Why it cannot be a webhook; empty if it can.
    QString problem() const;
    /// "payments: Slack, for billing-*, if critical"
    QString sentence() const;

    bool operator==(const Destination&) const = default;

    QString name = {};
    QString service = {}; ///< A WebhookService's name. If it is empty, the address tells.
    QString pattern = {}; ///< Of groups, with commas between several; empty for all.
    Severity leastSeverity = Severity::Info;
};
}
