#pragma once

#include <QRegularExpression>

#include <functional>

namespace qd {

// For changing the names in a template or an expression, and leaving the rest as it was typed.

using Replacement = std::function<QString(const QString&)>;

QString withEachMatch(const QString& text, const QRegularExpression& pattern, const Replacement& replacement);
/// Replaces what is between the braces of each of a template's holes.
QString withEachHole(const QString& source, const Replacement& replacement);
/// Replaces an expression's quoted texts, names and numbers, each as it is written.
QString withEachWord(const QString& source, const Replacement& replacement);

} // namespace qd
