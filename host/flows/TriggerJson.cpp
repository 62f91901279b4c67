#include "host/flows/TriggerJson.h"

namespace qd {
namespace {

OnEvent readEvent(const Field& json)
{
    OnEvent trigger{json["plugin"].filledText(), json["event"].filledText(), {}};
    for (const auto& [name, value] : json["filter"].members())
        trigger.filter.emplace(name, value.text());
    return trigger;
}

OnVariables readNames(const Field& names)
{
    constexpr qsizetype maxNames = 256;
    OnVariables trigger;
    for (const Field& name : names.items())
        trigger.names << name.filledText();
    if (trigger.names.isEmpty() || trigger.names.size() > maxNames)
        names.reject(Text::tr("Name from 1 to %1 variables.").arg(maxNames));
    return trigger;
}

std::bitset<7> readDays(const Field& list)
{
    static const QStringList names{"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
    std::bitset<7> days;
    for (const Field& day : list.items()) {
        const qsizetype index = names.indexOf(day.text().toLower());
        if (index < 0) {
            day.reject(withNearest(Text::tr("%1 is not a day.").arg(inQuotes(day.text())), day.text().left(3),
                                   names));
        }
        days.set(index);
    }
    return days.none() ? ~days : days;
}

Trigger readSchedule(const Field& json)
{
    json.allowOnly({"on", "everySeconds", "at", "days"});
    if (static_cast<bool>(json["everySeconds"]) == static_cast<bool>(json["at"]))
        json.reject(Text::tr("A schedule has either everySeconds or at."));
    if (json["everySeconds"]) {
        if (!json["days"].items().empty())
            json["days"].reject(Text::tr("Days go with at, not with everySeconds."));
        constexpr qint64 shortest = 5;
        constexpr qint64 year = 366 * 24 * 3600;
        return OnInterval{std::chrono::seconds(json["everySeconds"].integer(shortest, year))};
    }
    const QTime time = QTime::fromString(json["at"].text(), u"H:mm");
    if (!time.isValid()) {
        json["at"].reject(
            Text::tr("%1 is not a time. Write it like \"18:30\".").arg(inQuotes(json["at"].text())));
    }
    return OnTimeOfDay{time, readDays(json["days"])};
}

} // namespace

Gesture readGesture(const Field& name)
{
    return static_cast<Gesture>(name.choice(gestureNames));
}

Trigger readWidgetTrigger(const Field& json)
{
    json.allowOnly({"gesture", "event", "value"});
    if (std::ranges::count_if(json.object(), [](const Json& member) { return !member.is_null(); }) != 1)
        json.reject(Text::tr("A trigger has exactly one of gesture, event and value."));
    if (json["gesture"])
        return readGesture(json["gesture"]);
    if (json["value"]) {
        json["value"].allowOnly({});
        return OnSlide{};
    }
    json["event"].allowOnly({"plugin", "event", "filter"});
    return readEvent(json["event"]);
}

Trigger readAutomationTrigger(const Field& json)
{
    constexpr std::array<std::string_view, 5> kinds{"widget", "variables", "pluginEvent", "schedule",
                                                    "manual"};
    const std::string_view kind = kinds.at(json["on"].choice(kinds));
    if (kind == "widget") {
        json.allowOnly({"on", "widgetId"});
        return OnWidget{json["widgetId"].filledText()};
    }
    if (kind == "variables") {
        json.allowOnly({"on", "names"});
        return readNames(json["names"]);
    }
    if (kind == "pluginEvent") {
        json.allowOnly({"on", "plugin", "event", "filter"});
        return readEvent(json);
    }
    if (kind == "schedule")
        return readSchedule(json);
    json.allowOnly({"on"});
    return OnRequest{};
}

} // namespace qd
