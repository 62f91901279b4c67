#include "ui/flows/EventForm.h"

namespace qd {
namespace {

QList<ChoiceBox::Entry> eventEntries(const Workspace& workspace)
{
    QList<ChoiceBox::Entry> entries;
    for (const ProviderInfo& provider : workspace.providers()) {
        for (const EventSpec& event : provider.events) {
            entries.append({provider.name.translated() + ": " +
                                (event.description.isEmpty() ? event.id : event.description.translated()),
                            {{"plugin", provider.id}, {"event", event.id}}});
        }
    }
    return entries;
}

/// Null for one that is not known.
const EventSpec* eventAt(const Draft& draft, const Place& event)
{
    for (const ProviderInfo& provider : draft.workspace().providers()) {
        for (const EventSpec& spec : provider.events) {
            if (provider.id == draft.textAt(event / "plugin") && spec.id == draft.textAt(event / "event"))
                return &spec;
        }
    }
    return nullptr;
}

} // namespace

Json newEvent(const Workspace& workspace)
{
    // OBS's come early in the list, but most people have no OBS.
    QList<ChoiceBox::Entry> entries = eventEntries(workspace);
    entries.removeIf([](const ChoiceBox::Entry& entry) { return entry.value["plugin"] == "obs"; });
    return entries.value(0).value;
}

void addEventFields(QVBoxLayout& layout, const Fields& fields, const Place& event)
{
    Draft& draft = fields.draft();
    const Json current{{"plugin", draft.at(event / "plugin")}, {"event", draft.at(event / "event")}};
    QList<ChoiceBox::Entry> entries = eventEntries(fields.workspace());
    if (std::ranges::find(std::as_const(entries), current, &ChoiceBox::Entry::value) == entries.cend())
        entries.append({draft.textAt(event / "plugin") + ": " + draft.textAt(event / "event"), current});
    layout.addWidget(fields.choice(Text::tr("Event").translated(), event / "event", entries, current,
                                   [&draft, event](const Json& chosen) {
                                       draft.reshape([&](Json& json) {
                                           json[event].update(chosen);
                                           json[event].erase("filter");
                                       });
                                   }));

    const EventSpec* spec = eventAt(draft, event);
    QStringList names = inputsOfEvent(draft, event);
    for (const auto& filter : draft.at(event / "filter").items())
        names << QString::fromStdString(filter.key());
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        const ArgumentSpec* filter = spec ? argumentNamed(spec->filters, name) : nullptr;
        const QString label =
            inQuotes(filter && !filter->label.isEmpty() ? filter->label.translated() : name);
        TextField* field =
            fields.text(Text::tr("Only if its %1 is").arg(label).translated(),
                        event / "filter" / name.toStdString(), {Text::tr("Anything").translated()});
        const auto query = [&draft, event, name] {
            const Json& others = draft.at(event / "filter");
            return ChoiceQuery{draft.textAt(event / "event"), name,
                               others.is_object() ? others : Json::object(), true};
        };
        if (filter) {
            ArgumentSpec offered = *filter;
            if (offered.kind == ArgumentKind::Bool)
                offered.choices = QStringList{"true", "false"};
            offerChoicesOf(offered, *field, fields.choiceFetcher(draft.textAt(event / "plugin"), query));
        }
        layout.addLayout(labelledRow({field}));
    }
}

QStringList inputsOfEvent(const Draft& draft, const Place& event)
{
    const EventSpec* spec = eventAt(draft, event);
    return spec ? spec->fields : QStringList();
}

} // namespace qd
