#include "confluentwriter.h"

#include "lab.h"
#include "models/base/filewriting.h"

#include <QJsonDocument>

namespace groupscope {
ConfluentWriter::ConfluentWriter()
{
    for (const QString& topic : u"avro protobuf json avro-guid protobuf-guid json-guid"_s.split(u' '))
        Lab::fillTopic(topic, {0});
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(QStringLiteral(GROUPSCOPE_CONFLUENT_PYTHON),
                    {u"-B"_s, QStringLiteral(GROUPSCOPE_SOURCE_DIR "/tests/clients/confluent.py"), Lab::address(),
                     m_folder.path()});
    m_report = awaitLine();
}

ConfluentWriter::~ConfluentWriter()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

QJsonObject ConfluentWriter::awaitLine()
{
    while (!m_process.canReadLine()) {
        if (!m_process.waitForReadyRead(300'000))
            qFatal("Confluent's serializers did not run; ./dev test installs them");
    }
    return QJsonDocument::fromJson(m_process.readLine()).object();
}

void ConfluentWriter::writeOrders(const QString& topic, int count)
{
    m_process.write(topic.toUtf8() + ' ' + QByteArray::number(count) + '\n');
    awaitLine();
}

QString ConfluentWriter::properties(const QByteArray& moreLines) const
{
    const QByteArray lines = "schema.registry.url=" + m_report[u"url"].toString().toUtf8()
        + "\nbasic.auth.credentials.source=USER_INFO\nbasic.auth.user.info=reader:s3cr3t\n"
          "schema.registry.ssl.truststore.location=cert.pem\nschema.registry.ssl.certificate.location=cert.pem\n"
          "schema.registry.ssl.key.location=key.pem\n";
    writeFile(path(u"client.properties"_s), lines + moreLines).value();
    return path(u"client.properties"_s);
}
}
