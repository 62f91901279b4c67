#pragma once

#include "host/plugins/diagnostics/Overview.h"

#include <QWidget>

class QPushButton;

namespace qd {

class Table;
class TokenForm;

/// Developer tokens, and the plugins registered by them or by pairing.
class CredentialsTab : public QWidget {
    Q_OBJECT

public:
    CredentialsTab();

    void showOverview(const PluginOverview& overview);
    void revealToken(const QByteArray& plaintext);

signals:
    /// 0 days is no expiry.
    void createTokenRequested(const QString& name, int lifetimeDays);
    void revokeTokenRequested(const QString& id);
    void deleteTokenRequested(const QString& id);
    void revokeRegistrationRequested(const QString& pluginId);

private:
    QString stateOf(const DeveloperToken& token) const;
    QString stateOf(const Registration& registration) const;
    const DeveloperToken* findToken(const QString& id) const;
    void revokeSelectedToken();
    void updateButtons();

    PluginOverview m_overview;
    TokenForm* m_form = nullptr;
    Table* m_tokens;
    Table* m_registrations;
    QPushButton* m_revokeToken;
    QPushButton* m_deleteToken;
    QPushButton* m_revokeRegistration;
};

} // namespace qd
