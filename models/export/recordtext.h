#pragma once

#include "models/cluster/records.h"

#include <QCoreApplication>

namespace groupscope {
/// A key, value or header for people to read.
struct RecordText
{
    Q_DECLARE_TR_FUNCTIONS(RecordText)

public:
    enum Form : quint8 { Text, Json, Hex };

    /// Without a form, the one that suits the bytes. JSON keeps its order of keys, and every digit.
    static RecordText of(const Record::Bytes& bytes, std::optional<Form> form = {});

    Form form = Text;
    QString text;
    QString note; ///< Its size, its schema id, and whether it was cut.
};
}
