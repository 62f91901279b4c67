#include "ui/developer/InspectorTab.h"

#include "ui/theme/Parts.h"
#include "ui/theme/Table.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace qd {

InspectorTab::InspectorTab()
    : m_plugin(new QComboBox)
    , m_messages(new Table(tr("Messages"),
                           {tr("Time"), tr("From"), tr("Message"), tr("Bytes"), tr("Answered in")}, 2,
                           tr("The chosen plugin's messages appear here for as long as this tab is open.")))
    , m_text(new QPlainTextEdit)
{
    m_plugin->setAccessibleName(tr("Plugin to inspect"));
    m_plugin->setEditable(true); // So that a plugin can be watched from its very first message.
    m_plugin->lineEdit()->setPlaceholderText(tr("Plugin id"));
    m_plugin->setFixedWidth(320);
    m_text->setReadOnly(true);
    m_text->setAccessibleName(tr("Selected message"));
    m_text->setPlaceholderText(tr("Select a message to read it. Secrets are masked."));
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* clear = new QPushButton(tr("Clear"));

    connect(clear, &QPushButton::clicked, m_messages, &Table::clear);
    connect(m_plugin, &QComboBox::currentTextChanged, m_messages, &Table::clear);
    connect(m_plugin, &QComboBox::currentTextChanged, this, &InspectorTab::updateWatch);
    connect(m_messages, &Table::selectionUpdated, this,
            [this] { m_text->setPlainText(m_messages->selectedKey()); });

    QVBoxLayout* layout = tabLayout(this);
    layout->addLayout(row({m_plugin, nullptr, clear}));
    layout->addWidget(m_messages, 3);
    layout->addWidget(m_text, 2);
}

void InspectorTab::showOverview(const PluginOverview& overview)
{
    // Entries only come, so that the chosen plugin stays chosen while it restarts or registers anew.
    const auto offer = [this](const QString& pluginId) {
        if (m_plugin->findText(pluginId) >= 0)
            return;
        // Qt would replace what was typed with the first entry.
        const QString typed = m_plugin->currentText();
        if (m_plugin->count() == 0 && !typed.isEmpty() && typed != pluginId)
            m_plugin->addItem(typed);
        m_plugin->addItem(pluginId);
    };
    for (const Session& session : overview.sessions)
        offer(session.pluginId);
    for (const Registration& registration : overview.registrations)
        offer(registration.pluginId);
}

void InspectorTab::addMessages(const QString& pluginId, const QList<InspectedMessage>& messages)
{
    if (pluginId != m_plugin->currentText())
        return;
    const bool isFollowing =
        m_messages->verticalScrollBar()->value() == m_messages->verticalScrollBar()->maximum();
    for (const InspectedMessage& message : messages) {
        const QString replyTime =
            message.replyTime
                ? tr("%L1 ms").arg(static_cast<double>(message.replyTime->count()) / 1000, 0, 'f', 2)
                : QString();
        m_messages->addLine(
            {message.text,
             {message.time.toLocalTime().toString("HH:mm:ss.zzz"),
              message.direction == protocol::Direction::FromPlugin ? tr("Plugin") : tr("Host"),
              message.summary, QString::number(message.bytes), replyTime}});
    }
    if (const int excess = m_messages->topLevelItemCount() - static_cast<int>(Inspector::maxMessages);
        excess > 0)
        m_messages->model()->removeRows(0, excess);
    if (isFollowing)
        m_messages->scrollToBottom();
}

void InspectorTab::showEvent(QShowEvent*)
{
    updateWatch();
}

void InspectorTab::hideEvent(QHideEvent*)
{
    emit watchRequested({});
}

void InspectorTab::updateWatch()
{
    emit watchRequested(isVisible() ? m_plugin->currentText() : QString());
}

} // namespace qd
