#pragma once

#include "options.h"

class QCommandLineParser;

namespace groupscope {
/// The options of `messages`.
class MessageOptions
{
    Q_DECLARE_TR_FUNCTIONS(MessageOptions)

public:
    static void declare(QCommandLineParser& parser);
    static std::expected<void, QString> read(const QCommandLineParser& parser, Options& options);
};
}
