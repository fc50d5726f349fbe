#include "watchoptions.h"

#include "models/base/typedtimes.h"

#include <QCommandLineParser>

namespace groupscope {
void WatchOptions::declare(QCommandLineParser& parser, Options::Command command)
{
    if (command == Options::Watch) {
        parser.setApplicationDescription(
            tr("Raises alerts, keeps history and serves metrics, until it is stopped. Each notice is a line of JSON, "
               "and is also posted to GROUPSCOPE_WEBHOOK if that is set."));
        parser.addOptions(
            {{u"config"_s, tr("Watch the clusters of this file. SIGHUP reads it again."), tr("file")},
             {u"check"_s, tr("Only check the configuration.")},
             {u"group"_s, tr("Alert only on the groups that match this name, in which * is any text; may be repeated."),
              tr("pattern")},
             {u"listen"_s, tr("Serve /metrics and /healthz; a bare port is on loopback."), tr("[host:]port")},
             {u"no-partition-metrics"_s, tr("Leave out the series of single partitions.")}});
    } else {
        parser.setApplicationDescription(tr("Waits until groups meet the conditions, or without any until they have "
                                            "read everything. Exits with 4 at the limit."));
        parser.addOptions({{u"group"_s, tr("The group; may be repeated."), tr("id")},
                           {u"max-lag"_s, tr("The lag of each group is at most this."), tr("offsets")},
                           {u"max-time-lag"_s, tr("No record has waited longer, such as 30s."), tr("duration")},
                           {u"state"_s, tr("stable or empty."), tr("state")},
                           {u"for"_s, tr("The conditions must hold for this long."), tr("duration")},
                           {u"limit"_s, tr("Give up after this long."), tr("duration")}});
    }
}

std::expected<void, QString> WatchOptions::read(const QCommandLineParser& parser, Options& options)
{
    if (!options.recording.isEmpty())
        return std::unexpected(tr("A recording does not change, so it cannot be watched or waited for."));
    if (options.command == Options::Wait)
        return readConditions(parser, options);
    options.onlyChecks = parser.isSet(u"check"_s);
    options.hasPartitionMetrics = !parser.isSet(u"no-partition-metrics"_s);
    if (parser.isSet(u"listen"_s)) {
        const auto address = ListenAddress::parse(parser.value(u"listen"_s));
        if (!address)
            return std::unexpected(address.error());
        options.listen = *address;
    }
    return {};
}

std::expected<void, QString> WatchOptions::readConditions(const QCommandLineParser& parser, Options& options)
{
    if (options.groups.isEmpty())
        return std::unexpected(tr("wait needs --group."));
    WaitConditions& conditions = options.conditions;
    if (bool isNumber = false; parser.isSet(u"max-lag"_s)) {
        conditions.maxLag = parser.value(u"max-lag"_s).toLongLong(&isNumber);
        if (!isNumber || conditions.maxLag < 0)
            return std::unexpected(tr("--max-lag takes a whole number from 0."));
    }
    if (parser.isSet(u"state"_s)) {
        const QString state = parser.value(u"state"_s).toLower();
        if (state != "stable"_L1 && state != "empty"_L1)
            return std::unexpected(tr("--state takes stable or empty."));
        conditions.state = state == "stable"_L1 ? GroupState::Stable : GroupState::Empty;
    }
    std::optional<Duration> holdFor;
    for (const auto& [name, into] : {std::pair(u"max-time-lag"_s, &conditions.maxTimeLag),
                                     std::pair(u"for"_s, &holdFor), std::pair(u"limit"_s, &options.limit)}) {
        if (!parser.isSet(name))
            continue;
        const auto length = TypedTimes::duration(parser.value(name));
        if (!length || *length < 0s)
            return std::unexpected(tr("--%1: %2").arg(name, length ? tr("It cannot be negative.") : length.error()));
        *into = *length;
    }
    options.holdFor = holdFor.value_or(0s);
    return {};
}
}
