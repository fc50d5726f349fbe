#include "smallfile.h"

#include <QCoreApplication>
#include <QFile>

std::expected<QByteArray, QString> readSmallFile(const QString& path, qint64 limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::unexpected(
            QCoreApplication::translate("SmallFile", "Cannot read %1: %2.").arg(path, file.errorString()));
    QByteArray bytes = file.size() > limit ? QByteArray() : file.read(limit + 1);
    if (std::max<qint64>(file.size(), bytes.size()) > limit)
        return std::unexpected(
            QCoreApplication::translate("SmallFile", "%1 is larger than %2 MB, the limit for such a file.")
                .arg(path, QString::number(limit >> 20)));
    return bytes;
}
