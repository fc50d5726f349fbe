#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QWidget;

namespace groupscope {
/// What a dialog for saving calls a kind of file.
struct FileKind
{
    QString title; ///< Of the dialog.
    QString filter;
    QString suffix;
};

/// Asks where to save, and writes there what `content` gives then. `subject` suggests the file's name.
void askToSave(QWidget& parent, const FileKind& kind, const QString& subject,
               const std::function<QByteArray()>& content,
               const std::function<void(const QString& path)>& onSaved = {});
FileKind csvFile();
}
