#include "ui/agents/AgentsPage.h"

#include "ui/activity/HistoryPage.h"
#include "ui/theme/Parts.h"
#include "ui/theme/Table.h"
#include "ui/theme/TokenForm.h"

namespace qd {

AgentsPage::AgentsPage()
    : m_form(new TokenForm(tr("Name the token after its agent, such as Claude Code")))
    , m_tokens(new Table(tr("Agent tokens"), {tr("Name"), tr("Created"), tr("Last used")}, 0,
                         tr("No agent has a token yet. Name one above.")))
    , m_edits(
          newHistoryTable(tr("Recent edits"), tr("A token's recent edits appear here when you select it.")))
{
    auto* revoke = new QPushButton(tr("Revoke"));
    revoke->setEnabled(false);
    connect(m_form, &TokenForm::createRequested, this, &AgentsPage::createRequested);
    connect(m_tokens, &Table::selectionUpdated, revoke,
            [this, revoke] { revoke->setEnabled(!m_tokens->selectedKey().isEmpty()); });
    connect(m_tokens, &Table::selectionUpdated, this, &AgentsPage::editsWanted);
    connect(revoke, &QPushButton::clicked, this, [this] { emit revokeRequested(m_tokens->selectedKey()); });

    QVBoxLayout* layout = pageLayout(this);
    layout->addWidget(titleLabel(tr("Coding agents")));
    layout->addWidget(
        mutedLabel(tr("An agent on this computer can read and edit your deck over MCP. "
                      "You are asked before it adds a program launch, or anything that types by itself.")));
    layout->addWidget(m_form);
    layout->addWidget(m_tokens, 1);
    layout->addLayout(row({mutedLabel(tr("Revoking a token cuts its agent off at once.")), revoke}));
    layout->addWidget(headingLabel(tr("Recent edits")));
    layout->addWidget(m_edits, 1);
}

QString AgentsPage::selectedTokenId() const
{
    return m_tokens->selectedKey();
}

void AgentsPage::showEdits(const QList<HistoryEntry>& entries)
{
    showEntries(*m_edits, entries);
}

void AgentsPage::showTokens(const QList<AgentToken>& tokens)
{
    QList<Table::Line> lines;
    for (const AgentToken& token : tokens) {
        lines.append(
            {token.id, {token.name, shortTime(token.createdAt), shortTime(token.lastUsedAt, tr("Never"))}});
    }
    m_tokens->setLines(lines);
}

void AgentsPage::revealToken(const QByteArray& plaintext, quint16 port)
{
    const auto fill = [&](const char* snippet) {
        return QString(snippet).arg(QString("http://127.0.0.1:%1/mcp").arg(port), QString(plaintext));
    };
    m_form->reveal({
        {"Claude Code", tr("Run this in a terminal."),
         fill(
             R"(claude mcp add --transport http --scope user quarterdeck %1 --header "Authorization: Bearer %2")")},
        {"Cursor", tr("Add this to ~/.cursor/mcp.json."),
         fill(
             R"({ "mcpServers": { "quarterdeck": { "url": "%1", "headers": { "Authorization": "Bearer %2" } } } })")},
        {"VS Code", tr("Add this to your user mcp.json, and never commit it."),
         fill(
             R"({ "servers": { "quarterdeck": { "type": "http", "url": "%1", "headers": { "Authorization": "Bearer %2" } } } })")},
        {"Codex", tr("Add this to ~/.codex/config.toml."),
         fill("[mcp_servers.quarterdeck]\nurl = \"%1\"\nhttp_headers = { Authorization = \"Bearer %2\" }")},
        {"Gemini CLI", tr("Run this in a terminal."),
         fill(
             R"(gemini mcp add --transport http --scope user quarterdeck %1 --header "Authorization: Bearer %2")")},
    });
}

} // namespace qd
