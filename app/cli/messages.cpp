#include "subcommands.h"

#include "console.h"
#include "models/messages/messagesreport.h"
#include "models/messages/messagetext.h"
#include "sources.h"

namespace groupscope {
namespace {
constexpr int UsualMessageCount = 20;

/// Prints messages as they come, so that memory stays level however many there are.
class MessagePrinter
{
public:
    explicit MessagePrinter(const Options& options)
        : m_isJson(options.format == Options::Json)
        , m_left(options.count.value_or(UsualMessageCount))
    {
    }

    int left() const { return m_isSound ? m_left : 0; }

    void print(const QList<Message>& messages)
    {
        if (messages.isEmpty())
            return;
        const QByteArray opening = std::exchange(m_hasBegun, true) ? "," : R"({"messages":[)";
        m_isSound = m_isSound
            && printResult(m_isJson ? opening + MessagesReport::toJsonElements(messages)
                                    : MessagesReport::toText(messages));
        m_left -= int(messages.size());
        for (const Message& message : messages)
            m_undecoded += message.value.hasFailed();
    }

    int finish(const QString& problem)
    {
        if (!m_hasBegun && !problem.isEmpty())
            return fail(problem);
        if (!m_isSound || (m_isJson && !printResult(m_hasBegun ? "]}\n" : "{\"messages\":[]}\n")))
            return failToPrint();
        if (m_undecoded > 0)
            printProblem(Options::tr("Values that did not decode: %1.").arg(m_undecoded));
        if (!m_hasBegun)
            printNews(Options::tr("There is no such message."));
        return problem.isEmpty() ? ExitDone : fail(problem, ExitIncomplete);
    }

private:
    bool m_isJson;
    int m_left;
    int m_undecoded = 0;
    bool m_hasBegun = false;
    bool m_isSound = true;
};

MessageReader::Result<OffsetRange> rangeToPrint(MessageReader& reader, const Options& options)
{
    const TopicPartition partition {options.topic, options.partition.value_or(0)};
    const auto log = reader.log(partition);
    const auto first = !log ? std::unexpected(log.error())
        : options.offset    ? *options.offset
        : options.at        ? reader.offsetAt(partition, *options.at)
                            : reader.commitOf(options.groups.first(), partition);
    if (!first)
        return std::unexpected(first.error());
    if (options.offset > log->end)
        return std::unexpected(Options::tr("Offset %1 is past the log's end, %2.").arg(*first).arg(log->end));
    if (log->undecided > 0)
        printNews(Options::tr("An open transaction holds back the offsets from %1 on.").arg(log->stable()));
    if (*first < log->start)
        printNews(Options::tr("The records before offset %1 are gone, so this begins there.").arg(log->start));
    return OffsetRange {partition.partition, std::clamp(*first, log->start, log->end), log->stable()};
}

QString printMatches(MessageReader& reader, const Options& options, OffsetRange range, MessagePrinter& printer)
{
    const auto showProgress
        = [](const MessageSearch& search) { printProgress(Options::tr("Searching… %1%").arg(search.percent)); };
    MessageSearch search {.isFull = true};
    while (search.isFull && printer.left() > 0) {
        search = MessageSearch::run(reader, options.topic, {range}, options.search.value_or(QString()), printer.left(),
                                    showProgress);
        printProgress({});
        printer.print(search.matches);
        if (search.undecoded > 0)
            printProblem(MessageText::outcome(search));
        if (search.isFull)
            range.from = search.matches.last().record.offset + 1;
    }
    return search.problem;
}

QString printInTurn(MessageReader& reader, const Options& options, OffsetRange range, MessagePrinter& printer)
{
    if (!options.groups.isEmpty()) {
        auto page = reader.aroundCommit({options.topic, range.partition}, range.from);
        if (!page)
            return page.error();
        page->messages.removeIf([&range](const Message& message) { return message.record.offset < range.from; });
        printer.print(page->messages.mid(0, printer.left()));
        if (const QString hint = MessageText::hint(page->messages); !hint.isEmpty())
            printNews(hint);
        range.from = page->range.until;
    }
    if (printer.left() == 0)
        return {};
    const auto done = reader.read(options.topic, {range}, [&](const Record& record) {
        printer.print({reader.decoder().decode(record)});
        return printer.left() > 0;
    });
    return done ? QString() : done.error();
}
}

int runMessages(const Options& options)
{
    const auto file
        = options.schemaFile.isEmpty() ? SchemaFile() : SchemaFile::read(options.schemaFile, options.messageType);
    const auto source = file ? openSource(options, {.timeout = options.timeout}) : std::unexpected(file.error());
    if (source && options.demo)
        (*source)->start();
    const auto reader
        = source ? MessageReader::open((*source)->recordLog(), (*source)->editor()) : std::unexpected(source.error());
    const auto range = reader ? rangeToPrint(**reader, options) : std::unexpected(reader.error());
    if (!range)
        return fail(range.error());
    (*reader)->begin(file->schema);
    MessagePrinter printer(options);
    return printer.finish((options.search ? printMatches : printInTurn)(**reader, options, *range, printer));
}
}
