#pragma once

#include <QLocale>

namespace qd {

/// The languages that there is a translation for, English first.
QList<QLocale> availableLanguages();

/// Translates the program into the first of the user's languages that it has, or into `language` if that is
/// not blank. Call it before anything is said: texts are translated as they are made.
void installLanguage(const QString& language = {});

} // namespace qd
