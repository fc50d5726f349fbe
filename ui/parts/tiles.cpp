#include "tiles.h"

#include "controls.h"

#include <QBoxLayout>

Tiles::Tiles(const QStringList& titles)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(Theme::Gap);
    for (const QString& title : titles) {
        auto* card = new Card;
        const Tile tile {new Label(Theme::Figure), new Label(Theme::Small, Tone::Muted)};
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
    tile.value->setTip(value.tip);
    tile.detail->setText(detail);
}
