#pragma once

#include "host/agents/AgentTokens.h"
#include "host/editing/History.h"

#include <QWidget>

namespace qd {

class Table;
class TokenForm;

/// Setup > Coding agents.
class AgentsPage : public QWidget {
    Q_OBJECT

public:
    AgentsPage();

    /// Blank while no token is selected.
    QString selectedTokenId() const;
    void showEdits(const QList<HistoryEntry>& entries);
    void showTokens(const QList<AgentToken>& tokens);
    void revealToken(const QByteArray& plaintext, quint16 port);

signals:
    void createRequested(const QString& name);
    /// The page has come into view, or another token has been selected.
    void editsWanted();
    void revokeRequested(const QString& id);

private:
    void showEvent(QShowEvent*) override { emit editsWanted(); }
    TokenForm* m_form;
    Table* m_tokens;
    Table* m_edits;
};

} // namespace qd
