#include "ui/flows/Steps.h"

#include "host/deck/WidgetJson.h"
#include "host/editing/Edits.h"
#include "host/editing/FormParts.h"
#include "host/flows/Descriptions.h"
#include "host/surfaces/KeyViews.h"
#include "ui/forms/ColourPicker.h"

#include <QCoreApplication>

namespace qd {
namespace {

struct Steps {
    Q_DECLARE_TR_FUNCTIONS(qd::Steps)
};

/// In the order of the library, ahead of any plugin.
const QList<std::pair<QString, QString>> providerColours{
    {"core", swatch::blue},          {"launcher", swatch::violet}, {"media", swatch::pink},
    {"timer", swatch::orange},       {"vars", swatch::teal},       {"deck", swatch::slate},
    {"notifications", swatch::amber}};

qsizetype rankOf(const QString& providerId)
{
    return std::ranges::find(providerColours, providerId, &std::pair<QString, QString>::first) -
           providerColours.begin();
}

QString colourOf(const QString& providerId)
{
    return providerColours.value(rankOf(providerId), {{}, swatch::green}).second;
}

QString titleOf(const ActionSpec& action)
{
    return revealHidden(action.name.isEmpty() ? action.id : action.name.translated());
}

/// So that a new counter or timer is not by chance another key's.
QString unusedVariant(const QString& name, const Deck& deck)
{
    const auto isUsed = [&](const QString& each) {
        const std::string ending = each.toStdString() + '"';
        const auto mentions = [&](const WidgetPtr& widget) {
            return widget->stored.find(ending) != JsonText::npos;
        };
        return deck.automations().stored.find(ending) != JsonText::npos ||
               std::ranges::any_of(deck.allPages(), [&](const PagePtr& page) {
                   return std::ranges::any_of(page->widgets, mentions);
               });
    };
    return isUsed(name)
               ? lowestFreeId(name, [&](const QString& each) { return each == name + '1' || isUsed(each); })
               : name;
}

void addExamples(Json& block, const ActionSpec& action, const Workspace& workspace)
{
    for (const ArgumentSpec& argument : action.arguments) {
        if (action.effect != Effect::Harmless || !argument.isRequired)
            continue;
        Json& value = block["args"][argument.name.toStdString()];
        if (argument.kind == ArgumentKind::Number) {
            value["number"] = toJson(numberIn(argument.example));
        } else if (const PageView& view = workspace.view(); block["plugin"] == "deck") {
            value["text"] = view.pages[(view.pageIndex + 1) % view.pages.size()].pageId;
        } else {
            value["text"] = action.assign || action.readout
                                ? unusedVariant(argument.example, workspace.deck())
                                : argument.example;
        }
    }
}

/// In the order of `Block::step`, after its action.
QList<StepKind> logicKinds()
{
    const QString group = Steps::tr("Logic");
    return {
        {"if",
         Steps::tr("If"),
         Steps::tr("Takes steps only when a condition holds."),
         group,
         "source-fork",
         swatch::slate,
         {{"block", "if"}, {"condition", newCondition()}, {"then", Json::array()}}},
        {"repeat",
         Steps::tr("Repeat steps"),
         Steps::tr("Takes steps several times."),
         group,
         "autorenew",
         swatch::slate,
         {{"block", "repeat"}, {"times", {{"number", 2}}}}},
        {"wait",
         Steps::tr("Wait"),
         Steps::tr("Pauses before the next step."),
         group,
         "timer-sand",
         swatch::slate,
         {{"block", "wait"}, {"ms", {{"number", 500}}}}},
        {"setVariable",
         Steps::tr("Remember a value"),
         Steps::tr("Keeps a value exactly as it is in one of your variables."),
         group,
         "pencil",
         swatch::slate,
         {{"block", "setVariable"}, {"name", "vars.value"}, {"value", {{"number", 0}}}}},
    };
}

QString detailOf(const DoAction& call, const ActionSpec* action, const Workspace& workspace)
{
    QStringList values;
    const auto add = [&](const Operand& operand) {
        const QString text = operand.fixed() ? exactText(*operand.fixed()) : describe(operand);
        const Page* page = call.provider == "deck" ? workspace.deck().findPage(text) : nullptr;
        values << (page && !page->name.isEmpty() ? page->name : text);
    };
    for (const ArgumentSpec& argument : action ? action->arguments : QList<ArgumentSpec>()) {
        if (const Operand* given = call.argument(argument.name);
            given && argument.kind != ArgumentKind::Secret)
            add(*given);
    }
    return values.join(" · ");
}

void addLines(const Blocks& blocks, const QString& indent, const Workspace& workspace, QStringList& lines)
{
    for (const Block& block : blocks) {
        const StepWording wording = wordingOf(block, workspace);
        lines << indent + wording.title + (wording.detail.isEmpty() ? QString() : ": " + wording.detail);
        const auto* choice = std::get_if<If>(&block.step);
        for (std::size_t i = 0; const Blocks* list : block.childLists()) {
            if (choice && i > 0 && !list->empty()) {
                lines << indent + (i < choice->branches.size()
                                       ? Steps::tr("Or else if: %1")
                                             .arg(revealHidden(describe(choice->branches[i].condition)))
                                       : Steps::tr("Otherwise"));
            }
            addLines(*list, indent + "    ", workspace, lines);
            ++i;
        }
    }
}

} // namespace

QList<StepKind> stepKinds(const Workspace& workspace)
{
    QList<const ProviderInfo*> providers;
    for (const ProviderInfo& provider : workspace.providers())
        providers << &provider;
    std::stable_sort(providers.begin(), providers.end(),
                     [](const auto* one, const auto* other) { return rankOf(one->id) < rankOf(other->id); });
    QList<StepKind> kinds;
    for (const ProviderInfo* provider : std::as_const(providers)) {
        for (const ActionSpec& action : provider->actions) {
            kinds.append({provider->id + ' ' + action.id,
                          titleOf(action),
                          action.description.translated(),
                          revealHidden(provider->name.translated()),
                          action.icon,
                          colourOf(provider->id),
                          {{"block", "doAction"}, {"plugin", provider->id}, {"action", action.id}},
                          &action});
        }
    }
    return kinds + logicKinds();
}

std::optional<StepKind> stepKind(const Workspace& workspace, const QString& key)
{
    const QList<StepKind> kinds = stepKinds(workspace);
    const auto found = std::ranges::find(kinds, key, &StepKind::key);
    if (found == kinds.end())
        return std::nullopt;
    StepKind kind = *found;
    if (kind.action)
        addExamples(kind.block, *kind.action, workspace);
    return kind;
}

QList<SearchList::Entry> entriesFor(const QList<StepKind>& kinds)
{
    QList<SearchList::Entry> entries;
    for (const StepKind& kind : kinds) {
        const QString example =
            kind.action && kind.action->assign ? kind.action->arguments.first().example : QString();
        entries.append({kind.key, kind.title, theme::tile(kind.icon, QColor(kind.colour)),
                        kind.title + " (" + kind.group + ")\n" + kind.description, kind.key + ' ' + example});
    }
    return entries;
}

Json newKeyFor(const StepKind& kind, const Workspace& workspace)
{
    const bool isSlider = kind.action && !kind.action->sliderArgument.isEmpty();
    Json block = kind.block;
    if (isSlider)
        block["args"][kind.action->sliderArgument.toStdString()] = {{"input", "value"}};
    const Json trigger = isSlider ? Json{{"value", Json::object()}} : Json{{"gesture", gestureNames.front()}};
    Json key{{"id", freshKeyId(workspace.deck())},
             {"type", isSlider ? sliderTypeName : buttonTypeName},
             {"props", {{"label", kind.title}, {"icon", kind.icon}}},
             {"flows", Json::array({{{"trigger", trigger}, {"blocks", Json::array({block})}}})}};
    // One that lights up is plain until it does.
    if (!kind.action || !kind.action->active)
        key["props"]["bgColor"] = kind.colour;
    return readKeyPart(key)
        .map([&](const WidgetPtr& widget) {
            return withPartsFromAction(key, *widget, nullptr, workspace.actionLookup());
        })
        .value_or(key);
}

Json newSlider(const Deck& deck)
{
    const QString variable = "vars." + unusedVariant("level", deck);
    const Json remember{{"block", "setVariable"}, {"name", variable}, {"value", {{"input", "value"}}}};
    return {{"type", sliderTypeName},
            {"props", {{"label", Steps::tr("Slider")}, {"icon", "tune"}}},
            {"slider", {{"step", 1}, {"variable", variable}}},
            {"flows",
             Json::array({{{"trigger", {{"value", Json::object()}}}, {"blocks", Json::array({remember})}}})}};
}

Json newCondition()
{
    return {{"kind", "compare"},
            {"left", {{"variable", "time.hour"}}},
            {"op", "less"},
            {"right", {{"number", 12}}}};
}

StepWording wordingOf(const Block& block, const Workspace& workspace)
{
    constexpr qsizetype longestDetail = 2000;
    if (const auto* call = std::get_if<DoAction>(&block.step)) {
        const ActionSpec* action = workspace.action(call->provider, call->action);
        if (!action) {
            return {theme::tile("puzzle", QColor(swatch::slate)), revealHidden(call->action),
                    revealHidden(describe(*call).left(longestDetail))};
        }
        return {theme::tile(action->icon, QColor(colourOf(call->provider))), titleOf(*action),
                revealHidden(detailOf(*call, action, workspace).left(longestDetail))};
    }
    const StepKind kind = logicKinds().at(static_cast<qsizetype>(block.step.index()) - 1);
    QString detail;
    if (const auto* choice = std::get_if<If>(&block.step)) {
        detail = describe(choice->branches.front().condition);
    } else if (const auto* repeat = std::get_if<Repeat>(&block.step)) {
        detail = describe(repeat->times) + " ×";
    } else if (const auto* set = std::get_if<SetVariable>(&block.step)) {
        detail = set->name + " = " + describe(set->value);
    } else if (const Operand& amount = std::get<Wait>(block.step).milliseconds; amount.fixed()) {
        detail = describe(Duration(static_cast<qint64>(numberIn(*amount.fixed()).value_or(0)))).translated();
    } else {
        detail = describe(amount);
    }
    return {theme::tile(kind.icon, QColor(kind.colour)), kind.title,
            revealHidden(detail.left(longestDetail))};
}

QString wordingOf(const Trigger& trigger, const Workspace& workspace)
{
    if (const auto* event = std::get_if<OnEvent>(&trigger)) {
        for (const ProviderInfo& provider : workspace.providers()) {
            const auto spec = std::ranges::find(provider.events, event->event, &EventSpec::id);
            if (provider.id != event->provider || spec == provider.events.end() ||
                spec->description.isEmpty())
                continue;
            QStringList words{spec->description.translated()};
            for (const auto& filter : event->filter)
                words << '(' + filter.second + ')';
            return words.join(' ');
        }
    }
    const auto* on = std::get_if<OnWidget>(&trigger);
    const Deck::Entry* key = on ? workspace.deck().findWidget(on->widgetId) : nullptr;
    return describe(key ? Trigger(OnWidget{nameOf(*key->widget)}) : trigger).translated();
}

QStringList linesOf(const Flow& flow, const Workspace& workspace)
{
    QStringList lines{revealHidden(wordingOf(flow.trigger, workspace))};
    addLines(flow.blocks, "    ", workspace, lines);
    return lines;
}

QString outcomeInWords(const Ending& ending)
{
    const std::array words{Steps::tr("Done"), Steps::tr("Stopped"), Steps::tr("Hit a limit"),
                           Steps::tr("Failed")};
    return words.at(static_cast<std::size_t>(ending.outcome));
}

QString labelOf(const ArgumentSpec& argument)
{
    return revealHidden(argument.label.isEmpty() ? argument.name : argument.label.translated());
}

QString nameOf(const Widget& widget)
{
    return widget.look.label.isEmpty()
               ? Steps::tr("Key in column %1, row %2").arg(widget.cells.x() + 1).arg(widget.cells.y() + 1)
               : widget.look.label.simplified();
}

} // namespace qd
