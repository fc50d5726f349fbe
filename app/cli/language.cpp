#include "language.h"

#include "models/base/literals.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

static void initTranslations()
{
    Q_INIT_RESOURCE(lessons);
}

namespace groupscope {
namespace {
/// A text has one translation wherever it stands, unless there is an entry for "Class|text".
class Catalogue : public QTranslator
{
public:
    Catalogue(const QString& language, QObject* parent)
        : QTranslator(parent)
    {
        QFile file(u":/translations/%1.json"_s.arg(language));
        file.open(QIODevice::ReadOnly);
        const QJsonObject entries = QJsonDocument::fromJson(file.readAll()).object();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry)
            m_texts.insert(entry.key().toUtf8(), entry.value().toString());
    }

    bool isEmpty() const override { return m_texts.isEmpty(); }
    QString translate(const char* context, const char* text, const char*, int) const override
    {
        return m_texts.value(QByteArray(context) + '|' + text, m_texts.value(text));
    }

private:
    QHash<QByteArray, QString> m_texts;
};
}

void useLanguage(const QString& wanted)
{
    initTranslations();
    const QLocale system = QLocale::system();
    const bool isSystemChinese = QLocale(system.uiLanguages().value(0)).script() == QLocale::SimplifiedHanScript;
    QString language = wanted.isEmpty() ? QSettings().value("window/language").toString() : wanted;
    if (language.isEmpty())
        language = isSystemChinese ? u"zh_CN"_s : u"en"_s;
    const bool isChinese = language == "zh_CN"_L1;
    QLocale::setDefault(isChinese == isSystemChinese ? system : QLocale(language));
    if (!isChinese)
        return;
    QCoreApplication::installTranslator(new Catalogue(language, QCoreApplication::instance()));
    // Installed last, so that Qt's own dialogs ask it first.
    auto* qt = new QTranslator(QCoreApplication::instance());
    if (qt->load("qtbase_"_L1 + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}
}
