#pragma once

#include "storedblocks.h"

namespace groupscope {
/// Appends one run's history to a file. Each write adds a little to the open blocks, which are sealed every ten
/// minutes.
class HistoryWriter
{
public:
    /// An import keeps each reading as an entry of its own, and writes a block only when it is sealed.
    enum Purpose : quint8 { Live, Import };

    explicit HistoryWriter(Database& database, Purpose purpose = Live);
    /// All or nothing. With `step`, the stamps that this writer has written first move by that much.
    std::expected<void, QString> write(const HistorySlice& past, Duration step = {});
    /// Packs the open blocks tightly. An import is not whole without it.
    std::expected<void, QString> seal();
    /// Whether it has sealed a block since the last call.
    bool takeHasSealed() { return std::exchange(m_hasSealed, false); }

private:
    struct OpenBlock
    {
        BlockEncoder encoder;
        StoredBlock row;
        int writes = 0;
    };

    std::expected<void, QString> transact(const std::function<void()>& work);
    void noteWrite();
    void moveStamps(Duration step);
    void addReadings(const HistorySlice& past);
    template<typename Reading>
    void add(const ReadingSpan<Reading>& span);
    void save(OpenBlock& block, bool seals);
    void sealAll();

    Database& m_database;
    Purpose m_purpose;
    qint64 m_run = 0;
    std::array<std::optional<OpenBlock>, StoredBlock::LastKind + 1> m_open;
    bool m_hasSealed = false;
};
}
