#include "host/deck/WidgetJson.h"

namespace qd {
namespace {

constexpr int maxButtonSpan = 4;
constexpr qsizetype maxIdLength = 128;
constexpr qsizetype maxBlocksInFlow = 512;

[[noreturn]] void rejectUnsupported(const Field& field, const QString& what)
{
    field.reject(Text::tr("This version of Quarterdeck does not support %1.").arg(inQuotes(what)));
}

/// Names a part of the deck format that we cannot run, where "unknown member" would mislead.
void refuseUnsupported(const Field& object, Field::Names names)
{
    for (const std::string_view name : names) {
        const Field member = object[name];
        if (member && !isBlank(member.json()) && !(member.json().is_array() && member.json().empty()))
            rejectUnsupported(member, QString::fromUtf8(name));
    }
}

/// Qt and SQLite drop or replace some invisible characters, and an id must read back as it was written.
QString readId(const Field& field)
{
    QString id = field.filledText();
    const auto isInvisible = [](char32_t character) {
        const QChar::Category category = QChar::category(character);
        return category == QChar::Other_Control || category == QChar::Other_Format ||
               QChar::isNonCharacter(character);
    };
    const bool isIntact = id.toStdString() == field.json().get_ref<const std::string&>();
    if (id.size() > maxIdLength || !isIntact || std::ranges::any_of(id.toUcs4(), isInvisible))
        field.reject(Text::tr("An id has up to %1 characters, none of them invisible.").arg(maxIdLength));
    return id;
}

QColor readColour(const Field& field)
{
    QString name = field.textOr();
    if (name.isEmpty())
        return {};
    constexpr qsizetype lengthWithAlpha = 9;
    if (name.startsWith('#') && name.size() == lengthWithAlpha) // The web puts alpha last, Qt first.
        name = '#' + name.right(2) + name.mid(1, 6);
    const QColor colour = QColor::fromString(name);
    if (!colour.isValid())
        field.reject(Text::tr("%1 is not a colour. Write it like \"#1e40af\".").arg(inQuotes(field.text())));
    return colour;
}

Look readLook(const Field& props)
{
    props.allowOnly(
        {"label", "icon", "bgColor", "fgColor", "labelTemplate", "iconTemplate", "hideDot", "noAutoLight"});
    refuseUnsupported(props, {"labelTemplate", "iconTemplate"});
    props["hideDot"].booleanOr(false);
    props["noAutoLight"].booleanOr(false);
    return {props["label"].textOr(), props["icon"].textOr(), readColour(props["bgColor"]),
            readColour(props["fgColor"])};
}

Value readValue(const Field& value)
{
    if (!value.json().is_object() || value.json().size() != 1) {
        value.reject(
            Text::tr("A value is an object with one member, like {\"text\": \"Live\"} or {\"number\": 50}."));
    }
    value.allowOnly({"text", "number", "bool", "variable", "input"});
    refuseUnsupported(value, {"variable", "input"});
    if (const Field flag = value["bool"])
        return flag.boolean();
    if (const Field number = value["number"]) {
        if (!number.json().is_number())
            number.reject(Text::tr("This must be a number."));
        return number.json().get<double>();
    }
    const QString text = value["text"].text();
    // Stored as plain text, it would change its meaning, unapproved, in a version with templates.
    if (text.contains("{{"))
        rejectUnsupported(value["text"], "{{templates}}");
    // A program would get only the part before it, which is not what a person approved.
    if (text.contains(QChar::Null))
        value["text"].reject(Text::tr("Text must not hold a NUL character."));
    return text;
}

ActionStep readStep(const Field& block)
{
    constexpr std::array<std::string_view, 5> kinds{"doAction", "if", "repeat", "wait", "setVariable"};
    if (block["block"].choice(kinds) != 0)
        rejectUnsupported(block["block"], block["block"].text());
    block.allowOnly({"block", "plugin", "action", "args"});
    ActionStep step{block["plugin"].filledText(), block["action"].filledText(), {}};
    for (const auto& [name, value] : block["args"].members())
        step.arguments.emplace(name, readValue(value));
    return step;
}

Flow readFlow(const Field& json)
{
    json.allowOnly({"trigger", "blocks", "name", "zone"});
    refuseUnsupported(json, {"zone"});
    json["name"].textOr();

    const Field trigger = json["trigger"];
    trigger.allowOnly({"gesture", "event", "value"});
    refuseUnsupported(trigger, {"event", "value"});
    Flow flow{readGesture(trigger["gesture"]), {}};
    if (flow.gesture != Gesture::ShortPress)
        rejectUnsupported(trigger["gesture"], trigger["gesture"].text());

    const auto blocks = json["blocks"].items();
    if (std::ssize(blocks) > maxBlocksInFlow)
        json["blocks"].reject(Text::tr("A flow may have %1 blocks.").arg(maxBlocksInFlow));
    std::ranges::transform(blocks, std::back_inserter(flow.steps), readStep);
    return flow;
}

QRect readCells(const Field& json)
{
    const auto place = [&](const char* name) { return json[name] ? json[name].smallInteger(0, 9999) : 0; };
    return {place("col"), place("row"), json["w"].smallInteger(1, maxButtonSpan),
            json["h"].smallInteger(1, maxButtonSpan)};
}

} // namespace

Gesture readGesture(const Field& name)
{
    return static_cast<Gesture>(name.choice(gestureNames));
}

Result<WidgetPtr> readWidget(const Json& json)
{
    return readWidget(json, json.dump());
}

Result<WidgetPtr> readWidget(const Json& json, JsonText text)
{
    return readJson<WidgetPtr>(json, [&](const Field& field) {
        auto widget = std::make_shared<Widget>();
        widget->stored = std::move(text);
        widget->stored.shrink_to_fit();

        field.allowOnly({"id", "type", "col", "row", "w", "h", "props", "flows", "states", "slider", "face",
                         "sources", "portrait"});
        constexpr std::array<std::string_view, 3> types{"WIDGET_TYPE_SLIDER", buttonTypeName,
                                                        "WIDGET_TYPE_UNSPECIFIED"};
        if (field["type"] && field["type"].choice(types) == 0)
            rejectUnsupported(field["type"], field["type"].text());
        refuseUnsupported(field, {"states", "slider", "face", "sources", "portrait"});

        widget->id = readId(field["id"]);
        widget->cells = readCells(field);
        widget->look = readLook(field["props"]);
        for (const Field& flowJson : field["flows"].items()) {
            Flow flow = readFlow(flowJson);
            if (widget->flowFor(flow.gesture)) {
                flowJson["trigger"].reject(
                    Text::tr("A key has one flow for each gesture; put all the blocks in it."));
            }
            widget->flows.push_back(std::move(flow));
        }
        return widget;
    });
}

} // namespace qd
