#include "host/catalogue/SourceUse.h"
#include "ui/forms/Completion.h"
#include "ui/inspector/Sections.h"

#include <QCoreApplication>

namespace qd {
namespace {

class SourceFields {
    Q_DECLARE_TR_FUNCTIONS(qd::SourceFields)

public:
    static void add(QVBoxLayout& layout, Draft& draft)
    {
        const Place use("/sources/0");
        const Workspace& workspace = draft.workspace();
        const QString id = draft.textAt(use / "source");
        const SourceSpec* source = workspace.source(id);
        QList<ChoiceBox::Entry> entries{{tr("None"), ""}};
        for (const SourceSpec& each : workspace.sources())
            entries.append({revealHidden(each.name), each.id});
        if (!source && !id.isEmpty())
            entries.append({revealHidden(id), id});
        if (entries.size() == 1)
            return;

        const Fields fields(draft);
        layout.addLayout(labelledRow(
            {fields.choice(tr("Data source"), use / "source", entries, id,
                           [&draft](const Json& chosen) { choose(draft, chosen.get<QString>()); })}));
        QList<ArgumentSpec> arguments = source ? source->arguments : QList<ArgumentSpec>();
        arguments.removeIf(
            [](const ArgumentSpec& argument) { return argument.kind == ArgumentKind::Secret; });
        // One that the source no longer takes can still be cleared.
        for (const auto& given : draft.at(use / "args").items()) {
            if (const QString name = QString::fromStdString(given.key()); !argumentNamed(arguments, name))
                arguments.append({name});
        }
        for (const ArgumentSpec& argument : std::as_const(arguments)) {
            layout.addLayout(labelledRow(
                {fields.text(revealHidden(argument.name), use / "args" / argument.name.toStdString(),
                             {textOfJson(argument.defaultValue)})}));
        }
    }

private:
    /// A key with no live label of its own shows the source's first field.
    static void choose(Draft& draft, const QString& id)
    {
        const auto labelFor = [&draft](const QString& sourceId) {
            const SourceSpec* source = draft.workspace().source(sourceId);
            return source ? "{{" + spelledAsName(thisPrefix + source->fields.first()) + "}}" : QString();
        };
        const QString label = draft.textAt(Place("/props/labelTemplate"));
        const bool isOwnLabel =
            !label.isEmpty() && label != labelFor(draft.textAt(Place("/sources/0/source")));
        draft.reshape(
            [&](Json& key) {
                key["sources"] = id.isEmpty() ? Json() : Json::array({{{"source", id}}});
                if (!isOwnLabel)
                    key["props"]["labelTemplate"] = labelFor(id);
                key["props"] = withoutBlanks(key["props"]);
                key = withoutBlanks(key);
            },
            Place("/sources/0/source"));
    }
};

} // namespace

void addSourceFields(QVBoxLayout& layout, Draft& draft)
{
    SourceFields::add(layout, draft);
}

} // namespace qd
