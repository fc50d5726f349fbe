#pragma once

#include "models/messages/message.h"

#include <QWidget>

class QPlainTextEdit;

namespace groupscope {
class Banner;
class Choice;
class Label;

/// One message in full: its time, key and headers, and its value decoded or as hex.
class MessageView : public QWidget
{
    Q_OBJECT

public:
    MessageView();

    void present(const std::optional<Message>& message);

private:
    void showValue();

    std::optional<Message> m_message;
    QPlainTextEdit* m_facts;
    Label* m_note;
    Choice* m_forms;
    Banner* m_problem;
    QPlainTextEdit* m_value;
};
}
