#include "messagesearch.h"

#include "jsontext.h"

#include <QDeadlineTimer>

#include <cstring>

namespace groupscope {
namespace {
constexpr Duration BetweenReports = 150ms;

class TextMatcher
{
public:
    explicit TextMatcher(const QString& text)
        : m_text(text.toUtf8())
    {
        std::ranges::transform(m_text, m_text.begin(), lower);
        m_searcher.emplace(m_text.cbegin(), m_text.cend());
    }

    bool isIn(QByteArrayView bytes) const { return (*m_searcher)(bytes.begin(), bytes.end()).first != bytes.end(); }

    /// JSON may spell any letter as an escape.
    bool isInPlain(QByteArrayView bytes) const
    {
        return isIn(bytes) || (bytes.contains('\\') && isIn(compactJson(bytes).value_or(QByteArray())));
    }

private:
    static char lower(char c) { return c >= 'A' && c <= 'Z' ? char(c + 'a' - 'A') : c; }

    struct Hash
    {
        size_t operator()(char c) const { return quint8(lower(c)); }
    };
    struct Equal
    {
        bool operator()(char a, char b) const { return lower(a) == lower(b); }
    };

    QByteArray m_text;
    std::optional<std::boyer_moore_horspool_searcher<const char*, Hash, Equal>> m_searcher;
};
}

MessageSearch MessageSearch::run(MessageReader& reader, const QString& topic, const QList<OffsetRange>& ranges,
                                 const QString& text, int mostMatches, const Progress& progress)
{
    MessageSearch search;
    const TextMatcher matcher(text);
    RecordDecoder& decoder = reader.decoder();
    bool hasFailed = false;
    const auto isInPart = [&](const Record& record, RecordDecoder::Part part) {
        const QByteArray& bytes = part == RecordDecoder::Key ? record.key : record.value;
        if (!decoder.needsSchema(record, part))
            return matcher.isInPlain(bytes);
        const Decoded decoded = decoder.decode(record, part);
        hasFailed = hasFailed || !decoded.problem.isEmpty();
        return matcher.isIn(decoded.text) || (!decoded.problem.isEmpty() && matcher.isIn(bytes));
    };
    const auto isInHeader = [&matcher](const Record::Header& header) {
        return matcher.isIn(header.key) || matcher.isInPlain(header.value);
    };

    QHash<int, qint64> reached;
    QDeadlineTimer nextReport(BetweenReports);
    const auto report = [&] {
        qint64 done = 0;
        qint64 all = 1;
        for (const OffsetRange& range : ranges) {
            done += reached.value(range.partition, range.from) - range.from;
            all += range.until - range.from;
        }
        search.percent = int(100.0 * double(done) / double(all));
        progress(search);
        nextReport.setRemainingTime(BetweenReports);
    };
    qint64 bytes = 0;
    const auto done = reader.read(topic, ranges, [&](const Record& record) {
        if (isInPart(record, RecordDecoder::Value) || isInPart(record, RecordDecoder::Key)
            || std::ranges::any_of(record.headers, isInHeader))
            bytes += record.size() + search.matches.emplaceBack(decoder.decode(record)).value.text.size();
        search.undecoded += std::exchange(hasFailed, false);
        if (++search.records % 64 == 0 && progress) {
            reached[record.partition] = record.offset;
            if (nextReport.hasExpired())
                report();
        }
        search.isFull = search.matches.size() >= mostMatches || bytes >= MessageReader::MostBytes;
        return !search.isFull;
    });
    search.isStopped = reader.isStopped();
    search.problem = done ? QString() : done.error();
    return search;
}
}
