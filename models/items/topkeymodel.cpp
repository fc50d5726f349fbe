#include "topkeymodel.h"

#include "models/presentation/cells.h"

namespace groupscope {
TopKeyModel::TopKeyModel(QObject* parent)
    : RowModel(parent)
{
    using Row = KeySample::Key;
    addColumn({tr("Key"), ColumnStyle::Text, 200, 1}, [](const Row& row) {
        return Cell {.text = row.text, .tone = row.bytes.isNull() ? Tone::Muted : Tone::Normal};
    });
    addColumn({tr("Records"), ColumnStyle::Number, 110}, [](const Row& row) { return Cells::number(row.records); });
    addColumn(
        {tr("Share"), ColumnStyle::Number, 110},
        [this](const Row& row) {
            return Cell {.text = QLocale().toString(100 * m_sample.shareOf(row), 'f', 1) + u'%'};
        },
        [](const Row& row) { return double(row.records); });
    sort(1, Qt::DescendingOrder);
}

void TopKeyModel::show(const KeySample& sample)
{
    m_sample = sample;
    QList<Item> items;
    for (const KeySample::Key& key : sample.top)
        items.append({.key = QString::number(items.size()), .value = std::make_shared<const KeySample::Key>(key)});
    if (sample.withoutKey > 0)
        items.append({.key = u"none"_s,
                      .value = std::make_shared<const KeySample::Key>(QByteArray(), tr("no key"), sample.withoutKey)});
    setItems(std::move(items));
}
}
