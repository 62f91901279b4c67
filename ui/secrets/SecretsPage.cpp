#include "ui/secrets/SecretsPage.h"

#include "ui/theme/Parts.h"
#include "ui/theme/Table.h"

#include <QLineEdit>

namespace qd {

SecretsPage::SecretsPage()
    : m_table(new Table(tr("Secrets"), {tr("Key or automation"), tr("Secret"), tr("For"), tr("State")}, 2,
                        tr("No key needs a password. One appears here when a key uses a connected plugin's "
                           "action that takes one.")))
    , m_destination(plainLabel())
    , m_secret(new QLineEdit)
    , m_save(withRole("primary", new QPushButton(tr("Save"))))
    , m_forget(new QPushButton(tr("Forget")))
    , m_keyHome(mutedLabel())
{
    m_destination->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_secret->setEchoMode(QLineEdit::Password);
    m_secret->setAccessibleName(tr("Secret"));
    m_secret->setPlaceholderText(tr("Choose a line, and enter its secret"));
    connect(m_table, &Table::selectionUpdated, this, &SecretsPage::updateControls);
    connect(m_secret, &QLineEdit::textChanged, this, &SecretsPage::updateControls);
    connect(m_secret, &QLineEdit::returnPressed, m_save, &QPushButton::click);
    connect(m_save, &QPushButton::clicked, this, [this] {
        emit setRequested(selected()->slot, m_secret->text());
        m_secret->clear();
    });
    connect(m_forget, &QPushButton::clicked, this, [this] { emit forgetRequested(selected()->slot.id); });

    QVBoxLayout* layout = pageLayout(this);
    layout->addWidget(titleLabel(tr("Secrets")));
    layout->addWidget(
        mutedLabel(tr("Agents can neither set nor see these. Each belongs to one step: a copy of the key "
                      "does not get it, and changing the step's arguments detaches it.")));
    layout->addWidget(m_table, 1);
    layout->addWidget(m_destination);
    layout->addLayout(row({m_secret, m_save, m_forget}));
    layout->addWidget(m_keyHome);
    updateControls();
}

void SecretsPage::showSecrets(const QList<SecretListing>& listings, MasterKey::Home keyHome)
{
    const std::array states{tr("Not set"), tr("Set"), tr("No longer used")};
    const std::array homes{tr("They will be encrypted under a key in your system's keychain, if it has one."),
                           tr("They are encrypted under a key in your system's keychain."),
                           tr("This system has no keychain, so they are encrypted under a key in the data "
                              "folder that only you can read.")};
    m_keyHome->setText(homes.at(static_cast<std::size_t>(keyHome)));
    m_listings = listings;
    QList<Table::Line> lines;
    for (const auto& [slot, state] : listings) {
        lines.append(
            {slot.id,
             {slot.owner.name, slot.argument, slot.call, states.at(static_cast<std::size_t>(state))}});
    }
    m_table->setLines(lines);
}

const SecretListing* SecretsPage::selected() const
{
    const auto found = std::ranges::find(m_listings, m_table->selectedKey(),
                                         [](const SecretListing& each) { return each.slot.id; });
    return found == m_listings.end() ? nullptr : &*found;
}

void SecretsPage::updateControls()
{
    const SecretListing* listing = selected();
    const bool isInUse = listing && listing->state != SecretListing::State::Detached;
    // In full, since an agent may have written it.
    m_destination->setText(listing ? tr("It goes to %1").arg(revealHidden(listing->slot.call)) : QString());
    m_secret->setEnabled(isInUse);
    m_save->setEnabled(isInUse && !m_secret->text().isEmpty());
    m_forget->setEnabled(listing && listing->state != SecretListing::State::Missing);
}

} // namespace qd
