#include "ui/connections/ObsTab.h"

#include <QFormLayout>

namespace qd {

ObsTab::ObsTab(Workspace& workspace)
    : m_workspace(workspace)
    , m_host(new QLineEdit(ObsAddress().host))
    , m_port(new QLineEdit(QString::number(ObsAddress::usualPort)))
    , m_password(new QLineEdit)
    , m_connect(withRole("primary", new QPushButton(tr("Connect"))))
    , m_forget(new QPushButton(tr("Disconnect and forget")))
    , m_banner(new Banner)
{
    QVBoxLayout* layout = tabLayout(this);
    layout->addWidget(
        mutedLabel(tr("In OBS 28 or later, open Tools > WebSocket Server Settings and tick Enable "
                      "WebSocket server. Show Connect Info there has the port and the password.")));
    layout->addLayout(buildFields());
    layout->addWidget(m_banner);
    layout->addWidget(
        mutedLabel(tr("The password is kept with your other secrets, for this host and port alone. "
                      "Agents can neither see it nor change anything here.")));
    layout->addStretch();

    connect(m_connect, &QPushButton::clicked, this, &ObsTab::save);
    connect(m_forget, &QPushButton::clicked, this, &ObsTab::forget);
    connect(&workspace, &Workspace::secretsChanged, this, &ObsTab::updateControls);
    workspace.tell([this](Workbench& host) {
        connect(&host.obs(), &ObsConnection::statusChanged, this, &ObsTab::takeStatus);
        QMetaObject::invokeMethod(this, [this, status = host.obs().status()] { takeStatus(status); });
    });
    updateControls();
}

QLayout* ObsTab::buildFields()
{
    constexpr int fieldWidth = 360;
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(10);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const auto& [name, field] : {std::pair(tr("Host"), m_host), std::pair(tr("Port"), m_port),
                                      std::pair(tr("Password"), m_password)}) {
        field->setAccessibleName(name);
        field->setMaximumWidth(field == m_port ? fieldWidth / 4 : fieldWidth);
        connect(field, &QLineEdit::textChanged, this, &ObsTab::updateControls);
        connect(field, &QLineEdit::returnPressed, m_connect, &QPushButton::click);
        auto* label = new QLabel(name);
        label->setMinimumHeight(field->sizeHint().height());
        form->addRow(label, field);
    }
    m_password->setEchoMode(QLineEdit::Password);
    form->addRow(QString(), row({m_connect, m_forget, nullptr}));
    return form;
}

void ObsTab::showEvent(QShowEvent*)
{
    want(true);
}

void ObsTab::hideEvent(QHideEvent*)
{
    want(false);
}

void ObsTab::want(bool isWanted)
{
    m_workspace.tell([who = this, isWanted](Workbench& host) { host.obs().want(who, isWanted); });
}

Result<ObsAddress> ObsTab::typedAddress() const
{
    bool isNumber = false;
    const quint16 port = m_port->text().toUShort(&isNumber);
    if (!isNumber || port == 0)
        return fail(Fault::Invalid, Text::tr("A port is a number from 1 to 65535."));
    return ObsAddress::parse(ObsAddress{m_host->text().trimmed().remove('[').remove(']'), port}.toString());
}

void ObsTab::save()
{
    const Result<ObsAddress> address = typedAddress();
    if (!address)
        return m_banner->say(Tone::Error, address.error().message.translated());
    const auto job = [address = *address, password = m_password->text()](Workbench& host,
                                                                         const Callback<>& done) {
        host.obs().setup().save(address, password, done);
    };
    HostRequest<void>(m_workspace, job).then(this, [this] { m_password->clear(); });
}

void ObsTab::forget()
{
    m_password->clear();
    HostRequest<void>(m_workspace, [](Workbench& host, const Callback<>& done) {
        host.obs().setup().forget(done);
    }).send();
}

void ObsTab::takeStatus(const ObsStatus& status)
{
    // A password that is half typed must not come to stand under an address that was set elsewhere.
    if (std::exchange(m_status, status).address != status.address &&
        typedAddress() != status.address.value_or(ObsAddress())) {
        m_host->setText(status.address.value_or(ObsAddress()).host);
        m_port->setText(QString::number(status.address.value_or(ObsAddress()).port));
        m_password->clear();
    }
    updateControls();
}

void ObsTab::updateControls()
{
    const Result<ObsAddress> typed = typedAddress();
    const bool hasPassword = typed && m_workspace.hasSecret(ObsSetup::passwordSlotOf(*typed));
    m_password->setPlaceholderText(hasPassword ? tr("Set. Type to replace it") : tr("Not set"));
    m_forget->setEnabled(m_status.address.has_value());
    if (!m_status.address) {
        m_banner->say(Tone::Information, tr("OBS is not set up, and nothing is contacted until it is."));
    } else if (m_status.isConnected) {
        m_banner->say(Tone::Success, tr("Connected to OBS at %1.").arg(m_status.address->toString()));
    } else if (m_status.problem.isEmpty()) {
        m_banner->say(Tone::Information, tr("Connecting to %1…").arg(m_status.address->toString()));
    } else {
        m_banner->say(Tone::Warning, m_status.problem.translated());
    }
}

} // namespace qd
