#include "ui/developer/SessionsTab.h"

#include "ui/theme/Parts.h"
#include "ui/theme/Table.h"

namespace qd {
namespace {

QString nameOfState(Session::State state)
{
    if (state == Session::State::Connected)
        return SessionsTab::tr("Connected");
    return state == Session::State::Dropped ? SessionsTab::tr("Dropped, may resume")
                                            : SessionsTab::tr("Not yet connected");
}

} // namespace

SessionsTab::SessionsTab()
    : m_table(new Table(tr("Live sessions"),
                        {tr("Plugin"), tr("Version"), tr("SDK"), tr("Protocol"), tr("Opened"), tr("State")},
                        0, tr("No plugin has a session. If yours should, see \"Why was it refused?\".")))
    , m_capabilities(new Table(tr("Negotiated capabilities"), {tr("Kind"), tr("Entries"), tr("Outcome")}, 2,
                               tr("Select a session to see the capabilities that it declared.")))
    , m_end(new QPushButton(tr("End session")))
{
    connect(m_table, &Table::selectionUpdated, this, &SessionsTab::showSelected);
    connect(m_end, &QPushButton::clicked, this, [this] { emit endRequested(m_table->selectedKey()); });

    QVBoxLayout* layout = tabLayout(this);
    layout->addLayout(row(
        {mutedLabel(tr("A plugin whose session ends keeps its credential, and may open another.")), m_end}));
    layout->addWidget(m_table, 1);
    layout->addWidget(m_capabilities, 1);
    showSelected();
}

void SessionsTab::showSessions(const QList<Session>& sessions)
{
    m_sessions = sessions;
    QList<Table::Line> lines;
    for (const Session& session : sessions) {
        lines.append({session.pluginId,
                      {session.pluginId, session.pluginVersion, session.sdkVersion,
                       QString::number(session.protocolVersion), shortTime(session.openedAt),
                       nameOfState(session.state)}});
    }
    m_table->setLines(lines);
}

void SessionsTab::showSelected()
{
    const auto session =
        std::ranges::find(std::as_const(m_sessions), m_table->selectedKey(), &Session::pluginId);
    m_end->setEnabled(session != m_sessions.cend());
    QList<Table::Line> lines;
    for (const protocol::Capability& each :
         m_end->isEnabled() ? session->capabilities : QList<protocol::Capability>()) {
        const QString outcome = each.version ? tr("Accepted in version %1").arg(*each.version)
                                             : tr("Declined. %1").arg(each.rejection.translated());
        constexpr qsizetype maxKindLength = 40;
        lines.append(
            {each.kind, {each.kind.left(maxKindLength), QString::number(each.localIds.size()), outcome}});
    }
    m_capabilities->setLines(lines);
}

} // namespace qd
