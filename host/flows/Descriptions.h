#pragma once

#include "host/flows/Flow.h"

namespace qd {

// Parts of a flow in words, for prompts and the run log. They hold outside text, and cut none of it.
// What they write can be read in only one way.

/// Such as "Every 60 s".
Text describe(const Trigger& trigger);
/// Such as `key "Mute"`.
Text describe(const Owner& owner);
/// Such as `vars.laps < 8`.
QString describe(const Condition& condition);
/// Such as `timer start(minutes = 5, name = "tea")`.
QString describe(const DoAction& call);
/// The same for a person, such as `Start a timer (Minutes: 5, Timer: "tea")`.
QString describe(const DoAction& call, const Text& actionName, const QList<ArgumentSpec>& declared);
/// Text in quotes, or else a bare number or name.
QString describe(const Operand& operand);
QString describe(const Value& value);
/// In backticks unless it is plain, so that no name can pass for the words around it.
QString describeName(const QString& name);
/// Such as "1 h 30 min".
Text describe(Duration duration);

} // namespace qd
