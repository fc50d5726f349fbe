#include "profileform.h"

#include "models/connection/presets.h"
#include "propertyeditor.h"
#include "securityform.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QStackedWidget>

namespace groupscope {
namespace {
QLayout* holding(QWidget* widget)
{
    auto* row = new QHBoxLayout;
    row->addWidget(widget);
    return row;
}

QLayout* remark(const QString& text)
{
    QLabel* paragraph = makeParagraph(text);
    paragraph->setForegroundRole(QPalette::PlaceholderText);
    return holding(paragraph);
}
}

ProfileForm::ProfileForm(QWidget* testView)
    : m_tabs(new Choice(
          {tr("Cluster"), tr("Network and scope"), tr("Schema registry"), tr("Further properties"), tr("Test")}, "tab"))
    , m_pages(new QStackedWidget)
    , m_advice(new Banner)
    , m_servers(new QLineEdit)
    , m_name(new QLineEdit)
    , m_colours(new QButtonGroup(this))
    , m_security(new SecurityForm)
    , m_network(new SettingFields(
          {{Key::AddressMap, tr("Address map"), u"kafka:9092=localhost:19092, kafka-2:9092=localhost:29092"_s, true},
           {Key::Ssh, tr("SSH host"), tr("user@bastion, or a name from your SSH configuration"), true},
           {Key::Groups, tr("Only these groups"), u"billing-*, audit"_s},
           {Key::Topics, tr("Only these topics"), u"orders.*"_s},
           {Key::PollSeconds, tr("Seconds between polls"), u"5"_s},
           {Key::ReadsPast, tr("Load the past of all groups"), u"true"_s}}))
    , m_registry(new SettingFields(
          {{Key::RegistryUrl, tr("Address"), u"https://registry:8081"_s, true},
           {Key::RegistryLogin, tr("Login"), tr("user:password, or key:secret")},
           {Key::RegistryToken, tr("Or a bearer token"), {}},
           {Key::Registry + Key::TrustStore, tr("Trust store"), tr("The system's, if left empty")},
           {Key::Registry + Key::TrustStorePassword, tr("Trust store password"), {}},
           {Key::Registry + Key::KeyStore, tr("Key store"), tr("If it asks for a client certificate")},
           {Key::Registry + Key::KeyStorePassword, tr("Key store password"), {}}}))
    , m_file(new QLineEdit)
    , m_properties(new PropertyEditor)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(m_tabs);
    column->addWidget(m_pages, 1);
    m_name->setPlaceholderText(tr("The address, if left empty"));
    m_file->setPlaceholderText(tr("Optional: read at each connection"));
    addTab({holding(m_advice), titled(tr("Bootstrap servers"), m_servers, makePresets()),
            titled(tr("Name"), m_name, makeColours()), holding(m_security),
            remark(tr("Have a client.properties? Drop it here to fill all this in."))});
    addTab({holding(m_network),
            remark(tr("The map is for brokers that advertise an address you cannot reach, as in Docker or behind a "
                      "port-forward. Certificates are still checked against the advertised name.")),
            remark(tr("With an SSH host, every broker is reached through the system's ssh, with your keys or agent.")),
            remark(tr("A group's lag always counts all of its topics, whichever are listed."))});
    addTab({holding(m_registry), remark(tr("It is asked only when you open messages that name a schema."))});
    addTab({titledFile(tr("Properties file"), m_file),
            holding(new Label(Theme::Strong, Tone::Normal, tr("librdkafka properties"))), holding(m_properties)});
    addTab({holding(testView)});
    connect(m_tabs, &Choice::picked, m_pages, &QStackedWidget::setCurrentIndex);
    setFocusProxy(m_servers);
}

void ProfileForm::addTab(const QList<QLayout*>& rows)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(10);
    for (QLayout* row : rows)
        column->addLayout(row);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(page);
    m_pages->addWidget(scroller);
}

QWidget* ProfileForm::makeColours()
{
    const std::array<QString, Theme::ProfileColours> names {tr("Blue"), tr("Green"),  tr("Amber"),
                                                            tr("Red"),  tr("Violet"), tr("Pink")};
    auto* swatches = new QWidget;
    auto* row = new QHBoxLayout(swatches);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (int colour = 0; colour < Theme::ProfileColours; ++colour) {
        QPushButton* swatch = makeIconButton({}, names.at(size_t(colour)));
        swatch->setIcon(swatchIcon(Theme::current().profile(colour)));
        swatch->setCheckable(true);
        m_colours->addButton(swatch, colour);
        row->addWidget(swatch);
    }
    return swatches;
}

QWidget* ProfileForm::makePresets()
{
    QPushButton* button = makeButton(tr("Hosted service"));
    button->setIcon(Theme::icon(u"down"_s));
    button->setMenu(new QMenu(button));
    for (const Preset& preset : Preset::all()) {
        button->menu()->addAction(preset.name, this, [this, preset] {
            Profile profile = draft();
            profile.settings.insert(preset.settings);
            show(profile);
            if (!preset.settings.contains(Key::Mechanism))
                m_security->askForIdentity();
            m_servers->setPlaceholderText(preset.exampleAddress);
            advise(preset.advice);
        });
    }
    return button;
}

void ProfileForm::show(Profile profile)
{
    advise({});
    m_servers->setPlaceholderText(u"localhost:9092"_s);
    m_servers->setText(profile.bootstrapServers);
    m_name->setText(profile.name);
    m_file->setText(profile.propertiesFile);
    m_colours->button(std::clamp(profile.colour, 0, Theme::ProfileColours - 1))->setChecked(true);
    m_writableCluster = profile.writableCluster;
    m_security->takeFrom(profile);
    m_network->takeFrom(profile);
    m_registry->takeFrom(profile);
    m_properties->show(profile);
}

void ProfileForm::showTab(Tab tab)
{
    m_tabs->choose(tab);
    m_pages->setCurrentIndex(tab);
}

void ProfileForm::advise(const QString& text)
{
    m_advice->say(Tone::Info, text);
}

Profile ProfileForm::draft() const
{
    Profile profile {.name = m_name->text().trimmed(),
                     .colour = m_colours->checkedId(),
                     .bootstrapServers = m_servers->text(),
                     .propertiesFile = typedPath(m_file->text()),
                     .writableCluster = m_writableCluster};
    std::ignore = m_properties->putInto(profile);
    m_security->putInto(profile);
    m_network->putInto(profile);
    m_registry->putInto(profile);
    return profile;
}

std::expected<Profile, QString> ProfileForm::profile() const
{
    Profile profile = draft();
    const auto servers = parseBootstrapServers(profile.bootstrapServers);
    if (!servers)
        return std::unexpected(servers.error());
    Profile further;
    if (const auto taken = m_properties->putInto(further); !taken)
        return std::unexpected(taken.error());
    for (const auto& [key, value] : profile.settings.asKeyValueRange()) {
        if (const QString reason = Key::objection(key, value); !reason.isEmpty())
            return std::unexpected(reason);
    }
    profile.bootstrapServers = *servers;
    profile.name = profile.title();
    return profile;
}
}
