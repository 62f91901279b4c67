#include "host/base/Log.h"

namespace qd {

Q_LOGGING_CATEGORY(logApp, "quarterdeck.app", QtInfoMsg)
Q_LOGGING_CATEGORY(logStorage, "quarterdeck.storage", QtInfoMsg)
Q_LOGGING_CATEGORY(logHttp, "quarterdeck.http", QtInfoMsg)
Q_LOGGING_CATEGORY(logDeck, "quarterdeck.deck", QtInfoMsg)
Q_LOGGING_CATEGORY(logPlugins, "quarterdeck.plugins", QtInfoMsg)
Q_LOGGING_CATEGORY(logAgents, "quarterdeck.agents", QtInfoMsg)
Q_LOGGING_CATEGORY(logWindow, "quarterdeck.window", QtInfoMsg)

} // namespace qd
