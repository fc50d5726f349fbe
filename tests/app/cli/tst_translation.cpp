#include "models/playground/lesson.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QLibraryInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace groupscope {
class TestTranslation : public QObject
{
    Q_OBJECT

    const QDir m_root {u"" GROUPSCOPE_SOURCE_DIR ""_s};

    /// What Qt's lupdate finds in the source, and the lessons' texts.
    QSet<QString> textsInUse() const
    {
        const QTemporaryDir folder;
        QFile found(folder.filePath(u"found.ts"_s));
        QProcess lupdate;
        lupdate.setWorkingDirectory(m_root.path());
        lupdate.start(QDir(QLibraryInfo::path(QLibraryInfo::BinariesPath)).filePath(u"lupdate"_s),
                      u"app models ui -ts"_s.split(u' ') << found.fileName());
        lupdate.waitForFinished(-1);
        found.open(QIODevice::ReadOnly);
        QSet<QString> texts;
        for (QXmlStreamReader xml(&found); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source")
                texts.insert(xml.readElementText());
        }
        for (const Lesson& lesson : Lesson::all()) {
            texts += {lesson.title, lesson.summary, lesson.score, lesson.scoreDetail};
            for (const LessonStep& step : lesson.steps)
                texts += QSet {step.caption, step.result} + QSet(step.titles.begin(), step.titles.end());
        }
        texts.remove({});
        return texts;
    }

    static QStringList placeholdersOf(const QString& text)
    {
        QStringList all;
        for (const QRegularExpressionMatch& match : QRegularExpression(uR"(%L?\d|\{[^}]*\})"_s).globalMatch(text))
            all.append(match.captured());
        all.sort();
        return all;
    }

private slots:
    void everyTextIsTranslatedAndNoOther()
    {
        QFile file(u":/translations/zh_CN.json"_s);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject catalogue = QJsonDocument::fromJson(file.readAll()).object();
        QSet<QString> translated;
        for (auto entry = catalogue.begin(); entry != catalogue.end(); ++entry) {
            const QString english = entry.key().remove(QRegularExpression(uR"(^\w+\|)"_s));
            const QString chinese = entry.value().toString();
            translated.insert(english);
            QCOMPARE(placeholdersOf(chinese), placeholdersOf(english));
            // Names and units may stay as they are; words in a row may not.
            QVERIFY2(!chinese.isEmpty()
                         && (chinese != english || !english.contains(QRegularExpression(u"[a-z]{2} [a-z]{2}"_s))),
                     qPrintable(english));
        }
        const QSet<QString> used = textsInUse();
        QVERIFY2(translated.contains(used),
                 qPrintable("Not translated: "_L1 + (used - translated).values().join(u'\n')));
        QVERIFY2(used.contains(translated),
                 qPrintable("No longer used: "_L1 + (translated - used).values().join(u'\n')));
    }

    void theLanguageReachesTheLessons()
    {
        const QTemporaryDir folder;
        QFile picture(folder.filePath(u"lesson.svg"_s));
        QCOMPARE(ProgramRun::of(u"--language zh_CN --lesson scale-out --screenshot"_s.split(u' ') << picture.fileName())
                     .status,
                 0);
        QVERIFY(picture.open(QIODevice::ReadOnly));
        const QString shown = QString::fromUtf8(picture.readAll());
        QVERIFY(shown.contains(u"订单和打包员") && shown.contains(u"下一步"));
    }
};

REGISTER_TEST(TestTranslation);
}

#include "tst_translation.moc"
