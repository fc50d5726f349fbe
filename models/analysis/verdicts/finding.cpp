#include "finding.h"

namespace groupscope {
namespace {
const QStringList& findingNamesByKind()
{
    static const QStringList names {u"retention"_s,       u"retention"_s,       u"loop-client"_s,
                                    u"slow-host"_s,       u"slow-member"_s,     u"hot-partition"_s,
                                    u"input-stopped"_s,   u"idle-members"_s,    u"uneven-assignment"_s,
                                    u"abandoned-topic"_s, u"abandoned-topic"_s, u"commits-one-short"_s};
    return names;
}
}

QStringList Finding::names()
{
    QStringList names = findingNamesByKind();
    names.removeDuplicates();
    return names;
}

QString Finding::name() const
{
    return findingNamesByKind().at(kind);
}
}
