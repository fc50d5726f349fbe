#include "stageaction.h"

#include <QJsonObject>

#include <variant>

using namespace Qt::StringLiterals;

namespace {
// Saved set-ups hold these names.
const QStringList KindNames {u"add-topic"_s, u"add-partition"_s, u"send"_s,         u"stream"_s,      u"add-consumer"_s,
                             u"stop"_s,      u"crash"_s,         u"start"_s,        u"remove"_s,      u"pace"_s,
                             u"move"_s,      u"subscribe"_s,     u"configure"_s,    u"deal"_s,        u"reset"_s,
                             u"compact"_s,   u"kill-broker"_s,   u"stall-broker"_s, u"start-broker"_s};

struct ActionField
{
    QLatin1StringView name;
    std::variant<int StageAction::*, double StageAction::*, Duration StageAction::*, bool StageAction::*,
                 QString StageAction::*, QStringList StageAction::*>
        member;
    double least = 0;
    double most = 0;
};

const std::array ActionFields {
    ActionField {"stage"_L1, &StageAction::stage, -1, 7},
    ActionField {"at"_L1, &StageAction::at, 0, 600},
    ActionField {"topic"_L1, &StageAction::topic},
    ActionField {"group"_L1, &StageAction::group},
    ActionField {"consumer"_L1, &StageAction::consumer},
    ActionField {"subscription"_L1, &StageAction::subscription},
    ActionField {"assignor"_L1, &StageAction::assignor},
    ActionField {"protocol"_L1, &StageAction::protocol},
    ActionField {"count"_L1, &StageAction::count, 1, 100},
    ActionField {"partition"_L1, &StageAction::partition, 0, 100},
    ActionField {"broker"_L1, &StageAction::broker, 1, 3},
    ActionField {"replicas"_L1, &StageAction::replicas, 1, 3},
    ActionField {"segment"_L1, &StageAction::segment, 0, 100},
    ActionField {"rate"_L1, &StageAction::rate, 0, 20},
    ActionField {"retention"_L1, &StageAction::retention, 0, 600},
    ActionField {"commitEvery"_L1, &StageAction::commitEvery, 0, 60},
    ActionField {"keyed"_L1, &StageAction::keyed},
    ActionField {"static"_L1, &StageAction::isStatic},
};

QJsonValue jsonOf(Duration value)
{
    return toSeconds(value);
}
QJsonValue jsonOf(const QStringList& value)
{
    return QJsonArray::fromStringList(value);
}
QJsonValue jsonOf(const auto& value)
{
    return value;
}

void readInto(Duration& into, const QJsonValue& json)
{
    into = fromSeconds(json.toDouble());
}
template<typename Value>
void readInto(Value& into, const QJsonValue& json)
{
    into = json.toVariant().value<Value>();
}

std::expected<StageAction, QString> readAction(const QJsonObject& object)
{
    StageAction action;
    const qsizetype kind = KindNames.indexOf(object["do"_L1].toString());
    if (kind < 0)
        return std::unexpected(StageAction::tr("\"do\" must be one of %1").arg(KindNames.join(", "_L1)));
    action.kind = StageAction::Kind(kind);
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const auto* field
            = std::ranges::find_if(ActionFields, [&entry](const ActionField& any) { return any.name == entry.key(); });
        if (entry.key() == "do"_L1)
            continue;
        if (field == ActionFields.end())
            return std::unexpected(StageAction::tr("there is no field \"%1\"").arg(entry.key().left(40)));
        const QJsonValue json = *entry;
        if (field->most > 0 && !(json.isDouble() && json.toDouble() >= field->least && json.toDouble() <= field->most))
            return std::unexpected(StageAction::tr("\"%1\" takes a number from %2 to %3")
                                       .arg(field->name)
                                       .arg(field->least)
                                       .arg(field->most));
        const auto read = [&](auto member) {
            readInto(action.*member, json);
            return jsonOf(action.*member).type() == json.type();
        };
        if (!std::visit(read, field->member))
            return std::unexpected(StageAction::tr("\"%1\" has the wrong type").arg(field->name));
    }
    return action;
}
}

std::expected<QList<StageAction>, QString> StageAction::fromJson(const QJsonArray& array)
{
    QList<StageAction> actions;
    for (const auto& entry : array) {
        const auto action = readAction(entry.toObject());
        if (!action)
            return std::unexpected(tr("In action %1, %2.").arg(actions.size() + 1).arg(action.error()));
        actions.append(*action);
    }
    return actions;
}

QJsonArray StageAction::toJson(const QList<StageAction>& actions)
{
    static const StageAction usual;
    QJsonArray array;
    for (const StageAction& action : actions) {
        QJsonObject object {{u"do"_s, KindNames[action.kind]}};
        for (const ActionField& field : ActionFields) {
            std::visit(
                [&](auto member) {
                    if (action.*member != usual.*member)
                        object[field.name] = jsonOf(action.*member);
                },
                field.member);
        }
        array.append(object);
    }
    return array;
}
