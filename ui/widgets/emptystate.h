#pragma once

#include "label.h"

class QPushButton;

namespace groupscope {
/// Fills a pane that has no data, and says why and what to do next.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    enum Kind : quint8 { Loading, Empty, AllWell, Denied, Disconnected };

    struct Content
    {
        Kind kind = Loading;
        QString title = {};
        QString text = {};
        QString action = {};
    };

    explicit EmptyState(QWidget* parent = nullptr);
    void say(const Content& content);

signals:
    void acted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Kind m_kind = Loading;
    QWidget* m_iconSpace;
    Label* m_title;
    QLabel* m_text;
    QPushButton* m_action;
};
}
