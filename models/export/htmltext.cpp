#include "htmltext.h"

#include "models/wording/figures.h"
#include "texttable.h"

namespace groupscope {
namespace {
constexpr qsizetype MostReportRows = 300;
}

QString HtmlText::escaped(const QString& text)
{
    return printable(text).toHtmlEscaped();
}

QString HtmlText::element(const char* tag, const QString& text)
{
    return u"<%1>%2</%1>\n"_s.arg(QLatin1StringView(tag), escaped(text));
}

QString HtmlText::section(const QString& title, const QList<QStringList>& rows)
{
    if (rows.size() == 1)
        return element("h2", title) + element("p", tr("None is known in this time."));
    QString html = element("h2", title) + "<table>\n"_L1;
    for (qsizetype row = 0; row < std::min(rows.size(), MostReportRows + 1); ++row) {
        html += "<tr>"_L1;
        for (const QString& cell : rows[row])
            html += element(row == 0 ? "th" : "td", cell);
    }
    const qsizetype more = rows.size() - MostReportRows - 1;
    return html + "</table>\n"_L1 + (more > 0 ? element("p", tr("And %1 more.").arg(Figures::whole(more))) : QString());
}

QString HtmlText::opening(const QString& title)
{
    return uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark }
body { font: 15px/1.5 Inter, system-ui, sans-serif; max-width: 920px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
h2 { font-size: 1.1em; margin: 1.8em 0 .4em }
blockquote { margin: 1em 0; padding: .7em 1em; border-left: 4px solid #d9822b; background: #d9822b18 }
table { border-collapse: collapse; width: 100%; overflow-wrap: break-word }
th, td { text-align: left; vertical-align: top; padding: .35em .8em .35em 0; border-bottom: 1px solid #8884 }
th, text { opacity: .7; font-size: 12px; fill: currentColor }
path { fill: none } .grid { stroke: #8884 } .mark { stroke: #d9822b88 } .line { stroke: #3b82f6; stroke-width: 1.6; stroke-linejoin: round }
</style>
)"_s + element("title", title)
        + "</head><body>\n"_L1 + element("h1", title);
}

QByteArray HtmlText::closed(const QString& html)
{
    return QString(html + "</body></html>\n"_L1).toUtf8();
}
}
