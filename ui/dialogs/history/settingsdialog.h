#pragma once

#include "models/storage/historystore.h"
#include "ui/widgets/formdialog.h"

class QSettings;

namespace groupscope {
/// What the settings dialog sets.
struct Preferences
{
    HistoryLimits history;
    bool reducesMotion = false;
    QString language = {}; ///< Empty follows the locale.
    QString serviceFolder = {}; ///< See HistoryStore::setServiceFolder().

    static Preferences load(const QSettings& settings);
    void save(QSettings& settings) const;
};

/// The language, the animations, how much history is kept, and the diagnostics for a bug report.
class SettingsDialog : public FormDialog
{
    Q_OBJECT

public:
    SettingsDialog(const Preferences& shown, HistoryStore& historyStore, const QString& connectionState,
                   QWidget* parent);

signals:
    void chosen(const Preferences& preferences);
};
}
