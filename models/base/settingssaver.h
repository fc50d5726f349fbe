#pragma once

#include <QSettings>
#include <QTimer>

namespace groupscope {
/// Saves the settings file whenever anything changes it. After a failure it says why, and tries again.
class SettingsSaver : public QObject
{
    Q_OBJECT

public:
    explicit SettingsSaver(QSettings& settings);

    QSettings& settings() const { return m_settings; }
    void save();
    /// Empty if the last save succeeded.
    const QString& problem() const { return m_problem; }

signals:
    void problemChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QSettings& m_settings;
    QString m_problem;
    QTimer m_retry;
};
}
