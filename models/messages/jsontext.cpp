#include "jsontext.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/prettywriter.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>

namespace groupscope {
namespace {
template<typename Writer>
class JsonCopier : public Writer
{
public:
    JsonCopier(rapidjson::StringBuffer& buffer, size_t deepest)
        : Writer(buffer)
        , m_deepest(deepest)
    {
    }

    bool RawNumber(const char* digits, rapidjson::SizeType length, bool)
    {
        return Writer::RawValue(digits, length, rapidjson::kNumberType);
    }
    bool StartObject() { return isShallow() && Writer::StartObject(); }
    bool StartArray() { return isShallow() && Writer::StartArray(); }

    std::optional<QByteArray> copy(QByteArrayView json)
    {
        rapidjson::MemoryStream stream(json.data(), size_t(json.size()));
        if (!rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, *this)
            || stream.Tell() != size_t(json.size()))
            return {};
        QByteArray copied(this->os_->GetString(), qsizetype(this->os_->GetSize()));
        // An escape can name half of a letter.
        return copied.isValidUtf8() ? std::optional(copied) : std::nullopt;
    }

private:
    bool isShallow() const { return this->level_stack_.GetSize() < m_deepest * sizeof(typename Writer::Level); }

    size_t m_deepest;
};
}

std::optional<QByteArray> compactJson(QByteArrayView json)
{
    rapidjson::StringBuffer buffer;
    return JsonCopier<rapidjson::Writer<rapidjson::StringBuffer>>(buffer, DeepestNesting).copy(json);
}

std::optional<QByteArray> indentedJson(QByteArrayView json)
{
    // Indentation grows with the square of the depth.
    constexpr size_t DeepestIndented = 32;
    rapidjson::StringBuffer buffer;
    JsonCopier<rapidjson::PrettyWriter<rapidjson::StringBuffer>> copier(buffer, DeepestIndented);
    copier.SetIndent(' ', 2);
    return copier.copy(json);
}
}
