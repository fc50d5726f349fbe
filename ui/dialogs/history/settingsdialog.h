#pragma once

#include "models/storage/historystore.h"
#include "ui/widgets/formdialog.h"

class QSettings;

struct Preferences
{
    HistoryLimits history;
    bool reducesMotion = false;
    QString language = {}; ///< Empty follows the locale.

    static Preferences load(const QSettings& settings);
    void save(QSettings& settings) const;
};

/// How much history is kept and how much room it takes, and whether changes are animated.
class SettingsDialog : public FormDialog
{
    Q_OBJECT

public:
    SettingsDialog(const Preferences& shown, HistoryStore& historyStore, QWidget* parent);

signals:
    void chosen(const Preferences& preferences);
};
