#include "ui/connections/SourcesTab.h"

#include "ui/connections/SourceForm.h"
#include "ui/theme/Table.h"

#include <QStackedWidget>

namespace qd {
namespace {

const QString newSourceKey = "~new";

} // namespace

SourcesTab::SourcesTab(Workspace& workspace)
    : m_workspace(workspace)
    , m_list(new Table(tr("Data sources"), {tr("Name")}, 0, tr("None yet")))
    , m_remove(iconButton(tr("Remove the source"), "delete"))
    , m_forms(new QStackedWidget)
    , m_question(new Banner)
{
    QPushButton* addButton = textButton(tr("Add a source"), "plus");
    connect(addButton, &QPushButton::clicked, this, &SourcesTab::add);
    connect(m_remove, &QToolButton::clicked, this, &SourcesTab::remove);
    connect(m_list, &Table::selectionUpdated, this, &SourcesTab::showSelected);
    connect(&workspace, &Workspace::providersChanged, this, &SourcesTab::refresh);

    QLabel* explanation = mutedLabel(
        tr("A data source reads JSON from the web, such as the weather, a viewer count or the state of "
           "a build. Add one, and then choose it for a key under Look."));
    explanation->setAlignment(Qt::AlignTop);
    m_forms->addWidget(explanation);
    m_list->setHeaderHidden(true);
    m_list->setMinimumWidth(0);
    auto* side = new QWidget;
    side->setFixedWidth(220);
    QVBoxLayout* list = column(side, 0, 8);
    list->addLayout(row({addButton, m_remove}, 4));
    list->addWidget(m_list, 1);
    QVBoxLayout* layout = tabLayout(this);
    layout->addWidget(m_question);
    layout->addLayout(row({side, m_forms}, 20), 1);
    showSelected();
    refresh();
}

void SourcesTab::refresh()
{
    m_workspace.ask(&Workbench::listSources).then(this, std::bind_front(&SourcesTab::showSources, this));
}

void SourcesTab::showSources(const QList<Source>& sources)
{
    std::map<QString, Entry> earlier = std::exchange(m_entries, {});
    for (const Source& source : sources) {
        Entry& entry = m_entries[source.id] = std::exchange(earlier[source.id], {});
        if (entry.form && entry.saved != source && !entry.form->hasChanges())
            std::exchange(entry.form, nullptr)->deleteLater();
        entry.saved = source;
    }
    for (const auto& [key, entry] : earlier) {
        if (entry.form && (entry.form->hasChanges() || key == newSourceKey)) {
            m_entries[key] = {std::nullopt, entry.form};
        } else if (entry.form) {
            entry.form->deleteLater();
        }
    }
    showList();
}

void SourcesTab::showList()
{
    QList<Table::Line> lines;
    for (const auto& [key, entry] : m_entries) {
        const bool isUnsaved = entry.form && entry.form->hasChanges();
        lines.append({key,
                      {entry.saved ? entry.saved->name : tr("New source")},
                      theme::icon(isUnsaved ? "pencil" : "cloud-download")});
    }
    m_list->setLines(lines);
    if (m_list->selectedKey().isEmpty())
        m_list->select(m_list->firstKey());
}

void SourcesTab::showSelected()
{
    const auto selected = m_entries.find(m_list->selectedKey());
    m_remove->setEnabled(selected != m_entries.end());
    m_question->hide();
    if (selected == m_entries.end())
        return m_forms->setCurrentIndex(0);
    Entry& entry = selected->second;
    if (!entry.form) {
        SourceForm* form = entry.form = new SourceForm(m_workspace, entry.saved.value_or(Source()));
        m_forms->addWidget(form);
        connect(form, &SourceForm::changed, this, &SourcesTab::showList, Qt::QueuedConnection);
        connect(form, &SourceForm::saved, this, [this, form](const Source& source) {
            std::erase_if(m_entries, [form](const auto& each) { return each.second.form == form; });
            m_entries[source.id] = {source, form};
            showList();
            m_list->select(source.id);
        });
    }
    m_forms->setCurrentWidget(entry.form);
}

void SourcesTab::add()
{
    m_entries.try_emplace(newSourceKey);
    showList();
    m_list->select(newSourceKey);
    focusFirstField(*m_forms->currentWidget());
}

void SourcesTab::remove()
{
    const QString key = m_list->selectedKey();
    const std::optional<Source> saved = m_entries.at(key).saved;
    const auto discard = [this, key] {
        if (const auto entry = m_entries.extract(key); entry && entry.mapped().form)
            entry.mapped().form->deleteLater();
        showList();
    };
    if (!saved)
        return discard();
    const auto confirm = [this, key, discard] {
        m_workspace.ask(&Workbench::removeSource, key).then(this, discard);
    };
    m_question->say(Tone::Warning,
                    tr("Remove %1 and its secrets? This cannot be undone.").arg(inQuotes(saved->name)),
                    {{tr("Remove it"), confirm}, {tr("Keep it"), [this] { m_question->hide(); }}});
}

} // namespace qd
