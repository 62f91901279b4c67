#pragma once

#include "host/plugins/capabilities/Offerings.h"

namespace qd {

class CreatedVariables;

/// One `host.invoke` of a plugin.
struct HostCall {
    Link& link;
    Offerings& offerings;
    CreatedVariables& variables;
    Patience& patience;
    int protocolVersion;
    /// Gets the `data` of the result, which is null for none.
    Callback<Json> answer;

    Callback<> answerWhenDone() const
    {
        return [done = answer](const Result<>& outcome) { done(outcome.map([] { return Json(); })); };
    }
};

/// It runs inside `readJson`, and reads its arguments before it answers or changes anything.
using HostHandler = void (*)(const HostCall& call, const Field& arguments);

struct HostOperation {
    QString name; ///< Such as "config/entries".
    HostHandler handle;
    /// It changes what the person has, so it is refused while the screen is locked.
    bool needsUnlockedScreen = false;
};

/// Whether plugins are offered it to run.
inline bool isScript(const Automation& automation)
{
    return automation.isEnabled && std::holds_alternative<OnRequest>(automation.flow.trigger);
}

/// Such a call is never refused for coming too soon, or a key would stay held.
bool letsGoOfKeys(const QString& name, const Json& arguments);

QList<HostOperation> configOperations();
QList<HostOperation> variableOperations();
QList<HostOperation> userVariableOperations();
QList<HostOperation> deckOperations();
QList<HostOperation> deviceOperations();
QList<HostOperation> interactionOperations();
QList<HostOperation> registrationOperations();

} // namespace qd
