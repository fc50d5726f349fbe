#pragma once

#include "models/wording/tone.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace groupscope {
/// The colours, spacing and type of the whole window. Widgets read it as they paint.
struct Theme
{
    static constexpr int Gap = 12;
    static constexpr int Margin = 18;
    static constexpr int Radius = 7;
    static constexpr int ProfileColours = 6;

    enum Type : quint8 { Small, Body, Strong, Figure, Title };

    static const Theme& current();
    static void apply(bool dark);
    /// Meaningful only before the first apply().
    static bool desktopIsDark();
    static QFont font(Type type);
    static QFont font(Type type, int pixels);
    /// One of the icons in the resources, in the theme's colours of the moment.
    static QIcon icon(const QString& name, Tone tone = Tone::Muted);

    QColor of(Tone tone) const;
    /// A card's background with a hint of `colour`.
    QColor tinted(const QColor& colour, double strength = 0.14) const;
    /// Any number of members get a colour each; a negative number gives grey.
    QColor member(int colour) const;
    QColor profile(int colour) const;

    bool isDark = true;
    QColor window, card, raised, line, edge, text, muted, accent, onAccent, good, warning, bad;
};

QColor blend(const QColor& from, const QColor& to, double amount);
}
