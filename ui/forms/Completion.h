#pragma once

#include "ui/forms/TextField.h"

namespace qd {

constexpr qsizetype maxSuggestions = 200;

/// The variables or functions that could stand at the cursor. Nothing where no name belongs.
std::optional<Suggestions> completionsAt(const QString& text, int cursor, const TextField::Options& options,
                                         const Workspace& workspace);
/// What it gives with the variables as they are, or why it gives nothing. Nothing at all for plain text.
std::optional<Result<QString>> liveResultOf(const QString& text, Syntax syntax, const Scope& variables);
/// As an expression must spell it to be read as one name.
QString spelledAsName(const QString& name);

} // namespace qd
