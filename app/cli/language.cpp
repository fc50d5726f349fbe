#include "language.h"

#include "models/base/literals.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace groupscope {
void useLanguage(const QString& wanted)
{
    const QLocale system = QLocale::system();
    const bool isSystemChinese = QLocale(system.uiLanguages().value(0)).script() == QLocale::SimplifiedHanScript;
    QString language = wanted.isEmpty() ? QSettings().value("window/language").toString() : wanted;
    if (language.isEmpty())
        language = isSystemChinese ? u"zh_CN"_s : u"en"_s;
    const bool isChinese = language == "zh_CN"_L1;
    QLocale locale = isChinese == isSystemChinese ? system : QLocale(language);
    locale.setNumberOptions(QLocale::DefaultNumberOptions); // The C locale would not separate thousands.
    QLocale::setDefault(locale);
    const auto install = [](const QString& name, const QString& folder) {
        if (auto* translator = new QTranslator(QCoreApplication::instance()); translator->load(name, folder))
            QCoreApplication::installTranslator(translator);
    };
    // English has a file too, for its plurals.
    install(isChinese ? u"groupscope_zh_CN"_s : u"groupscope_en"_s, u":/i18n"_s);
    if (isChinese)
        install(u"qtbase_zh_CN"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}
}
