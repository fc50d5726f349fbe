#include "avrojson.h"

#include "jsontext.h"
#include "schema.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <charconv>
#include <memory_resource>

namespace groupscope {
namespace {
/// While this lives, avro-c allocates from it. The library believes any length that a record claims, and forgets
/// its buffer if the record then ends.
class AvroArena
{
    Q_DISABLE_COPY_MOVE(AvroArena)

public:
    explicit AvroArena(qsizetype recordSize)
        : m_largest(size_t(recordSize) + 64)
    {
        avro_set_allocator(fromArena, this);
    }
    ~AvroArena() { avro_set_allocator(fromHeap, nullptr); }

private:
    /// Reading never grows a buffer.
    static void* fromArena(void* self, void* old, size_t, size_t size)
    {
        auto& arena = *static_cast<AvroArena*>(self);
        return old || size == 0 || size > arena.m_largest ? nullptr : arena.m_memory.allocate(size);
    }

    static void* fromHeap(void*, void* old, size_t, size_t size)
    {
        if (size > 0)
            return std::realloc(old, size);
        std::free(old);
        return nullptr;
    }

    size_t m_largest;
    std::pmr::monotonic_buffer_resource m_memory {4096};
};

/// The value that avro-c reads a record into. It writes JSON at once, and holds the reader to our limits, which the
/// library's own generic value cannot do.
class AvroJson
{
    Q_DECLARE_TR_FUNCTIONS(AvroJson)

public:
    std::expected<QByteArray, QString> read(const AvroType& type, QByteArrayView bytes)
    {
        const AvroArena arena(bytes.size());
        const std::unique_ptr<avro_reader_t_, decltype(&avro_reader_free)> reader(
            avro_reader_memory(bytes.data(), bytes.size()), avro_reader_free);
        // A null takes no byte, so a few bytes can claim any number of them.
        m_valuesLeft = 10'000 + 16 * bytes.size();
        avro_value_t value {};
        enter(0, type, &value);
        if (avro_value_read(reader.get(), &value) != 0)
            return std::unexpected(
                m_problem.isEmpty()
                    ? tr("It ends too soon, or holds a length or number that the schema does not allow.")
                    : m_problem);
        if (avro_skip(reader.get(), 1) == 0)
            return std::unexpected(tr("It goes on after all that the schema describes."));
        closeFrom(0);
        return QByteArray(m_buffer.GetString(), qsizetype(m_buffer.GetSize()));
    }

private:
    /// Where a value goes. The reader works depth first, so each depth needs only one.
    struct Slot
    {
        AvroJson* json;
        const AvroType* type;
        int depth;
    };

    static const Slot& slot(const void* self) { return *static_cast<const Slot*>(self); }

    int refuse(const QString& problem)
    {
        m_problem = problem;
        return EINVAL;
    }

    void closeFrom(int depth)
    {
        for (; m_open > depth; --m_open)
            is_avro_array(m_slots.at(size_t(m_open - 1)).type->schema) ? m_writer.EndArray() : m_writer.EndObject();
    }

    int enter(int depth, const AvroType& type, avro_value_t* value)
    {
        if (depth >= DeepestNesting)
            return refuse(Schema::tooDeep());
        if (--m_valuesLeft < 0 || m_buffer.GetSize() > 4 * size_t(Schema::MostBytes))
            return refuse(tr("It claims far more values than it has bytes."));
        *value = {&callbacks(), &(m_slots.at(size_t(depth)) = {this, &type, depth})};
        if (is_avro_array(type.schema) || is_avro_map(type.schema) || is_avro_record(type.schema)) {
            is_avro_array(type.schema) ? m_writer.StartArray() : m_writer.StartObject();
            m_open = depth + 1;
        }
        return 0;
    }

    static int enterPart(const void* self, qsizetype part, QByteArrayView key, avro_value_t* value)
    {
        const auto [json, type, depth] = slot(self);
        json->closeFrom(depth + 1);
        const int failure = key.isNull() ? 0 : json->writeText(key);
        return failure != 0 ? failure : json->enter(depth + 1, *type->parts[part], value);
    }

    int writeText(QByteArrayView text)
    {
        if (!text.isValidUtf8())
            return refuse(tr("One of its strings is not UTF-8."));
        m_writer.String(text.isNull() ? "" : text.data(), rapidjson::SizeType(text.size()));
        return 0;
    }

    static int writeWhole(const avro_value_iface_t*, void* self, auto number)
    {
        const std::optional<QByteArray> text = slot(self).type->logical.textOf(qint64(number));
        return text ? slot(self).json->writeText(*text) : !slot(self).json->m_writer.Int64(number);
    }

    static int writeFraction(const avro_value_iface_t*, void* self, auto number)
    {
        if (!std::isfinite(number))
            return slot(self).json->writeText(std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity");
        std::array<char, 32> digits {};
        const char* end = std::to_chars(digits.begin(), digits.end(), number).ptr;
        return !slot(self).json->m_writer.RawValue(digits.data(), size_t(end - digits.data()), rapidjson::kNumberType);
    }

    static int writeBytes(const avro_value_iface_t*, void* self, avro_wrapped_buffer_t* buffer)
    {
        const QByteArrayView bytes(static_cast<const char*>(buffer->buf), qsizetype(buffer->size));
        if (is_avro_string(slot(self).type->schema))
            return slot(self).json->writeText(bytes.chopped(1));
        const std::optional<QByteArray> text = slot(self).type->logical.textOf(bytes);
        return slot(self).json->writeText(text ? *text : bytes.toByteArray().toBase64());
    }

    static avro_value_iface_t& callbacks()
    {
        using Self = const avro_value_iface_t*;
        static avro_value_iface_t all = [] {
            avro_value_iface_t made {};
            made.reset = [](Self, void*) { return 0; };
            made.get_type = [](Self, const void* self) { return avro_typeof(slot(self).type->schema); };
            made.get_schema = [](Self, const void* self) { return slot(self).type->schema; };
            made.get_size = [](Self, const void* self, size_t* size) {
                *size = size_t(slot(self).type->parts.size());
                return 0;
            };
            made.get_by_index = [](Self, const void* self, size_t index, avro_value_t* field, const char**) {
                return enterPart(self, qsizetype(index), slot(self).type->names[qsizetype(index)], field);
            };
            made.append = [](Self, void* self, avro_value_t* item, size_t*) { return enterPart(self, 0, {}, item); };
            made.add = [](Self, void* self, const char* key, avro_value_t* item, size_t*, int*) {
                return enterPart(self, 0, key, item);
            };
            made.set_branch = [](Self, void* self, int index, avro_value_t* branch) {
                return slot(self).json->enter(slot(self).depth, *slot(self).type->parts[index], branch);
            };
            made.set_enum = [](Self, void* self, int index) {
                const QByteArrayList& symbols = slot(self).type->names;
                return index >= 0 && index < symbols.size() ? slot(self).json->writeText(symbols[index]) : EINVAL;
            };
            made.set_null = [](Self, void* self) { return int(!slot(self).json->m_writer.Null()); };
            made.set_boolean = [](Self, void* self, int truth) {
                return truth == 0 || truth == 1 ? int(!slot(self).json->m_writer.Bool(truth == 1)) : EINVAL;
            };
            made.set_int = writeWhole;
            made.set_long = writeWhole;
            made.set_float = writeFraction;
            made.set_double = writeFraction;
            made.give_bytes = made.give_fixed = made.give_string_len = writeBytes;
            return made;
        }();
        return all;
    }

    rapidjson::StringBuffer m_buffer;
    rapidjson::Writer<rapidjson::StringBuffer> m_writer {m_buffer};
    std::array<Slot, DeepestNesting> m_slots {};
    int m_open = 0; ///< So many slots hold an object or array that has not been closed.
    qint64 m_valuesLeft = 0;
    QString m_problem;
};
}

std::unique_lock<std::mutex> lockAvro()
{
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

std::expected<QByteArray, QString> avroToJson(const AvroType& type, QByteArrayView bytes)
{
    const auto lock = lockAvro();
    return AvroJson().read(type, bytes);
}
}
