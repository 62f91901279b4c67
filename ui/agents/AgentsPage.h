#pragma once

#include "host/agents/AgentTokens.h"

#include <QWidget>

namespace qd {

class Table;
class TokenForm;

/// Setup > Coding agents.
class AgentsPage : public QWidget {
    Q_OBJECT

public:
    AgentsPage();

    void showTokens(const QList<AgentToken>& tokens);
    void revealToken(const QByteArray& plaintext, quint16 port);

signals:
    void createRequested(const QString& name);
    void revokeRequested(const QString& id);

private:
    TokenForm* m_form;
    Table* m_tokens;
};

} // namespace qd
