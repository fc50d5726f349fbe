#pragma once

#include "options.h"

class QCommandLineParser;

namespace groupscope {
/// The options of reset-offsets and undo, which follow those of Kafka's tool.
class ChangeOptions
{
    Q_DECLARE_TR_FUNCTIONS(ChangeOptions)

public:
    static void declare(QCommandLineParser& parser, Options::Command command);
    static std::expected<void, QString> read(const QCommandLineParser& parser, Options::Command command,
                                             Options& options);
};
}
