#pragma once

#include "options.h"

class QCommandLineParser;

namespace groupscope {
/// The options of watch and wait.
class WatchOptions
{
    Q_DECLARE_TR_FUNCTIONS(WatchOptions)

public:
    static void declare(QCommandLineParser& parser, Options::Command command);
    static std::expected<void, QString> read(const QCommandLineParser& parser, Options& options);

private:
    static std::expected<void, QString> readConditions(const QCommandLineParser& parser, Options& options);
};
}
