#pragma once

#include "host/base/Json.h"

namespace qd::test {

// The JSON of a deck's parts, in few words.

/// Text, a number or a bool as a value object. An object is taken to be one already.
Json valueOf(const Json& scalar);
inline Json fromVariable(const char* name)
{
    return {{"variable", name}};
}
inline Json fromInput(const char* name)
{
    return {{"input", name}};
}

Json comparing(const Json& left, const char* op, const Json& right);

/// The arguments are taken as they are.
Json actionBlock(const QString& plugin, const QString& action, const Json& arguments = Json::object());
/// Such as `doing("vars.add", {{"name", "laps"}})`.
Json doing(const QString& pluginAndAction, const Json& scalars = Json::object());
Json counting(const char* name);
Json setting(const char* name, const Json& value);
Json waiting(const Json& milliseconds);
Json repeating(const Json& times, const QList<Json>& body);
Json onlyIf(const Json& condition, const QList<Json>& then, const QList<Json>& otherwise = {});
Json launching(const Json& program, const Json& arguments = "");

/// `gesture` is such as "LONG_PRESS".
Json onGesture(const char* gesture, const QList<Json>& blocks);
Json onEvent(const char* plugin, const char* event, const Json& filter, const QList<Json>& blocks);
Json onSlide(const QList<Json>& blocks);

Json keyWith(const QList<Json>& flows, const QString& label = "Key");
/// A key that runs these blocks on a press.
Json keyRunning(const QList<Json>& blocks, const QString& label = "Key");
/// A key that only shows this template.
Json keyShowing(const QString& labelTemplate);
/// Adds to `vars.n`, and shows it.
Json keyThatCounts();
/// Sets `vars.held` for as long as it is down.
Json keyThatHolds();
Json launchKey(const QString& program, const QString& arguments = {});
Json sliderWith(const Json& range, const QList<Json>& flows);

Json every(int seconds);
Json whenChanged(const QStringList& names);
inline const Json onRequest{{"on", "manual"}};
Json automation(const char* id, const Json& trigger, const QList<Json>& body);
/// The arguments of `put_automations`, but for the revision.
Json documentOf(const QList<Json>& automations);

/// A JSON Merge Patch applied to a copy.
Json merged(Json json, const Json& changes);
Json operation(const char* op, const QString& path, const Json& value = {});

} // namespace qd::test
