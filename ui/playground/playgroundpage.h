#pragma once

#include "models/items/playground.h"
#include "ui/parts/page.h"

#include <QPointer>

class PlaygroundView;
class QDialog;

/// The lessons and free play. It needs no cluster.
class PlaygroundPage : public Page
{
    Q_OBJECT

public:
    explicit PlaygroundPage(Workspace& workspace);
    ~PlaygroundPage() override;

    void open(const Link& link) override;
    void refresh() override;
    Header header() const override { return {m_playground.lesson().title}; }
    bool standsAlone() const override { return true; }

    Playground& playground() { return m_playground; }

private:
    void togglePresenting();

    Playground m_playground;
    PlaygroundView* m_view;
    QPointer<QDialog> m_presenter;
};
