#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace groupscope {
/// Runs tests/clients/confluent.py against the lab: a stand-in registry, and Confluent's serializers.
class ConfluentWriter
{
    Q_DISABLE_COPY_MOVE(ConfluentWriter)

public:
    ConfluentWriter();
    ~ConfluentWriter();

    /// To partition 0 of a topic that exists.
    void writeOrders(const QString& topic, int count);
    /// By topic, the keys and values that were written.
    QJsonObject expected() const { return m_report[u"expected"].toObject(); }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// A Java client's file that leads to the registry. Later lines win.
    QString properties(const QByteArray& moreLines = {}) const;

private:
    QJsonObject awaitLine();

    QTemporaryDir m_folder;
    QProcess m_process;
    QJsonObject m_report;
};
}
