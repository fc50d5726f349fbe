#pragma once

#include "models/cluster/readings.h"

#include <QCoreApplication>

/// Why a connection to one broker failed, taken from librdkafka's text.
struct Trouble
{
    Q_DECLARE_TR_FUNCTIONS(Trouble)

public:
    /// In rising order of how much each tells about the cause.
    enum Kind : quint8 { Dropped, Silent, Unreachable, UnknownHost, Refused, NotKafka, Tls, Login };

    /// Empty for text that is not about one broker's connection.
    static std::optional<Trouble> parse(const QString& text);

    /// A whole sentence that names the broker and the address.
    QString sentence() const;
    /// A dropped connection is routine; the rest will not pass by waiting.
    bool isLasting() const { return kind > Silent; }

    Kind kind = Dropped;
    int broker = NoBroker; ///< NoBroker for a bootstrap address.
    QString address;
    QString detail;
};
