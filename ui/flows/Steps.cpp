#include "ui/flows/Steps.h"

#include "host/deck/WidgetJson.h"
#include "host/editing/Edits.h"
#include "host/editing/FormParts.h"
#include "ui/forms/ColourPicker.h"

namespace qd {
namespace {

/// In the order of the library, ahead of any plugin.
const QList<std::pair<QString, QString>> providerColours{{"core", swatch::blue},
                                                         {"launcher", swatch::violet},
                                                         {"media", swatch::pink},
                                                         {"system", swatch::blue},
                                                         {"obs", swatch::red},
                                                         {"http", swatch::violet},
                                                         {"src", swatch::teal},
                                                         {"timer", swatch::orange},
                                                         {"vars", swatch::teal},
                                                         {"deck", swatch::slate},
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

/// So that a new counter or timer is not by chance another key's.
QString unusedVariant(const QString& name, const Deck& deck)
{
    const auto isUsed = [&](const QString& each) {
        const std::string ending = each.toStdString() + '"';
        const auto mentions = [&](const WidgetPtr& widget) {
            return widget.stored().find(ending) != JsonText::npos;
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
    // A counter, a timer or a page can be guessed. A scene or a device is the person's to pick.
    const bool hasOwnNames = action.assign || block["plugin"] == "timer" || block["plugin"] == "deck";
    for (const ArgumentSpec& argument : action.arguments) {
        const bool mayGuess = action.effect == Effect::Harmless ||
                              (!isPowerful(action.effect) && argument.choices.contains(argument.example));
        if (!mayGuess || !argument.isRequired || (argument.hasLiveChoices && !hasOwnNames))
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

/// Only what differs from a usual slider.
Json sliderFor(const ActionSpec& action)
{
    const ArgumentSpec& driven = *action.argument(action.sliderArgument);
    const Slider usual;
    const auto [min, max] = driven.range.value_or(std::pair(usual.min, usual.max));
    Json slider = Json::object();
    constexpr double widestRange = 1e9;
    if (min >= max || max - min > widestRange)
        return slider;
    if (min != usual.min || max != usual.max)
        slider.update({{"min", toJson(min)}, {"max", toJson(max)}});
    if (driven.step > 0 && driven.step <= max - min)
        slider["step"] = toJson(driven.step);
    return slider;
}

} // namespace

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

StepKind kindOfAction(const ProviderInfo& provider, const ActionSpec& action)
{
    return {provider.id + ' ' + action.id,
            revealHidden(action.name.isEmpty() ? action.id : action.name.translated()),
            action.description.translated(),
            revealHidden(provider.name.translated()),
            action.icon == "puzzle" && !provider.picture.isEmpty() ? provider.picture : action.icon,
            colourOf(provider.id),
            {{"block", "doAction"}, {"plugin", provider.id}, {"action", action.id}},
            &action};
}

QIcon iconOf(const StepKind& kind, const Pictures& pictures)
{
    return Pictures::isPicture(kind.icon) ? QIcon(pictures.pathOf(kind.icon))
                                          : theme::tile(kind.icon, QColor(kind.colour));
}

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
            if (action.isListed)
                kinds << kindOfAction(*provider, action);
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

QList<SearchList::Entry> entriesFor(const QList<StepKind>& kinds, const Pictures& pictures)
{
    QList<SearchList::Entry> entries;
    for (const StepKind& kind : kinds) {
        const QString example =
            kind.action && kind.action->assign ? kind.action->arguments.first().example : QString();
        entries.append({kind.key, kind.title, iconOf(kind, pictures),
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
    if (!kind.action ||
        !(kind.action->active || kind.action->reportsOnKeys || Pictures::isPicture(kind.icon)))
        key["props"]["bgColor"] = kind.colour;
    if (const Json range = isSlider ? sliderFor(*kind.action) : Json(); !range.empty())
        key["slider"] = range;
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

} // namespace qd
