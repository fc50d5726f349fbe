#pragma once

#include "models/cluster/records.h"
#include "tablemodel.h"

namespace groupscope {
/// The commonest keys of a sample.
class TopKeyModel : public RowModel<KeySample::Key>
{
    Q_OBJECT

public:
    explicit TopKeyModel(QObject* parent = nullptr);

    void show(const KeySample& sample);

private:
    KeySample m_sample;
};
}
