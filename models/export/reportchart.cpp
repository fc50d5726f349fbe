#include "reportchart.h"

#include "htmltext.h"
#include "models/wording/figures.h"
#include "texttable.h"

#include <cmath>

namespace groupscope {
QString ReportChart::toHtml(TimeSpan range, const QList<Time>& marks) const
{
    constexpr double Left = 84;
    constexpr double Width = 810;
    constexpr double Bottom = 180;
    const auto x = [range](double time) {
        return Left
            + Width
            * std::clamp((time - toSeconds(range.from)) / std::max(1.0, toSeconds(range.to - range.from)), 0.0, 1.0);
    };
    const double peak = this->peak();
    const auto y = [peak](double value) { return Bottom - (Bottom - 12) * value / peak; };
    const auto label = [](double left, double top, const char* anchor, const QString& text) {
        return u"<text x='%1' y='%2' text-anchor='%3'>%4</text>"_s.arg(left).arg(top).arg(QLatin1StringView(anchor),
                                                                                          HtmlText::escaped(text));
    };
    QString svg = u"<svg viewBox='0 0 900 206' role='img'>"_s + HtmlText::element("title", title);
    for (const double value : {0.0, peak / 2, peak})
        svg += u"<path class='grid' d='M%1 %2h%3'/>"_s.arg(Left).arg(y(value)).arg(Width)
            + label(Left - 8, y(value) + 4, "end",
                    isOfSeconds ? Figures::span(fromSeconds(value)) : Figures::brief(value));
    for (const Time mark : marks)
        svg += u"<path class='mark' d='M%1 6V%2'/>"_s.arg(x(toSeconds(mark))).arg(Bottom);
    svg += "<path class='line' d='"_L1;
    for (qsizetype i = 0; i < values.size(); ++i) {
        if (!std::isnan(values[i]))
            svg += u"%1%2 %3"_s.arg(i == 0 || std::isnan(values[i - 1]) ? "M"_L1 : "L"_L1)
                       .arg(x(times[i]), 0, 'f', 1)
                       .arg(y(values[i]), 0, 'f', 1);
    }
    return HtmlText::element("h2", title) + svg + "'/>"_L1 + label(Left, 200, "start", utcText(range.from))
        + label(Left + Width, 200, "end", utcText(range.to)) + "</svg>\n"_L1;
}

QString ReportChart::toBlocks() const
{
    constexpr QStringView Blocks = u"▁▂▃▄▅▆▇█";
    QString text;
    for (const double top = peak(); const double value : values)
        text += std::isnan(value) ? QChar(u'·') : Blocks[std::lround(value / top * double(Blocks.size() - 1))];
    return text;
}

double ReportChart::peak() const
{
    double peak = 1;
    for (const double value : values)
        peak = std::fmax(peak, value);
    return peak;
}
}
