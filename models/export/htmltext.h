#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace groupscope {
/// The parts of a web page that needs nothing else. Whatever text they are given stays text.
class HtmlText
{
    Q_DECLARE_TR_FUNCTIONS(HtmlText)

public:
    static QString escaped(const QString& text);
    static QString element(const char* tag, const QString& text);
    /// All that comes up to the end of the heading.
    static QString opening(const QString& title);
    /// A table under a heading. The first row is the header, and only the first few hundred are shown.
    static QString section(const QString& title, const QList<QStringList>& rows);
    static QByteArray closed(const QString& html);
};
}
