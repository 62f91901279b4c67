#include "ui/developer/CredentialsTab.h"

#include "ui/theme/Parts.h"
#include "ui/theme/Table.h"
#include "ui/theme/TokenForm.h"

#include <QComboBox>
#include <QMessageBox>

namespace qd {

CredentialsTab::CredentialsTab()
    : m_tokens(new Table(
          tr("Developer tokens"), {tr("Name"), tr("Plugins"), tr("Last used"), tr("Expires"), tr("State")}, 0,
          tr("A Developer token lets a plugin enrol with nobody there to approve it, as in CI.")))
    , m_registrations(new Table(tr("Registered plugins"),
                                {tr("Plugin"), tr("Id"), tr("Registered by"), tr("Last seen"), tr("State")},
                                0, tr("Turn on Developer Mode and start your plugin. It will ask to pair.")))
    , m_revokeToken(new QPushButton(tr("Revoke token")))
    , m_deleteToken(new QPushButton(tr("Delete token")))
    , m_revokeRegistration(new QPushButton(tr("Revoke registration")))
{
    auto* lifetime = new QComboBox;
    lifetime->setAccessibleName(tr("Expiry"));
    lifetime->addItem(tr("Never expires"), 0);
    lifetime->addItem(tr("Expires in a day"), 1);
    for (const int days : {7, 30, 90, 365})
        lifetime->addItem(tr("Expires in %1 days").arg(days), days);
    m_form = new TokenForm(tr("Name a new Developer token"), lifetime);

    connect(m_form, &TokenForm::createRequested, this, [this, lifetime](const QString& name) {
        emit createTokenRequested(name, lifetime->currentData().toInt());
    });
    connect(m_revokeToken, &QPushButton::clicked, this, &CredentialsTab::revokeSelectedToken);
    connect(m_deleteToken, &QPushButton::clicked, this,
            [this] { emit deleteTokenRequested(m_tokens->selectedKey()); });
    connect(m_revokeRegistration, &QPushButton::clicked, this,
            [this] { emit revokeRegistrationRequested(m_registrations->selectedKey()); });
    connect(m_tokens, &Table::selectionUpdated, this, &CredentialsTab::updateButtons);
    connect(m_registrations, &Table::selectionUpdated, this, &CredentialsTab::updateButtons);

    QVBoxLayout* layout = tabLayout(this);
    layout->addWidget(m_form);
    layout->addLayout(row({headingLabel(tr("Developer tokens")), m_revokeToken, m_deleteToken}));
    layout->addWidget(m_tokens, 1);
    layout->addLayout(row({headingLabel(tr("Registered plugins")), m_revokeRegistration}));
    layout->addWidget(m_registrations, 1);
    updateButtons();
}

void CredentialsTab::showOverview(const PluginOverview& overview)
{
    m_overview = overview;
    QList<Table::Line> tokens;
    for (const DeveloperToken& token : overview.tokens) {
        const auto plugins = std::ranges::count(overview.registrations, token.id, &Registration::tokenId);
        tokens.append({token.id,
                       {token.name, QString::number(plugins), shortTime(token.lastUsedAt, tr("Never")),
                        shortTime(token.expiresAt, tr("Never")), stateOf(token)}});
    }
    m_tokens->setLines(tokens);

    QList<Table::Line> registrations;
    for (const Registration& each : overview.registrations) {
        const DeveloperToken* token = findToken(each.tokenId);
        registrations.append({each.pluginId,
                              {each.displayName, each.pluginId,
                               token ? tr("Token %1").arg(inQuotes(token->name)) : tr("Pairing"),
                               shortTime(each.lastSeenAt, tr("Never")), stateOf(each)}});
    }
    m_registrations->setLines(registrations);
}

void CredentialsTab::revealToken(const QByteArray& plaintext)
{
    m_form->reveal({{{},
                     tr("Put this line in the plugin's environment."),
                     "MACRO_DECK_PLUGIN_ENROLLMENT_TOKEN=" + plaintext}});
}

QString CredentialsTab::stateOf(const DeveloperToken& token) const
{
    if (token.revokedAt.isValid())
        return tr("Revoked");
    return token.checkUsable(m_overview.time) ? tr("Active") : tr("Expired");
}

QString CredentialsTab::stateOf(const Registration& registration) const
{
    if (registration.revokedAt.isValid())
        return tr("Revoked");
    if (m_overview.isOnline(registration))
        return tr("Connected");
    const DeveloperToken* token = findToken(registration.tokenId);
    return token && !token->checkUsable(m_overview.time) ? tr("Expired") : tr("Offline");
}

const DeveloperToken* CredentialsTab::findToken(const QString& id) const
{
    const auto found = std::ranges::find(m_overview.tokens, id, &DeveloperToken::id);
    return found == m_overview.tokens.end() ? nullptr : &*found;
}

void CredentialsTab::revokeSelectedToken()
{
    const QString id = m_tokens->selectedKey();
    const auto plugins = std::ranges::count(m_overview.registrations, id, &Registration::tokenId);
    if (plugins == 0)
        return emit revokeTokenRequested(id);
    auto* question = new QMessageBox(
        QMessageBox::NoIcon, tr("Revoke token"),
        tr("This cuts off every plugin that enrolled with the token (%1), and cannot be undone.")
            .arg(plugins),
        QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->addButton(tr("Revoke"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, id] { emit revokeTokenRequested(id); });
    question->setDefaultButton(QMessageBox::Cancel);
    question->open();
}

void CredentialsTab::updateButtons()
{
    const DeveloperToken* token = findToken(m_tokens->selectedKey());
    m_revokeToken->setEnabled(token && !token->revokedAt.isValid());
    m_deleteToken->setEnabled(token && token->revokedAt.isValid());
    m_revokeRegistration->setEnabled(
        std::ranges::any_of(m_overview.registrations, [&](const Registration& each) {
            return each.pluginId == m_registrations->selectedKey() && !each.revokedAt.isValid();
        }));
}

} // namespace qd
