#include "profilestore.h"

#include "models/base/literals.h"
#include "models/base/settingsfile.h"
#include "secretstore.h"

#include <QSet>
#include <QSettings>

#include <algorithm>

namespace groupscope {
namespace {
Settings readPairs(QSettings& store, const char* group)
{
    Settings pairs;
    store.beginGroup(group);
    for (const QString& key : store.childKeys())
        pairs.insert(key, store.value(key).toString());
    store.endGroup();
    return pairs;
}

void writePairs(QSettings& store, const char* group, const Settings& pairs)
{
    store.beginGroup(group);
    for (const auto& [key, value] : pairs.asKeyValueRange())
        store.setValue(key, value);
    store.endGroup();
}

QSet<QString> keychainEntries(const QList<Profile>& profiles)
{
    QSet<QString> names;
    for (const Profile& profile : profiles)
        names += QSet(profile.secretNames.begin(), profile.secretNames.end());
    return names;
}

QString namedGroupsKey(const QString& clusterId)
{
    return "namedGroups/"_L1 + QString::fromLatin1(clusterId.toUtf8().toHex());
}
}

ProfileStore::ProfileStore(QSettings& settings)
    : m_settings(settings)
{
}

QList<Profile> ProfileStore::profiles() const
{
    // Another running copy may have saved one.
    m_settings.sync();
    QList<Profile> profiles;
    const int count = m_settings.beginReadArray("profiles");
    for (int i = 0; i < count; ++i) {
        m_settings.setArrayIndex(i);
        profiles.append({.name = m_settings.value("name").toString(),
                         .colour = m_settings.value("colour").toInt(),
                         .bootstrapServers = m_settings.value("bootstrapServers").toString(),
                         .propertiesFile = m_settings.value("propertiesFile").toString(),
                         .settings = readPairs(m_settings, "settings"),
                         .secretNames = readPairs(m_settings, "keychain"),
                         .writableCluster = m_settings.value("writableCluster").toString()});
    }
    m_settings.endArray();
    return profiles;
}

std::optional<Profile> ProfileStore::find(const QString& name) const
{
    const QList<Profile> all = profiles();
    const auto found = std::ranges::find(all, name, &Profile::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

bool ProfileStore::save(const Profile& profile)
{
    QList<Profile> all = profiles();
    if (const auto found = std::ranges::find(all, profile.name, &Profile::name); found != all.end())
        *found = profile;
    else
        all.append(profile);
    return write(all);
}

bool ProfileStore::remove(const QString& name)
{
    QList<Profile> all = profiles();
    all.removeIf([&](const Profile& profile) { return profile.name == name; });
    return write(all);
}

QStringList ProfileStore::namedGroups(const QString& clusterId) const
{
    return m_settings.value(namedGroupsKey(clusterId)).toStringList();
}

void ProfileStore::setNamedGroups(const QString& clusterId, const QStringList& groups)
{
    m_settings.setValue(namedGroupsKey(clusterId), groups);
}

bool ProfileStore::write(const QList<Profile>& profiles)
{
    const QSet<QString> unused = keychainEntries(this->profiles()) - keychainEntries(profiles);
    m_settings.remove("profiles");
    m_settings.beginWriteArray("profiles");
    for (int i = 0; i < profiles.size(); ++i) {
        m_settings.setArrayIndex(i);
        m_settings.setValue("name", profiles[i].name);
        m_settings.setValue("colour", profiles[i].colour);
        m_settings.setValue("bootstrapServers", profiles[i].bootstrapServers);
        m_settings.setValue("propertiesFile", profiles[i].propertiesFile);
        m_settings.setValue("writableCluster", profiles[i].writableCluster);
        writePairs(m_settings, "settings", profiles[i].settings);
        writePairs(m_settings, "keychain", profiles[i].secretNames);
    }
    m_settings.endArray();
    if (!saveSettings(m_settings))
        return false;
    for (const QString& name : unused)
        SecretStore::write(name, {}, &m_settings, [](bool) { });
    return true;
}
}
