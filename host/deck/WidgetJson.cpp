#include "host/deck/WidgetJson.h"

#include "host/catalogue/SourceUse.h"
#include "host/deck/Members.h"
#include "host/deck/StatesJson.h"
#include "host/flows/BlockJson.h"
#include "host/flows/TriggerJson.h"

namespace qd {
namespace {

constexpr qint64 maxWidgetBytes = 256 * 1024;

std::optional<Template> readTemplate(const Field& field)
{
    const QString source = field.textOr();
    if (QStringView(source).trimmed().isEmpty())
        return std::nullopt;
    return field.accept(Template::parse(source));
}

void readProps(const Field& props, Widget& widget)
{
    props.allowOnly(
        {"label", "icon", "bgColor", "fgColor", "labelTemplate", "iconTemplate", "hideDot", "noAutoLight"});
    widget.look = readLook(props);
    widget.labelTemplate = readTemplate(props["labelTemplate"]);
    widget.iconTemplate = readTemplate(props["iconTemplate"]);
    widget.hidesDot = props["hideDot"].booleanOr(false);
    widget.optsOutOfLight = props["noAutoLight"].booleanOr(false);
}

QRect readCells(const Field& json, int maxSpan)
{
    constexpr int farOutside = 9999;
    return {json["col"].smallIntegerOr(0, 0, farOutside), json["row"].smallIntegerOr(0, 0, farOutside),
            json["w"].smallInteger(1, maxSpan), json["h"].smallInteger(1, maxSpan)};
}

Slider readSlider(const Field& json, QSize span)
{
    json.allowOnly({"min", "max", "step", "variable", "throttleMs", "orientation"});
    Slider slider{.step = json["step"].numberOr(0), .variable = json["variable"].textOr().trimmed()};
    if (json["min"].numberOr(0) != 0 || json["max"].numberOr(0) != 0) {
        slider.min = json["min"].numberOr(0);
        slider.max = json["max"].numberOr(0);
    }
    if (slider.min >= slider.max || !std::isfinite(slider.max - slider.min))
        json["max"].reject(Text::tr("A slider's max must be above its min."));
    if (slider.step < 0 || slider.step > slider.max - slider.min)
        json["step"].reject(Text::tr("A slider's step must be from 0 to the size of its range."));
    if (const Duration throttle(json["throttleMs"] ? json["throttleMs"].integer(0) : 0); throttle > 0ms)
        slider.throttle = std::min<Duration>(throttle, 5s);

    constexpr std::array<std::string_view, 3> orientations{
        "SLIDER_ORIENTATION_AUTO", "SLIDER_ORIENTATION_HORIZONTAL", "SLIDER_ORIENTATION_VERTICAL"};
    const std::size_t orientation = json["orientation"] ? json["orientation"].choice(orientations) : 0;
    slider.isVertical = orientation == 0 ? span.height() > span.width() : orientation == 2;
    return slider;
}

QStringList topicsOf(const Widget& widget)
{
    QStringList topics;
    for (const Flow& flow : widget.flows) {
        if (const auto* on = std::get_if<OnEvent>(&flow.trigger))
            topics << listeningTopic(on->provider, on->event);
        for (const QString& name : namesReadBy(flow.blocks)) {
            if (!name.startsWith(inputPrefix))
                topics << readingTopic(name);
        }
    }
    topics.removeDuplicates();
    return topics;
}

void readFlow(const Field& json, Widget& widget)
{
    json.allowOnly({"trigger", "blocks", "name"}, {"zone"});
    json["name"].textOr();

    Trigger trigger = readWidgetTrigger(json["trigger"]);
    if (std::holds_alternative<OnSlide>(trigger) && !widget.slider)
        json["trigger"].reject(Text::tr("Only a widget of the type WIDGET_TYPE_SLIDER has a value."));
    if (!std::holds_alternative<OnEvent>(trigger) && widget.flowFor(trigger))
        json["trigger"].reject(Text::tr("The widget already has a flow for this; put all the blocks in it."));
    int blocksLeft = maxBlocks;
    widget.flows.push_back({std::move(trigger), readBlocks(json["blocks"], blocksLeft, widget.sourcePrefix)});
}

/// Each `this.` stands for the whole prefix, in every list of the names that the key reads.
void checkUsesOfSource(const Field& json, QByteArrayView text)
{
    constexpr qsizetype maxCharacters = 1'000'000;
    const QString prefix = readSourcePrefix(json["sources"]);
    if (!prefix.isEmpty() && text.count(thisPrefix.data()) * prefix.size() > maxCharacters) {
        json["sources"].reject(
            Text::tr("These arguments may have %1 characters, counted once for each use of \"this.\".")
                .arg(maxCharacters));
    }
}

quint8 schemaNeededBy(const Field& json, const Widget& widget)
{
    const auto hasWhen = [](const States::Test& test) { return test.when.has_value(); };
    if (widget.states && std::ranges::any_of(widget.states->tests, hasWhen))
        return 6;
    const bool hasRules = !json["states"]["rules"].items().empty();
    return json["states"]["gesture"] || hasRules || widget.hidesDot || widget.optsOutOfLight ? 5 : 4;
}

} // namespace

QString readSourcePrefix(const Field& list)
{
    constexpr qsizetype maxLength = 8000;
    const std::vector<Field> sources = list.items();
    if (sources.empty())
        return {};
    if (sources.size() > 1)
        sources[1].reject(Text::tr("A key has one source. Read others as src.<source>.<field>."));
    sources[0].allowOnly({"source", "args"});
    SourceUse use{readId(sources[0]["source"])};
    for (const auto& [name, value] : sources[0]["args"].members()) {
        if (!value.textOr().isEmpty())
            use.arguments[name] = value.text();
    }
    QString prefix = use.prefix();
    if (prefix.size() > maxLength)
        sources[0]["args"].reject(Text::tr("These may have %1 characters, once encoded.").arg(maxLength));
    return prefix;
}

Result<WidgetPtr> readWidget(const Json& json)
{
    return readJson<WidgetPtr>(json, [&](const Field& field) { return readWidget(field, json.dump()); });
}

WidgetPtr readWidget(const Field& json, JsonText text)
{
    if (std::ssize(text) > maxWidgetBytes)
        json.reject(Text::tr("A widget's JSON may have %1 bytes.").arg(maxWidgetBytes));
    checkUsesOfSource(json, text);
    return readSavedWidget(json, std::move(text));
}

WidgetPtr readSavedWidget(const Field& json, JsonText text)
{
    std::unique_ptr<Widget> widget = readMembersOfWidget(json);
    text.shrink_to_fit();
    SavedWidget saved{widget->id, std::move(text), topicsOf(*widget), schemaNeededBy(json, *widget)};
    return WidgetPtr(std::move(saved), std::move(widget));
}

std::unique_ptr<Widget> readMembersOfWidget(const Field& json)
{
    json.allowOnly({"id", "type", "col", "row", "w", "h", "props", "flows", "states", "slider", "sources"},
                   {"face", "portrait"});
    constexpr std::array<std::string_view, 3> types{"WIDGET_TYPE_UNSPECIFIED", buttonTypeName,
                                                    sliderTypeName};
    const std::string_view type = types.at(json["type"] ? json["type"].choice(types) : 0);

    auto widget = std::make_unique<Widget>();
    widget->id = readId(json["id"]);
    widget->cells = readCells(json, type == buttonTypeName ? maxButtonSpan : maxSliderSpan);
    readProps(json["props"], *widget);
    widget->sourcePrefix = readSourcePrefix(json["sources"]);
    // A key that was once a slider may keep its range, which must then still be readable.
    if (Slider slider = readSlider(json["slider"], widget->cells.size()); type == sliderTypeName)
        widget->slider = std::make_unique<Slider>(std::move(slider));
    for (const Field& flow : json["flows"].items())
        readFlow(flow, *widget);
    if (json["states"])
        widget->states = std::make_unique<States>(readStates(json["states"], widget->flows));
    return widget;
}

} // namespace qd
