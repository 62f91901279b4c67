#pragma once

#include "host/catalogue/Action.h"

namespace qd {

struct ProviderInfo {
    QString id;
    Text name;
    QString version;
    Text description;
    /// A built-in's actions are all known, so a wrong name is a mistake, not something yet to arrive.
    bool isBuiltIn = false;
    bool isOnline = true;
    QList<ActionSpec> actions;

    const ActionSpec* action(const QString& actionId) const
    {
        const auto found = std::ranges::find(actions, actionId, &ActionSpec::id);
        return found == actions.end() ? nullptr : &*found;
    }
};

struct ActionCall {
    QString action;
    Json arguments; ///< Already bound to the action's declaration.
    QString widgetId;
};

/// A source of actions: a built-in, or an outside plugin.
class Provider {
public:
    virtual ~Provider() = default;

    virtual const ProviderInfo& info() const = 0;
    virtual void run(ActionCall call, Callback<> done) = 0;
};

} // namespace qd
