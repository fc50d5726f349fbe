#pragma once

#include <QString>

namespace groupscope {
/// Translates the running application into en or zh_CN. Empty follows the saved setting, or else the locale.
void useLanguage(const QString& wanted);
}
