#include "sources.h"

#include "console.h"
#include "models/alerts/watchsettings.h"
#include "models/connection/profilestore.h"
#include "models/connection/secretstore.h"
#include "models/kafka/kafkasource.h"
#include "models/simulator/demosource.h"
#include "models/storage/recordingsource.h"

#include <QSettings>

namespace groupscope {
Profile withSecrets(const Profile& profile)
{
    std::optional<Profile> filled;
    QObject context;
    SecretStore::fill(profile, &context, [&filled](const Profile& result) { filled = result; });
    while (!filled)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    for (const QString& key : filled->missingSecrets()) {
        if (const QString secret = askForSecret(Options::tr("%1 for %2: ").arg(secretTitle(key), profile.title()));
            !secret.isEmpty())
            filled->secrets.insert(key, secret);
    }
    return *filled;
}

std::expected<std::optional<Profile>, QString> chosenProfile(const Options& options, QSettings& settings)
{
    const ProfileStore store(settings);
    if (!options.profileName)
        return options.address;
    if (std::optional<Profile> profile = store.find(*options.profileName))
        return profile;
    QStringList names;
    for (const Profile& profile : store.profiles())
        names.append(profile.name);
    return std::unexpected(
        names.isEmpty()
            ? Options::tr("There is no profile '%1'; none has been saved yet.").arg(*options.profileName)
            : Options::tr("There is no profile '%1'. Saved: %2.").arg(*options.profileName, names.join(u", ")));
}

std::unique_ptr<Source> makeSource(const std::optional<Profile>& profile, const PollOptions& options)
{
    if (profile)
        return std::make_unique<KafkaSource>(*profile, options);
    return std::make_unique<DemoSource>();
}

std::expected<std::unique_ptr<Source>, QString> openSource(const Options& options, const PollOptions& polling)
{
    if (!options.recording.isEmpty()) {
        auto source
            = std::make_unique<RecordingSource>(options.recording, RecordingSource::Part {options.at, options.groups});
        QObject::connect(source.get(), &Source::statusChanged, [](const SourceStatus& status) {
            printProgress(status.convertedPercent ? convertingText(*status.convertedPercent) : QString());
        });
        return source;
    }
    QSettings settings;
    const auto profile = chosenProfile(options, settings);
    if (!profile)
        return std::unexpected(profile.error());
    return makeSource(*profile ? std::optional(withSecrets(**profile)) : std::nullopt, polling);
}

QList<GroupPolicy> chosenPolicies(const Options& options)
{
    QSettings settings;
    return withStallTime(WatchSettings::load(settings).policies, options);
}

QList<GroupPolicy> withStallTime(QList<GroupPolicy> policies, const Options& options)
{
    if (!options.stallAfter)
        return policies;
    policies.append({u"*"_s});
    for (GroupPolicy& policy : policies)
        policy.stallAfter = options.stallAfter;
    return policies;
}

QString convertingText(int percent)
{
    return Options::tr("Converting a copy of the recording, which has an older format: %1%").arg(percent);
}

QString noSuchGroup(const QString& id)
{
    return Options::tr("There is no group '%1' on this cluster.").arg(id);
}
}
