#include "connectdialog.h"

#include "ui/parts/banner.h"
#include "ui/parts/controls.h"
#include "ui/parts/drawing.h"
#include "ui/parts/label.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>

using namespace Qt::StringLiterals;

ConnectDialog::ConnectDialog(ProfileStore& store, const Profile& shown, QWidget* parent)
    : QDialog(parent)
    , m_store(store)
    , m_list(new QListWidget)
    , m_servers(new QLineEdit)
    , m_name(new QLineEdit)
    , m_file(new QLineEdit)
    , m_colours(new QButtonGroup(this))
    , m_problem(new Banner)
    , m_remove(makeButton(tr("Delete")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Connect to a cluster"));
    m_list->setAccessibleName(tr("Saved profiles"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* saved = new Card(tr("Profiles"));
    saved->setFixedWidth(210);
    saved->body()->addWidget(m_list);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(18, 18, 22, 18);
    row->setSpacing(22);
    row->addWidget(saved);
    row->addLayout(makeForm(), 1);
    resize(740, 440);

    listProfiles();
    edit(shown);
    m_list->setCurrentRow(int(store.profiles().indexOf(shown)) + 1);
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int index) { edit(m_store.profiles().value(index - 1)); });
    connect(m_list, &QListWidget::itemDoubleClicked, this, &ConnectDialog::submit);
    connect(m_remove, &QPushButton::clicked, this, &ConnectDialog::removeProfile);
    m_servers->setFocus();
}

QLayout* ConnectDialog::makeForm()
{
    auto* form = new QVBoxLayout;
    form->setSpacing(5);
    form->addWidget(new Label(Theme::Title, Tone::Normal, tr("Connect to a cluster")));
    form->addWidget(
        new Label(Theme::Small, Tone::Muted, tr("Groupscope only reads. It joins no group and commits nothing.")));
    const auto addField = [form](const QString& title, QLineEdit* field, const QString& hint) {
        field->setAccessibleName(title);
        field->setPlaceholderText(hint);
        auto* line = new QHBoxLayout;
        line->setSpacing(8);
        line->addWidget(field, 1);
        form->addSpacing(10);
        form->addWidget(new Label(Theme::Strong, Tone::Normal, title));
        form->addLayout(line);
        return line;
    };
    QPushButton* browseButton = makeButton(tr("Browse…"));
    addField(tr("Bootstrap servers"), m_servers, tr("localhost:9092"));
    addField(tr("Name"), m_name, tr("The address, if left empty"))->addLayout(makeColours());
    addField(tr("Properties file"), m_file, tr("Optional: librdkafka settings for TLS and SASL"))
        ->addWidget(browseButton);
    form->addSpacing(8);
    form->addWidget(m_problem);
    form->addStretch();

    QPushButton* cancel = makeButton(tr("Cancel"));
    QPushButton* connectButton = makeButton(tr("Connect"), "primary");
    connectButton->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(m_remove);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(connectButton);
    form->addLayout(buttons);
    connect(browseButton, &QPushButton::clicked, this, &ConnectDialog::browse);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(connectButton, &QPushButton::clicked, this, &ConnectDialog::submit);
    return form;
}

QLayout* ConnectDialog::makeColours()
{
    const std::array<QString, Theme::ProfileColours> names {tr("Blue"), tr("Green"),  tr("Amber"),
                                                            tr("Red"),  tr("Violet"), tr("Pink")};
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (int colour = 0; colour < Theme::ProfileColours; ++colour) {
        QPushButton* swatch = makeIconButton({}, names.at(size_t(colour)));
        swatch->setIcon(swatchIcon(Theme::current().profile(colour)));
        swatch->setCheckable(true);
        m_colours->addButton(swatch, colour);
        row->addWidget(swatch);
    }
    return row;
}

void ConnectDialog::listProfiles()
{
    m_list->clear();
    m_list->addItem(tr("New profile"));
    for (const Profile& profile : m_store.profiles())
        m_list->addItem(new QListWidgetItem(swatchIcon(Theme::current().profile(profile.colour)), profile.name));
}

void ConnectDialog::edit(const Profile& profile)
{
    m_editedName = profile.name;
    m_servers->setText(profile.bootstrapServers);
    m_name->setText(profile.name);
    m_file->setText(profile.propertiesFile);
    m_colours->button(std::clamp(profile.colour, 0, Theme::ProfileColours - 1))->setChecked(true);
    m_remove->setVisible(!profile.name.isEmpty());
    m_problem->say(Tone::Bad, {});
}

void ConnectDialog::browse()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a properties file"), m_file->text());
    if (!path.isEmpty())
        m_file->setText(path);
}

void ConnectDialog::submit()
{
    const auto servers = parseBootstrapServers(m_servers->text());
    if (!servers)
        return m_problem->say(Tone::Bad, servers.error());
    QString file = m_file->text().trimmed();
    if (file.startsWith("~/"_L1))
        file.replace(0, 1, QDir::homePath());
    const QString name = m_name->text().trimmed();
    const Profile profile {.name = name.isEmpty() ? *servers : name,
                           .colour = m_colours->checkedId(),
                           .bootstrapServers = *servers,
                           .propertiesFile = file.isEmpty() ? file : QDir().absoluteFilePath(file)};
    if (const auto other = m_store.find(profile.name); other && profile.name != m_editedName && *other != profile)
        return m_problem->say(Tone::Bad,
                              tr("There is a profile named \"%1\" already. Choose another name.").arg(profile.name));

    // The second try connects all the same, so that a read-only home folder locks nobody out.
    if (!m_store.save(profile) && std::exchange(m_editedName, profile.name) != profile.name)
        return m_problem->say(Tone::Warning,
                              tr("The settings file cannot be written. Connect again to go on without saving."));
    if (!m_editedName.isEmpty() && m_editedName != profile.name)
        m_store.remove(m_editedName);
    accept();
    emit chosen(profile);
}

void ConnectDialog::removeProfile()
{
    const Profile removed = m_store.find(m_editedName).value_or(Profile());
    m_store.remove(m_editedName);
    listProfiles();
    m_list->setCurrentRow(0);
    // The form keeps the values, so that a slip can be undone.
    edit(removed);
    m_editedName.clear();
    m_remove->hide();
    m_problem->say(Tone::Info, tr("Deleted. Connect saves it again."));
}
