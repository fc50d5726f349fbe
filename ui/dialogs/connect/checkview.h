#pragma once

#include "models/cluster/checkreport.h"

#include <QWidget>

class QVBoxLayout;

namespace groupscope {
/// The steps of testing a connection, each on a strip of its own.
class CheckView : public QWidget
{
    Q_OBJECT

public:
    CheckView();

    void say(const QString& text);
    void show(const CheckReport& report);

signals:
    void fixChosen(const AddressFix& fix);

private:
    void clear();

    QVBoxLayout* m_column;
};
}
