#include "saving.h"

#include "picture.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QSaveFile>

void askToSave(QWidget& parent, const FileKind& kind, const QString& subject,
               const std::function<QByteArray()>& content)
{
    auto* dialog = new QFileDialog(&parent, kind.title, safeFileName(subject) + u'.' + kind.suffix, kind.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kind.suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, [&parent, kind, content](const QString& path) {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly) || file.write(content()) < 0 || !file.commit())
            showProblem(&parent, kind.title,
                        QCoreApplication::translate("Saving", "Cannot write %1: %2.").arg(path, file.errorString()));
    });
    dialog->open();
}

FileKind csvFile()
{
    return {QCoreApplication::translate("Saving", "Save as CSV"),
            QCoreApplication::translate("Saving", "CSV files (*.csv)"), QStringLiteral("csv")};
}
