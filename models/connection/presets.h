#pragma once

#include "connectionsettings.h"

#include <QCoreApplication>

namespace groupscope {
/// What a hosted service always needs, and where its console shows the rest.
struct Preset
{
    Q_DECLARE_TR_FUNCTIONS(Preset)

public:
    static QList<Preset> all();

    QString name;
    QString exampleAddress;
    Settings settings;
    QString advice;
};
}
