#include "ui/devices/PairingDialog.h"

#include "host/devices/QrCode.h"
#include "ui/forms/Form.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLineEdit>

namespace qd {
namespace {

constexpr int qrSide = 270;

} // namespace

QString wrappedFingerprint(const QString& fingerprint)
{
    return fingerprint.section(':', 0, 15) + '\n' + fingerprint.section(':', 16);
}

PairingDialog::PairingDialog(QWidget& owner)
    : QDialog(&owner)
    , m_picture(plainLabel())
    , m_addresses(new QComboBox)
    , m_link(new QLineEdit)
    , m_fingerprint(mutedLabel())
    , m_state(new Banner)
{
    setWindowTitle(tr("Pair a device"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_picture->setAccessibleName(tr("QR code"));
    m_picture->setFixedSize(qrSide, qrSide);
    m_picture->setAlignment(Qt::AlignCenter);
    m_addresses->setAccessibleName(tr("This computer's address"));
    m_link->setAccessibleName(tr("Link"));
    m_link->setReadOnly(true);
    m_fingerprint->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_fingerprint->setWordWrap(false);
    m_fingerprint->setText("\n");
    m_fingerprint->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* copy = iconButton(tr("Copy the link"), "content-copy");
    QPushButton* close = textButton(tr("Close"));
    connect(copy, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_link->text()); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_addresses, &QComboBox::activated, this, &PairingDialog::showAddress);

    auto* words = new QWidget;
    words->setFixedWidth(430);
    QVBoxLayout* steps = column(words, 0, 10);
    steps->addWidget(headingLabel(tr("Scan this with your phone or tablet"), 1.2));
    steps->addWidget(
        plainLabel(tr("It must be on the same network as this computer. There is nothing to install.")));
    steps->addWidget(plainLabel(
        tr("Its browser warns that the connection is not private, because the certificate is "
           "Quarterdeck's own. "
           "Choose Advanced or Show Details, and go on. The certificate's SHA-256 fingerprint must be:")));
    steps->addWidget(m_fingerprint);
    steps->addLayout(labelledRow({m_addresses}));
    steps->addLayout(row({m_link, copy}, 4));
    steps->addStretch();
    QHBoxLayout* top = row({m_picture, words}, 24);
    top->setAlignment(m_picture, Qt::AlignTop);
    QVBoxLayout* layout = column(this, 24, 14);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(top);
    layout->addWidget(m_state);
    layout->addLayout(row({nullptr, close}));
    m_state->say(Tone::Information, tr("Letting the network in…"));
}

void PairingDialog::showInvitation(const Result<Invitation>& invitation)
{
    if (!invitation)
        return showProblem(invitation.error().message.translated());
    m_invitation = *invitation;
    m_fingerprint->setText(wrappedFingerprint(invitation->fingerprint));
    m_addresses->clear();
    for (const OwnAddress& each : invitation->addresses)
        m_addresses->addItem(each.address + "  (" + revealHidden(each.adapter) + ')');
    m_addresses->setEnabled(true);
    showAddress();
}

void PairingDialog::showAddress()
{
    const OwnAddress address = m_invitation.addresses.value(m_addresses->currentIndex());
    m_link->setText(m_invitation.urlAt(address));
    m_link->setCursorPosition(0);
    // A whole number of pixels to a module, so that their edges are sharp.
    const QImage code = qrCodeOf(m_link->text());
    QImage large = code.scaled(code.size() * static_cast<int>(qrSide * devicePixelRatioF() / code.width()));
    large.setDevicePixelRatio(devicePixelRatioF());
    m_picture->setPixmap(QPixmap::fromImage(large));
    if (address.isLoopback) {
        return m_state->say(Tone::Warning,
                            tr("Only this computer can reach that address. Connect it to a network."));
    }
    m_state->say(
        Tone::Information,
        tr("The code works once, within five minutes. If the page does not open, try another address, "
           "or let port %1 through this computer's firewall.")
            .arg(m_invitation.port));
}

void PairingDialog::showExpiry()
{
    showProblem(tr("The code has expired."));
}

void PairingDialog::showProblem(const QString& problem)
{
    m_invitation = {};
    m_picture->clear();
    m_link->clear();
    m_addresses->setEnabled(false);
    m_state->say(Tone::Warning, problem, {{tr("Make a new code"), [this] { emit invitationWanted(); }}});
}

} // namespace qd
