#pragma once

#include "models/alerts/destination.h"
#include "ui/widgets/formdialog.h"

class QPlainTextEdit;

namespace groupscope {
class AlertService;
class Choice;

/// The form for one webhook. What is secret is never shown again.
class WebhookForm : public FormDialog
{
    Q_OBJECT

public:
    /// `shown` has no name if it is new. `others` are the saved ones.
    WebhookForm(AlertService& alerts, const Destination& shown, const QList<Destination>& others, QWidget* parent);

private:
    void save(bool isNameTaken);

    AlertService& m_alerts;
    QLineEdit* m_name;
    QLineEdit* m_address;
    QPushButton* m_service = nullptr;
    QLineEdit* m_secret;
    QPlainTextEdit* m_headers;
    QLineEdit* m_pattern = nullptr;
    Choice* m_severity;
};
}
