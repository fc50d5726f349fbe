#include "changeoptions.h"

#include <QCommandLineParser>

namespace groupscope {
namespace {
/// In the order of ResetRequest::Mode.
const QStringList ModeFlags {u"to-earliest"_s, u"to-latest"_s, u"to-datetime"_s, u"by-duration"_s, u"to-offset"_s,
                             u"shift-by"_s,    u"from-file"_s, u"from-group"_s,  u"to-current"_s};
}

void ChangeOptions::declare(QCommandLineParser& parser, Options::Command command)
{
    if (command == Options::Undo) {
        parser.setApplicationDescription(tr("Takes back the last change to a group that was made from this machine."));
        parser.addOption({u"group"_s, tr("The group."), tr("id")});
    } else {
        QCommandLineOption action(u"reset-offsets"_s);
        action.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.setApplicationDescription(tr("Moves a group's commits, after saving the old ones for undo."));
        parser.addOptions(
            {action,
             {u"group"_s, tr("The group; may be repeated."), tr("id")},
             {u"all-groups"_s, tr("Every group.")},
             {u"topic"_s, tr("A topic, or topic:0,1,4-6; may be repeated."), tr("name")},
             {u"all-topics"_s, tr("Every partition that has a commit.")},
             {ModeFlags[0], tr("To the log start.")},
             {ModeFlags[1], tr("To the log end.")},
             {ModeFlags[2], tr("To the first record from this time; UTC unless it says otherwise."), tr("time")},
             {ModeFlags[3], tr("To the first record from this long ago, as PT1H or 90m."), tr("duration")},
             {ModeFlags[4], tr("To this offset."), tr("offset")},
             {ModeFlags[5], tr("By this many offsets; negative goes back."), tr("count")},
             {ModeFlags[6], tr("To the offsets in this CSV file."), tr("file")},
             {ModeFlags[7], tr("To the commits of another group."), tr("id")},
             {ModeFlags[8], tr("Keep each commit; where there is none, commit the log end.")},
             {u"create"_s, tr("Create the group if it does not exist.")},
             {u"export"_s, tr("Print the plan as CSV, for --from-file.")}});
    }
    parser.addOptions({{u"dry-run"_s, tr("Only print the plan, which is the default.")},
                       {u"execute"_s, tr("Apply the plan.")},
                       {u"wait"_s, tr("Wait this long for the group to have no members."), tr("seconds")}});
}

std::expected<void, QString> ChangeOptions::read(const QCommandLineParser& parser, Options::Command command,
                                                 Options& options)
{
    const QStringList given = parser.optionNames();
    options.executes = given.contains("execute"_L1);
    options.allGroups = given.contains("all-groups"_L1);
    options.format = given.contains("export"_L1) ? Options::Csv : Options::Table;
    if (!options.recording.isEmpty())
        return std::unexpected(tr("A recording cannot be changed."));
    if (options.executes && given.contains("dry-run"_L1))
        return std::unexpected(tr("Give either --dry-run or --execute."));
    if (options.groups.isEmpty() != options.allGroups)
        return std::unexpected(command == Options::Undo ? tr("undo needs --group.")
                                                        : tr("Give either --group or --all-groups."));
    if (command == Options::Undo)
        return {};

    QStringList modes = ModeFlags;
    modes.removeIf([&given](const QString& flag) { return !given.contains(flag); });
    if (modes.size() != 1)
        return std::unexpected(tr("Give one of --%1.").arg(ModeFlags.join(", --"_L1)));
    const auto mode = ResetRequest::Mode(ModeFlags.indexOf(modes.first()));
    const int scopes = given.contains("topic"_L1) + given.contains("all-topics"_L1);
    if (scopes > 1 || (scopes == 0 && mode != ResetRequest::FromFile && mode != ResetRequest::CopyGroup))
        return std::unexpected(tr("Give either --topic or --all-topics."));
    const auto scope = ResetRequest::parseScope(parser.values(u"topic"_s));
    if (!scope)
        return std::unexpected(scope.error());
    options.reset.scope = *scope;
    options.reset.existence = given.contains("create"_L1) ? ResetRequest::MayBeNew : ResetRequest::MustExist;
    const bool takesValue = mode > ResetRequest::Latest && mode < ResetRequest::Current;
    return options.reset.setMode(mode, takesValue ? parser.value(modes.first()) : QString(), QTimeZone::utc());
}
}
