#include "settingfields.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>

namespace groupscope {
namespace {
constexpr const char* KeychainEntry = "keychainEntry";
}

QLayout* titled(const QString& title, QWidget* control, QWidget* beside)
{
    control->setAccessibleName(title);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(control, qobject_cast<QLineEdit*>(control) ? 1000 : 0);
    if (beside)
        row->addWidget(beside);
    row->addStretch();
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(new Label(Theme::Strong, Tone::Normal, title));
    column->addLayout(row);
    return column;
}

QLayout* titledFile(const QString& title, QLineEdit* field)
{
    QPushButton* browse = makeIconButton(u"folder"_s, SettingFields::tr("Browse for %1").arg(title));
    QObject::connect(browse, &QPushButton::clicked, field, [field, title] {
        if (const QString path = QFileDialog::getOpenFileName(field, title, field->text()); !path.isEmpty())
            field->setText(path);
    });
    return titled(title, field, browse);
}

QString typedPath(const QString& text)
{
    QString path = text.trimmed();
    if (path.startsWith("~/"_L1))
        path.replace(0, 1, QDir::homePath());
    return path.isEmpty() || path == "probe"_L1 ? path : QDir().absoluteFilePath(path);
}

void showSetting(QLineEdit& field, const QString& key, Profile& from)
{
    field.setMaxLength(1 << 20);
    field.setEchoMode(Key::isSecret(key) ? QLineEdit::Password : QLineEdit::Normal);
    field.setText((Key::isSecret(key) ? from.secrets : from.settings).take(key));
    field.setCursorPosition(0);
    // The dots stand for the saved secret until they are edited, so that deleting them deletes it.
    const QString entry = from.secretNames.take(key);
    field.setProperty(KeychainEntry, field.text().isEmpty() ? entry : QString());
    if (field.text().isEmpty() && !entry.isEmpty())
        field.setText(QString(10, u'\u2022'));
}

void readSetting(const QLineEdit& field, const QString& key, Profile& into)
{
    const QString entry = field.property(KeychainEntry).toString();
    const QString text = entry.isEmpty() ? field.text() : field.text().remove(u'\u2022');
    if (!entry.isEmpty() && text.isEmpty() && !field.text().isEmpty() && Key::isSecret(key))
        into.secretNames.insert(key, entry);
    else if (!text.trimmed().isEmpty() && Key::isSecret(key))
        into.secrets.insert(key, text);
    else if (!text.trimmed().isEmpty())
        into.settings.insert(key, Key::namesFile(key) ? typedPath(text) : text.trimmed());
}

SettingFields::SettingFields(const QList<Field>& fields)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(10);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    int cell = 0;
    for (const Field& field : fields) {
        QLineEdit* edit = *m_fields.insert(field.key, new QLineEdit);
        edit->setPlaceholderText(field.hint);
        cell += field.isWide && cell % 2 == 1;
        grid->addLayout(Key::namesFile(field.key) ? titledFile(field.title, edit) : titled(field.title, edit), cell / 2,
                        cell % 2, 1, 1 + field.isWide);
        cell += 1 + field.isWide;
    }
}

void SettingFields::takeFrom(Profile& profile)
{
    for (const auto& [key, field] : m_fields.asKeyValueRange())
        showSetting(*field, key, profile);
}

void SettingFields::putInto(Profile& profile) const
{
    for (const auto& [key, field] : m_fields.asKeyValueRange())
        readSetting(*field, key, profile);
}
}
