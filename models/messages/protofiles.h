#pragma once

#include <QByteArray>
#include <QCoreApplication>

#include <google/protobuf/descriptor.h>

#include <expected>
#include <functional>
#include <set>

namespace google::protobuf {
class FileDescriptorProto;
}

namespace groupscope {
/// A set of Protobuf files that import each other. Errors are sentences.
class ProtoFiles
{
    Q_DECLARE_TR_FUNCTIONS(ProtoFiles)

public:
    using Proto = google::protobuf::FileDescriptorProto;
    using File = std::expected<const google::protobuf::FileDescriptor*, QString>;
    /// Fills in the file of that name. False if there is none.
    using Finder = std::function<std::expected<bool, QString>(const QString& name, Proto& into)>;

    static std::expected<bool, QString> parse(const QString& name, const QByteArray& text, Proto& into);

    ProtoFiles();
    /// Builds the file after all that it imports. Google's and Confluent's common types need not be found.
    File build(const QString& name, const Finder& find, int depth = 0);

private:
    google::protobuf::DescriptorPool m_pool;
    std::set<QString> m_tried;
};
}
