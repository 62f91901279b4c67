#pragma once

#include "ui/forms/Form.h"

namespace qd {

// An event is the members plugin, event and filter, in a key's trigger and in an automation's alike.

/// The first that any provider declares.
Json newEvent(const Workspace& workspace);
/// Which event, and the values that its fields must have.
void addEventFields(QVBoxLayout& layout, const Fields& fields, const Place& event);
/// What a run that it starts can read as `input.<name>`.
QStringList inputsOfEvent(const Draft& draft, const Place& event);

} // namespace qd
