#pragma once

#include "profile.h"

#include <QList>

#include <optional>

class QSettings;

namespace groupscope {
/// The saved profiles, and the groups that the user added by name to each cluster.
/// A secret leaves the keychain with the last profile that names it.
class ProfileStore
{
public:
    explicit ProfileStore(QSettings& settings);

    QList<Profile> profiles() const;
    std::optional<Profile> find(const QString& name) const;
    /// Replaces the profile of the same name. False if the settings file could not be written.
    bool save(const Profile& profile);
    bool remove(const QString& name);

    QStringList namedGroups(const QString& clusterId) const;
    void setNamedGroups(const QString& clusterId, const QStringList& groups);

private:
    bool write(const QList<Profile>& profiles);

    QSettings& m_settings;
};
}
