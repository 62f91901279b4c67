#include "ui/developer/RefusalsTab.h"

#include "host/plugins/diagnostics/Explanations.h"
#include "ui/theme/Parts.h"
#include "ui/theme/Table.h"

namespace qd {
namespace {

QString keyOf(const RefusalEntry& entry)
{
    return QString::number(static_cast<int>(entry.cause)) + ' ' + entry.pluginId + ' ' + entry.request;
}

} // namespace

RefusalsTab::RefusalsTab()
    : m_table(new Table(tr("Refusals"), {tr("Time"), tr("Plugin"), tr("Status"), tr("Cause"), tr("Times")}, 3,
                        tr("Nothing has been refused.")))
    , m_card(withRole("card", new QFrame))
    , m_request(mutedLabel())
    , m_cause(headingLabel({}))
    , m_remedy(plainLabel())
{
    auto* clear = new QPushButton(tr("Clear"));
    connect(clear, &QPushButton::clicked, this, &RefusalsTab::clearRequested);
    connect(m_table, &Table::selectionUpdated, this, &RefusalsTab::explainSelected);

    auto* explanation = new QVBoxLayout(m_card);
    explanation->setContentsMargins(16, 14, 16, 14);
    for (QLabel* label : {m_request, m_cause, m_remedy})
        explanation->addWidget(label);

    QVBoxLayout* layout = tabLayout(this);
    layout->addLayout(row(
        {mutedLabel(tr("A plugin is told only that it was refused. The real reasons are here.")), clear}));
    layout->addWidget(m_table, 1);
    layout->addWidget(m_card);
    m_card->hide();
}

void RefusalsTab::showRefusals(const QList<RefusalEntry>& entries)
{
    m_entries = entries;
    QList<Table::Line> lines;
    for (const RefusalEntry& entry : entries) {
        lines.append({keyOf(entry),
                      {entry.lastTime.toLocalTime().toString("HH:mm:ss"), entry.pluginId,
                       QString::number(entry.status), explain(entry.cause).cause.translated(),
                       QString::number(entry.count)}});
    }
    m_table->setLines(lines);
}

void RefusalsTab::explainSelected()
{
    m_card->setVisible(!m_entries.isEmpty());
    if (m_entries.isEmpty())
        return;
    const auto selected = std::ranges::find(std::as_const(m_entries), m_table->selectedKey(), keyOf);
    const RefusalEntry& entry = selected == m_entries.cend() ? m_entries.constFirst() : *selected;
    const Explanation why = explain(entry.cause);
    m_request->setText(entry.request);
    m_cause->setText(why.cause.translated());
    m_remedy->setText(why.remedy.translated());
}

} // namespace qd
