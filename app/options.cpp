#include "options.h"

#include <QCommandLineParser>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {
using Usage = std::expected<void, QString>;

class OptionReader
{
    Q_DECLARE_TR_FUNCTIONS(OptionReader)

public:
    explicit OptionReader(bool isDescribe)
        : m_isDescribe(isDescribe)
    {
        m_parser.addOptions({
            {u"bootstrap-server"_s, tr("Connect to these brokers, as host:port,host:port."), tr("hosts")},
            {u"command-config"_s, tr("A librdkafka properties file, for TLS and SASL."), tr("file")},
            {u"profile"_s, tr("Connect with a saved profile."), tr("name")},
            {u"demo"_s, tr("Use the simulated cluster.")},
            {u"timeout"_s, tr("The longest wait with no progress (default 15)."), tr("seconds")},
        });
        if (isDescribe) {
            m_parser.setApplicationDescription(tr("Prints each group's commits, log ends, lag and owners."));
            m_parser.addPositionalArgument(u"describe"_s, tr("Needs --bootstrap-server, --profile or --demo."));
            m_parser.addOptions({
                {u"group"_s, tr("Only this group; may be repeated."), tr("id")},
                {u"topic"_s, tr("Only this topic, and the groups that read it."), tr("name")},
                {u"json"_s, tr("Print JSON.")},
                {u"csv"_s, tr("Print CSV for a spreadsheet.")},
            });
        } else {
            m_parser.setApplicationDescription(tr("Shows what Kafka consumer groups are doing."));
            m_parser.addPositionalArgument(
                u"describe"_s, tr("Print lag instead of opening the window; has its own --help."), u"[describe]"_s);
            m_parser.addOptions({
                {u"group"_s, tr("Open this group."), tr("id")},
                {u"topic"_s, tr("Open this topic."), tr("name")},
                {u"page"_s, tr("Open overview, groups, topics or brokers."), tr("page")},
                {u"theme"_s, tr("light or dark."), tr("theme")},
                {u"size"_s, tr("The window's size, as 1440x900."), tr("WxH")},
                {u"screenshot"_s, tr("Save the page once it has its data, and exit. Needs no display."), tr("out.png")},
            });
        }
        m_parser.addOptions({{{u"h"_s, u"help"_s}, tr("Print this help.")}, {u"version"_s, tr("Print the version.")}});
    }

    Usage read(const QStringList& arguments, Options& options)
    {
        if (!m_parser.parse(arguments))
            return std::unexpected(m_parser.errorText());
        if (isSet("help") || isSet("version")) {
            options.command = Options::PrintText;
            options.text = isSet("help") ? m_parser.helpText() : u"groupscope " GROUPSCOPE_VERSION "\n"_s;
            return {};
        }
        if (const QStringList words = m_parser.positionalArguments().mid(m_isDescribe); !words.isEmpty())
            return std::unexpected(tr("Unknown command or stray argument '%1'.").arg(words.first()));
        for (const QString& name : m_parser.optionNames()) {
            if (m_parser.optionNames().count(name) > 1 && !(m_isDescribe && name == "group"_L1))
                return std::unexpected(tr("--%1 is given more than once.").arg(name));
        }
        options.groups = m_parser.values(u"group"_s);
        options.groups.removeDuplicates();
        options.topic = value("topic");
        if (isSet("topic") && options.topic.isEmpty())
            return std::unexpected(tr("--topic needs a name."));
        if (const Usage source = readSource(options); !source)
            return source;
        return m_isDescribe ? readDescribe(options) : readWindow(options);
    }

private:
    bool isSet(const char* name) const { return m_parser.isSet(QString::fromLatin1(name)); }
    QString value(const char* name) const { return m_parser.value(QString::fromLatin1(name)); }

    Usage readSource(Options& options) const
    {
        const int sources = isSet("bootstrap-server") + isSet("profile") + isSet("demo");
        if (sources > 1 || (sources == 0 && m_isDescribe))
            return std::unexpected(tr("Give one of --bootstrap-server, --profile and --demo."));
        if (isSet("command-config") && !isSet("bootstrap-server"))
            return std::unexpected(tr("--command-config goes with --bootstrap-server."));
        options.demo = isSet("demo");
        if (isSet("profile"))
            options.profileName = value("profile");
        if (isSet("bootstrap-server")) {
            const auto servers = parseBootstrapServers(value("bootstrap-server"));
            if (!servers)
                return std::unexpected(servers.error());
            options.address
                = Profile {.name = {}, .bootstrapServers = *servers, .propertiesFile = value("command-config")};
        }
        if (isSet("timeout")) {
            const double seconds = value("timeout").toDouble();
            if (!(seconds >= 0.1 && seconds <= 3000))
                return std::unexpected(tr("--timeout takes a number of seconds from 0.1 to 3000."));
            options.timeout = fromSeconds(seconds);
        }
        return {};
    }

    Usage readDescribe(Options& options) const
    {
        if (isSet("json") && isSet("csv"))
            return std::unexpected(tr("Give either --json or --csv."));
        options.command = Options::Describe;
        options.format = isSet("json") ? Options::Json : isSet("csv") ? Options::Csv : Options::Table;
        return {};
    }

    Usage readWindow(Options& options) const
    {
        if (isSet("group") + isSet("topic") + isSet("page") > 1)
            return std::unexpected(tr("Give only one of --group, --topic and --page."));
        if (isSet("group"))
            options.page = {Link::Group, value("group")};
        if (isSet("topic"))
            options.page = {Link::Topic, options.topic};
        if (isSet("page")) {
            const qsizetype index
                = QStringList {u"overview"_s, u"groups"_s, u"topics"_s, u"brokers"_s}.indexOf(value("page"));
            if (index < 0)
                return std::unexpected(
                    tr("Unknown page '%1'. Choose overview, groups, topics or brokers.").arg(value("page")));
            options.page = {Link::Page(Link::Overview + index)};
        }
        if (isSet("theme")) {
            if (value("theme") != "light"_L1 && value("theme") != "dark"_L1)
                return std::unexpected(tr("--theme takes light or dark."));
            options.dark = value("theme") == "dark"_L1;
        }
        if (isSet("size")) {
            const auto match = QRegularExpression(uR"(^(\d{3,4})x(\d{3,4})$)"_s).match(value("size"));
            options.size = {match.captured(1).toInt(), match.captured(2).toInt()};
            if (options.size.width() < 1024 || options.size.height() < 640)
                return std::unexpected(tr("--size takes WIDTHxHEIGHT, from 1024x640 to 9999x9999."));
        }
        options.screenshot = value("screenshot");
        if (isSet("screenshot") && options.screenshot.isEmpty())
            return std::unexpected(tr("--screenshot needs a file name."));
        return {};
    }

    QCommandLineParser m_parser;
    bool m_isDescribe;
};
}

std::expected<Options, QString> Options::parse(const QStringList& arguments)
{
    Options options;
    if (const Usage usage = OptionReader(arguments.value(1) == "describe"_L1).read(arguments, options); !usage)
        return std::unexpected(usage.error());
    return options;
}
