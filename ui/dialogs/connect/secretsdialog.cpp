#include "secretsdialog.h"

#include "models/connection/secretstore.h"

#include <QLineEdit>

namespace groupscope {
SecretsDialog::SecretsDialog(const Profile& profile, const QStringList& keys, QWidget* parent)
    : FormDialog(tr("Log in"), tr("Connect"), parent)
{
    addText(
        tr("%1 needs a secret. It goes to the system's keychain; if there is none, it is kept until Groupscope ends.")
            .arg(profile.title()));
    QMap<QString, QLineEdit*> fields;
    for (const QString& key : keys)
        (*fields.insert(profile.secretNames[key], addField(secretTitle(key))))->setEchoMode(QLineEdit::Password);
    connect(this, &FormDialog::submitted, this, [this, fields] {
        if (std::ranges::any_of(fields, [](const QLineEdit* field) { return field->text().isEmpty(); }))
            return complain(tr("Fill in every field."));
        for (const auto& [name, field] : fields.asKeyValueRange())
            SecretStore::write(name, field->text(), this, [](bool) { });
        accept();
    });
}
}
