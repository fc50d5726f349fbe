#include "propertyeditor.h"

#include "models/base/literals.h"
#include "settingfields.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace groupscope {
PropertyEditor::PropertyEditor()
    : m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(6);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void PropertyEditor::show(Profile rest)
{
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    m_rows.clear();
    QStringList keys = rest.settings.keys() + rest.secrets.keys() + rest.secretNames.keys();
    keys.removeDuplicates();
    for (const QString& key : keys << QString())
        addRow(key, rest);
}

void PropertyEditor::addRow(const QString& key, Profile& from)
{
    auto* line = new QWidget(this);
    const auto [name, value] = m_rows.emplaceBack(new QLineEdit(key), new QLineEdit);
    name->setPlaceholderText(tr("Key, such as client.id"));
    name->setAccessibleName(tr("Key %1").arg(m_rows.size()));
    name->setCursorPosition(0);
    value->setPlaceholderText(tr("Value"));
    value->setAccessibleName(tr("Value %1").arg(m_rows.size()));
    showSetting(*value, key, from);
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->addWidget(name);
    row->addWidget(value);
    m_column->addWidget(line);
    connect(name, &QLineEdit::textChanged, this, [this, value = value](const QString& text) {
        if (Key::isSecret(text.trimmed().toLower()))
            value->setEchoMode(QLineEdit::Password);
        if (Profile none; !m_rows.last().first->text().isEmpty())
            addRow({}, none);
    });
}

std::expected<void, QString> PropertyEditor::putInto(Profile& profile) const
{
    static const QRegularExpression shape(u"^[a-z][a-z0-9._-]*$"_s);
    for (qsizetype row = 0; row < m_rows.size(); ++row) {
        const QString key = m_rows[row].first->text().trimmed().toLower();
        if (key.isEmpty())
            continue;
        if (!shape.match(key).hasMatch())
            return std::unexpected(
                tr("Further property %1 needs a key such as client.id, with the value beside it.").arg(row + 1));
        readSetting(*m_rows[row].second, key, profile);
    }
    return {};
}
}
