#include "schemachoice.h"

#include "models/base/literals.h"
#include "models/base/threads.h"
#include "ui/widgets/drawing.h"

#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace groupscope {
SchemaChoice::SchemaChoice(QSettings& settings, const QString& clusterId, const QString& topic)
    : m_settings(settings)
    , m_key("schemaFiles/"_L1 + QString::fromLatin1((clusterId + u' ' + topic).toUtf8().toPercentEncoding()))
{
    setProperty("look", u"tight"_s);
    setAutoDefault(false);
    setIcon(Theme::icon(u"down"_s));
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &SchemaChoice::fillMenu);
}

void SchemaChoice::restore()
{
    const QStringList saved = m_settings.value(m_key).toStringList();
    choose(saved.value(0), saved.value(1));
}

void SchemaChoice::choose(const QString& path, const QString& type)
{
    std::tie(m_path, m_type) = std::pair(path, type);
    m_types.clear();
    setText(path.isEmpty() ? tr("Schema") : tr("Schema: %1").arg(plainCaption(QFileInfo(path).fileName(), 140)));
    const auto read = [path, type] { return path.isEmpty() ? SchemaFile() : SchemaFile::read(path, type); };
    runInBackground(this, read, [this, path, type](const std::expected<SchemaFile, QString>& file) {
        if (path != m_path || type != m_type)
            return;
        if (!file)
            return emit chosen(nullptr, file.error());
        m_types = file->types;
        if (const QStringList choice {path, type}; !path.isEmpty() && m_settings.value(m_key) != choice)
            m_settings.setValue(m_key, choice);
        if (path.isEmpty() && m_settings.contains(m_key))
            m_settings.remove(m_key);
        emit chosen(file->schema, {});
    });
}

void SchemaChoice::fillMenu()
{
    const auto offer = [this](const QString& text, bool isChosen, const auto& act) {
        QAction* action = menu()->addAction(text, this, act);
        action->setCheckable(true);
        action->setChecked(isChosen);
    };
    menu()->clear();
    offer(tr("From the schema registry"), m_path.isEmpty(), [this] { choose({}); });
    offer(tr("From a file…"), !m_path.isEmpty(), [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Choose a schema for this topic's values"), m_path,
            tr("Schemas (*.avsc *.proto *.desc *.pb *.binpb *.protoset);;All files (*)"));
        if (!path.isEmpty())
            choose(path);
    });
    if (m_types.size() < 2)
        return;
    menu()->addSeparator();
    offer(tr("The message that a record names, or else the first"), m_type.isEmpty(),
          [this] { choose(QString(m_path)); });
    for (const QString& type : m_types.mid(0, 500))
        offer(plainCaption(type), type == m_type, [this, type] { choose(QString(m_path), type); });
}
}
