#pragma once

#include "ui/pages/page.h"

namespace groupscope {
/// A page's title, followed by as many of its chips as fit whole.
class PageHeader : public QWidget
{
    Q_OBJECT

public:
    PageHeader();
    void set(const Page::Header& header);

signals:
    void linkActivated(const Link& link);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    Label* m_title;
    QList<Chip*> m_chips;
    qsizetype m_chipCount = 0;
};
}
