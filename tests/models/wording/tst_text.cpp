#include "models/base/csv.h"
#include "models/base/naturalorder.h"
#include "models/export/texttable.h"
#include "models/wording/figures.h"
#include "tests/support/suite.h"
#include "ui/widgets/drawing.h"

#include <QTextDocument>

namespace groupscope {
class TestText : public QObject
{
    Q_OBJECT

private slots:
    void figures()
    {
        QStringList brief;
        for (const double number : {0.0, 0.03, 2.5, 12.4, 999.4, 999.6, 48'210.0, 215'418.0, 2'668'315.0})
            brief.append(Figures::brief(number));
        QCOMPARE(brief.join(u' '), u"0 0.03 2.5 12 999 1k 48.2k 215k 2.7M");
        QStringList spans;
        for (const Duration span : std::initializer_list<Duration> {400ms, 59s, 252s, 754s, 3600s, 7560s, 168h})
            spans.append(Figures::span(span));
        QCOMPARE(spans.join(u", "), u"0 s, 59 s, 4 min 12 s, 12 min, 1 h, 2 h 6 min, 7 days");
    }

    void namesSortAsPeopleExpect()
    {
        const QStringList sorted {
            u""_s, u"A"_s, u"a"_s, u"a-02"_s, u"a-2"_s, u"a-10"_s, u"a-10x"_s, u"a-99999999999999999999999"_s, u"B"_s};
        for (qsizetype i = 0; i < sorted.size(); ++i) {
            for (qsizetype j = 0; j < sorted.size(); ++j)
                QCOMPARE(naturalLess(sorted[i], sorted[j]), i < j);
        }
    }

    void formulasAreInertInASpreadsheet()
    {
        for (const QString& formula : {u"=1+1"_s, u"+1"_s, u"-1"_s, u"@SUM(A1)"_s, u"  =1"_s})
            QCOMPARE(CsvWriter().text(formula).result(), u'\'' + formula);
        QCOMPARE(CsvWriter().text(u"a;=1"_s).result(), u"\"a;=1\"");
        QCOMPARE(CsvWriter().text(u"\t=\"x\""_s).result(), u"\"'\t=\"\"x\"\"\"");
        QCOMPARE(CsvWriter().text(u"a/b:c 订单"_s).result(), u"a/b:c 订单");
    }

    void aTerminalGetsNoControlCharacters()
    {
        QCOMPARE(textTable({{u"A"_s, u"B"_s}, {u"订单"_s, u"\x1b[2J\n"_s}}), u"A     B\n订单  ␛[2J␊\n");
    }

    void tooltipsAndMenusKeepTextAsText()
    {
        const QString id = u"<b>x</b>&y <img src=x>"_s;
        QTextDocument shown;
        shown.setHtml(plainTip(id));
        QCOMPARE(shown.toPlainText(), id);
        QCOMPARE(plainCaption(u"a&b\tc"_s), u"a&&b␉c");
    }
};

REGISTER_TEST(TestText);
}

#include "tst_text.moc"
