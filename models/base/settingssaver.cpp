#include "settingssaver.h"

#include "clock.h"
#include "logging.h"
#include "settingsfile.h"

#include <QEvent>

namespace groupscope {
SettingsSaver::SettingsSaver(QSettings& settings)
    : m_settings(settings)
{
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &SettingsSaver::save);
    settings.installEventFilter(this);
}

/// QSettings saves itself at this event, whoever has changed it, and tells nobody of a failure.
bool SettingsSaver::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::UpdateRequest)
        save();
    return false;
}

void SettingsSaver::save()
{
    const auto saved = saveSettings(m_settings);
    if (!saved)
        m_retry.start(2s);
    const QString problem = saved ? QString() : saved.error();
    if (std::exchange(m_problem, problem) == problem)
        return;
    qCInfo(storageLog).noquote() << (saved ? QStringLiteral("The settings are saved again.") : problem);
    emit problemChanged();
}
}
