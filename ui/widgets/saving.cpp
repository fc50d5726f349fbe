#include "saving.h"

#include "models/base/filewriting.h"
#include "picture.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace groupscope {
void askToSave(QWidget& parent, const FileKind& kind, const QString& subject,
               const std::function<QByteArray()>& content, const std::function<void(const QString&)>& onSaved)
{
    auto* dialog = new QFileDialog(&parent, kind.title, safeFileName(subject) + u'.' + kind.suffix, kind.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kind.suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent,
                     [&parent, kind, content, onSaved](const QString& path) {
                         if (const auto saved = writeFile(path, content()); !saved)
                             showProblem(&parent, kind.title, saved.error());
                         else if (onSaved)
                             onSaved(path);
                     });
    dialog->open();
}

FileKind csvFile()
{
    return {QCoreApplication::translate("Saving", "Save as CSV"),
            QCoreApplication::translate("Saving", "CSV files (*.csv)"), QStringLiteral("csv")};
}
}
