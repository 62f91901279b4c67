#pragma once

#include <QLoggingCategory>

namespace qd {

// Chosen at run time with QT_LOGGING_RULES, as in "quarterdeck.http.debug=true".
Q_DECLARE_LOGGING_CATEGORY(logApp)
Q_DECLARE_LOGGING_CATEGORY(logStorage)
Q_DECLARE_LOGGING_CATEGORY(logHttp)
Q_DECLARE_LOGGING_CATEGORY(logDeck)
Q_DECLARE_LOGGING_CATEGORY(logPlugins)
Q_DECLARE_LOGGING_CATEGORY(logAgents)
Q_DECLARE_LOGGING_CATEGORY(logWindow)

} // namespace qd
