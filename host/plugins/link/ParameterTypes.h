#pragma once

#include "host/catalogue/Action.h"
#include "host/catalogue/KeysSource.h"

namespace qd {

/// Gives an argument what follows from its parameter's `type`: its kind, how it is entered and checked, and
/// the form in which it is sent. An unknown type is text. Runs inside `readJson`.
void applyParameterType(ArgumentSpec& argument, const Field& parameter);

} // namespace qd
