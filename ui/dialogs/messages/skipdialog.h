#pragma once

#include "models/items/messagemodel.h"

#include <QDialog>

namespace groupscope {
/// Lists the records that a skip would leave unprocessed, and offers to save them. Accepted, it leads to the preview.
class SkipDialog : public QDialog
{
    Q_OBJECT

public:
    /// `skipped` is every deliverable record in `range`, which goes from the commit to the one to skip.
    SkipDialog(const QString& group, const QString& topic, const QList<Message>& skipped, const OffsetRange& range,
               QWidget* parent);

private:
    MessageModel m_table {MessageModel::OnePartition};
};
}
