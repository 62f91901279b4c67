#include "ui/devices/DevicesPage.h"

#include "host/surfaces/KeyViews.h"
#include "ui/devices/PairingDialog.h"
#include "ui/forms/Form.h"
#include "ui/theme/Table.h"

#include <QLineEdit>

namespace qd {

DevicesPage::DevicesPage(Workspace& workspace)
    : m_workspace(workspace)
    , m_devices(new Table(tr("Devices"), {tr("Name"), tr("Kind"), tr("Page"), tr("State")}, 0,
                          tr("No device is paired yet. Plugins' devices appear here by themselves.")))
    , m_name(new QLineEdit)
    , m_profile(new QComboBox)
    , m_revoke(new QPushButton(tr("Revoke")))
    , m_selected(buildSelected())
    , m_letsIn(new QCheckBox(tr("Let paired phones and tablets in from the network")))
    , m_whileLocked(new QCheckBox(tr("Let devices press keys while this computer is locked")))
    , m_network(mutedLabel())
{
    QPushButton* pairButton = withRole("primary", new QPushButton(tr("Pair a device")));
    connect(pairButton, &QPushButton::clicked, this, &DevicesPage::pair);
    connect(m_devices, &Table::selectionUpdated, this, &DevicesPage::showSelected);
    connect(&workspace, &Workspace::deckChanged, this, [this] {
        if (isVisible())
            showDevices();
    });
    connect(m_letsIn, &QCheckBox::clicked, this, [this](bool isOn) {
        emit asked([isOn](DeviceHost& host, const Callback<>& report) {
            host.admission().letPairedIn(isOn, report);
        });
    });
    connect(m_whileLocked, &QCheckBox::clicked, this, [this](bool isOn) {
        emit asked([isOn](DeviceHost& host, const Callback<>& report) {
            host.lock().allowPressesWhileLocked(isOn, report);
        });
    });
    m_network->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QLabel* explanation = mutedLabel(tr("Any phone or tablet with a browser can be your deck. It can see and "
                                        "press your keys, and nothing else."));
    QHBoxLayout* top = row({explanation, pairButton});
    top->setStretch(0, 1);
    QVBoxLayout* layout = pageLayout(this);
    layout->addWidget(titleLabel(tr("Devices")));
    layout->addLayout(top);
    layout->addWidget(m_devices, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_selected, m_letsIn, m_whileLocked, m_network})
        layout->addWidget(part);
    orderTabStops(*this);
    showSelected();
}

QWidget* DevicesPage::buildSelected()
{
    m_name->setAccessibleName(tr("Name"));
    m_profile->setAccessibleName(tr("Profile"));
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (!m_name->isModified())
            return;
        m_name->setModified(false);
        emit asked([id = m_namedId, name = m_name->text()](DeviceHost& host, const Callback<>& report) {
            host.devices().rename(id, name, report);
        });
    });
    connect(m_profile, &QComboBox::activated, this, [this] {
        emit asked([id = m_devices->selectedKey(),
                    pageId = m_profile->currentData().toString()](DeviceHost& host, const Callback<>&) {
            if (host.devices().find(id))
                host.devices().surfaceOf(id).turnTo(pageId);
        });
    });
    connect(m_revoke, &QPushButton::clicked, this, [this] {
        emit asked([id = m_devices->selectedKey()](DeviceHost& host, const Callback<>& report) {
            host.devices().revoke(
                id, [report](const Result<Device>& revoked) { report(revoked.map([](const Device&) {})); });
        });
    });
    auto* selected = new QWidget;
    QHBoxLayout* line = labelledRow({m_name, m_profile});
    line->addWidget(m_revoke, 0, Qt::AlignBottom);
    column(selected)->addLayout(line);
    return selected;
}

void DevicesPage::showOverview(const DeviceOverview& overview)
{
    m_overview = overview;
    m_letsIn->setChecked(overview.letsPairedIn);
    m_whileLocked->setChecked(overview.allowsPressesWhileLocked);
    m_network->setText(
        overview.port == 0
            ? tr("Nothing can connect from the network just now.")
            : tr("Devices connect to port %1, over TLS. The certificate's SHA-256 fingerprint:")
                      .arg(overview.port) +
                  '\n' + wrappedFingerprint(overview.fingerprint));
    showDevices();
}

void DevicesPage::showDevices()
{
    const Deck& deck = m_workspace.deck();
    QList<Table::Line> lines;
    for (const Device& device : std::as_const(m_overview.devices)) {
        const PagePtr page = deck.sharePage(device.pageId);
        const auto plugin = std::ranges::find(m_workspace.providers(), device.pluginId, &ProviderInfo::id);
        const QString kind = device.pluginId.isEmpty()                 ? tr("Phone or tablet")
                             : plugin == m_workspace.providers().end() ? device.pluginId
                                                                       : plugin->name.translated();
        lines.append(
            {device.id,
             {device.name, kind, page ? titleOf(*page, deck.profileOf(*page).pages.indexOf(page)) : QString(),
              device.isOnline               ? tr("Connected")
              : device.lastSeenAt.isValid() ? tr("Last seen %1").arg(shortTime(device.lastSeenAt))
                                            : tr("Not connected")},
             theme::icon(device.pluginId.isEmpty() ? "cellphone" : "puzzle",
                         device.isOnline ? Tone::Success : Tone::Muted)});
    }
    m_devices->setLines(lines);
    if (std::ranges::count(lines, m_awaitedId, &Table::Line::key) > 0) {
        m_devices->select(std::exchange(m_awaitedId, {}));
        m_name->setFocus();
        m_name->selectAll();
    }
}

void DevicesPage::showSelected()
{
    const auto found =
        std::ranges::find(std::as_const(m_overview.devices), m_devices->selectedKey(), &Device::id);
    const Device device = found == m_overview.devices.cend() ? Device() : *found;
    m_selected->setEnabled(!device.id.isEmpty());
    if (std::exchange(m_namedId, device.id) != device.id ||
        (!m_name->isModified() && m_name->text() != device.name))
        m_name->setText(device.name);
    m_revoke->setText(device.pluginId.isEmpty() ? tr("Revoke") : tr("Forget"));
    m_profile->clear();
    const Page* page = m_workspace.deck().findPage(device.pageId);
    for (const Profile& profile : m_workspace.deck().profiles())
        m_profile->addItem(revealHidden(titleOf(profile)), profile.pages.first()->id);
    m_profile->setCurrentIndex(
        page ? m_profile->findData(m_workspace.deck().profileOf(*page).pages.first()->id) : -1);
}

void DevicesPage::pair()
{
    if (!m_dialog) {
        PairingDialog* dialog = m_dialog = new PairingDialog(*this);
        connect(dialog, &PairingDialog::invitationWanted, this, &DevicesPage::invitationWanted);
        connect(dialog, &QDialog::finished, this, [this, dialog] {
            m_dialog = nullptr;
            withdraw(dialog->code());
        });
        emit invitationWanted();
    }
    m_dialog->show();
    m_dialog->raise();
}

void DevicesPage::withdraw(const QString& code)
{
    emit asked([code](DeviceHost& host, const Callback<>&) { host.admission().withdraw(code); });
}

void DevicesPage::showInvitation(const Result<Invitation>& invitation)
{
    if (m_dialog) {
        m_dialog->showInvitation(invitation);
    } else if (invitation) {
        withdraw(invitation->code);
    }
}

void DevicesPage::showInvitationEnded(const QString& code, const QString& deviceId)
{
    if (!m_dialog || m_dialog->code() != code)
        return;
    if (deviceId.isEmpty())
        return m_dialog->showExpiry();
    m_dialog->accept();
    m_awaitedId = deviceId;
    showDevices();
}

} // namespace qd
