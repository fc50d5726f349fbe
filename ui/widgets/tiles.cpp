#include "tiles.h"

#include "controls.h"

#include <QBoxLayout>

namespace groupscope {
Tiles::Tiles(const QStringList& titles)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(Theme::Gap);
    for (const QString& title : titles) {
        auto* card = new Card;
        const Tile tile {card->body(), new Label(Theme::Figure), new Label(Theme::Small, Tone::Muted)};
        tile.value->setAccessibleDescription(title);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        card->body()->setSpacing(2);
        card->body()->setContentsMargins(14, 9, 12, 9);
        card->body()->addWidget(new Label(Theme::Small, Tone::Muted, title));
        card->body()->addWidget(tile.value);
        card->body()->addWidget(tile.detail);
        row->addWidget(card, 1);
        m_tiles.append(tile);
    }
}

void Tiles::set(int index, const Cell& value, const QString& detail)
{
    const Tile& tile = m_tiles.at(index);
    tile.value->setText(value.text);
    tile.value->setTone(value.tone);
    tile.value->setTip(QStringList {detail, value.tip}.join(u'\n').trimmed());
    tile.detail->setText(detail);
}

void Tiles::setCompact(bool isCompact)
{
    for (const Tile& tile : std::as_const(m_tiles)) {
        tile.detail->setVisible(!isCompact);
        tile.layout->setSpacing(isCompact ? 0 : 2);
        tile.layout->setContentsMargins(14, isCompact ? 5 : 9, 12, isCompact ? 5 : 9);
    }
}
}
