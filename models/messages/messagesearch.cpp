#include "messagesearch.h"

#include "jsontext.h"

#include <QDeadlineTimer>

namespace groupscope {
namespace {
constexpr Duration BetweenReports = 150ms;

/// Jumps with memchr from one place of the text's rarest byte to the next, which is several times faster than a
/// search that folds the case of every byte.
class TextMatcher
{
public:
    explicit TextMatcher(const QString& text)
        : m_text(text.toUtf8().toLower())
    {
        const auto commonness
            = [](char c) { return QByteArrayView("jqxzkwvybfg-hp98765_43mu.dl2c1rs0ni,o:at e\"").indexOf(c); };
        m_rarest = std::ranges::min_element(m_text, {}, commonness) - m_text.begin();
        m_anchors = m_text.mid(m_rarest, 1);
        if (m_anchors.toUpper() != m_anchors)
            m_anchors += m_anchors.toUpper();
    }

    bool isIn(QByteArrayView bytes) const
    {
        if (bytes.size() < m_text.size())
            return false;
        const auto isSame = [](char wanted, char c) { return wanted == (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); };
        const std::string_view places(bytes.data() + m_rarest, size_t(bytes.size() - m_text.size() + 1));
        for (const char anchor : m_anchors) {
            for (size_t at = places.find(anchor); at != std::string_view::npos; at = places.find(anchor, at + 1)) {
                if (std::equal(m_text.begin(), m_text.end(), bytes.data() + at, isSame))
                    return true;
            }
        }
        return false;
    }

    /// JSON may spell any letter as an escape.
    bool isInPlain(QByteArrayView bytes) const
    {
        return isIn(bytes) || (bytes.contains('\\') && isIn(compactJson(bytes).value_or(QByteArray())));
    }

private:
    QByteArray m_text;
    qsizetype m_rarest = 0;
    QByteArray m_anchors;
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
        hasFailed = hasFailed || decoded.hasFailed();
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
