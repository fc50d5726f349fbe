#include "settingsfile.h"

#include "filewriting.h"
#include "initext.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>

namespace {
/// What the writer would tell, since QSettings takes only true or false from it. Empty until it has run.
thread_local std::optional<std::expected<void, QString>> settingsWritten;

bool readSettingsText(QIODevice& file, QSettings::SettingsMap& settings)
{
    settings = IniText::parse(file.readAll());
    return true;
}

bool writeSettingsText(QIODevice& file, const QSettings::SettingsMap& settings)
{
    QBuffer text;
    text.setData(IniText::write(settings));
    text.open(QIODevice::ReadOnly);
    return settingsWritten.emplace(writeToDisk(dynamic_cast<QFileDevice&>(file), text)).has_value();
}
}

QSettings::Format settingsFormat()
{
    static const QSettings::Format format
        = QSettings::registerFormat(QStringLiteral("conf"), readSettingsText, writeSettingsText);
    return format;
}

std::expected<void, QString> saveSettings(QSettings& settings)
{
    settingsWritten.reset();
    // An object's status never recovers. A new one shares the unsaved changes, and writes them as it opens.
    const bool isSaved = QSettings(settings.fileName(), settings.format()).status() != QSettings::AccessError;
    std::expected<void, QString> outcome = settingsWritten.value_or(std::expected<void, QString>());
    if (isSaved && settingsWritten)
        outcome = syncFolderOf(settings.fileName());
    if (isSaved && outcome)
        return {};
    return std::unexpected(
        QCoreApplication::translate("SettingsFile", "The settings could not be written to %1: %2.")
            .arg(settings.fileName(),
                 outcome ? QCoreApplication::translate("SettingsFile", "it is read-only, or its disk is full")
                         : outcome.error()));
}
