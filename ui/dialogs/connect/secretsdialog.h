#pragma once

#include "models/connection/profile.h"
#include "ui/widgets/formdialog.h"

namespace groupscope {
/// Asks for secrets of a profile that no keychain has, and hands them to the secret store.
class SecretsDialog : public FormDialog
{
    Q_OBJECT

public:
    SecretsDialog(const Profile& profile, const QStringList& keys, QWidget* parent);
};
}
