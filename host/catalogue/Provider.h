#pragma once

#include "host/catalogue/Action.h"

namespace qd {

enum class VariableKind { Text, Number, Bool, Choice };

constexpr std::array<std::string_view, 4> variableKindNames{"text", "number", "bool", "choice"};

inline VariableKind kindOf(const Value& value)
{
    return static_cast<VariableKind>(value.index());
}

struct VariableSpec {
    QString name; ///< In full. In a declaration, `<word>` stands for a part that varies.
    VariableKind kind = VariableKind::Text;
    Text description;
    QString unit;
    QStringList choices;
    bool isWritable = false;
};

struct EventSpec {
    QString id;
    Text description;
    QStringList fields;
    /// The variables whose change it announces, with `{{field}}` where a field's value goes.
    QString subject;
};

struct Event {
    QString provider;
    QString id;
    TextMap payload;
};

struct ProviderInfo {
    QString id;
    Text name;
    QString version;
    Text description;
    /// A built-in's actions are all known, so a wrong name is a mistake, not something yet to arrive.
    bool isBuiltIn = false;
    bool isOnline = true;
    QList<ActionSpec> actions;
    QList<VariableSpec> variables;
    QList<EventSpec> events;

    const ActionSpec* action(const QString& actionId) const
    {
        const auto found = std::ranges::find(actions, actionId, &ActionSpec::id);
        return found == actions.end() ? nullptr : &*found;
    }
};

struct ActionCall {
    QString action;
    Json arguments;   ///< Already bound to the action's declaration.
    QString widgetId; ///< Empty in an automation.
    /// Expires when the run is stopped. An action that takes a while should then give up.
    std::weak_ptr<void> run;

    QString text(const char* name) const { return arguments.value(name, QString()); }
    double number(const char* name) const { return arguments.at(name).get<double>(); }
};

/// Gets the state that an action reports, such as "playing"; usually none.
using ActionCallback = Callback<QString>;

/// For an action that reports none.
inline Callback<> stateless(ActionCallback done)
{
    return [done = std::move(done)](const Result<>& outcome) { done(outcome.map([] { return QString(); })); };
}

struct Choice {
    QString value;
    QString label;
};

inline QList<Choice> unlabelled(const QStringList& values)
{
    QList<Choice> choices;
    for (const QString& value : values)
        choices.append({value, {}});
    return choices;
}

/// Asks which values one argument can take, given the others so far.
struct ChoiceQuery {
    QString action;
    QString argument;
    Json others;
};

/// A source of actions, variables and events: a built-in, or an outside plugin.
///
/// Its variables are named `<id>.…`. They are read on demand, and it tells `Variables` when to read again.
class Provider {
public:
    virtual ~Provider() = default;

    virtual const ProviderInfo& info() const = 0;
    virtual void run(ActionCall call, ActionCallback done) = 0;
    /// Why a declared action cannot work on this computer; empty if it can.
    virtual Text obstacle(const ActionSpec&) const { return {}; }

    /// Why this call would fail now, as far as that is quick to tell. It has no effect.
    virtual Result<> foresee(const ActionCall&) const { return {}; }
    /// For an argument with live choices.
    virtual void choices(const ChoiceQuery&, const Callback<QList<Choice>>& done) const { done({}); }

    /// Those that exist now.
    virtual QList<VariableSpec> variables() const { return info().variables; }
    virtual MaybeValue read(const QString& /*name*/) const { return std::nullopt; }
    /// How long a value that changes by itself, like the time, will stay as it is.
    virtual std::optional<Duration> steadyFor(const QString& /*name*/) const { return std::nullopt; }
    /// Its variables are wanted. One that must first ask the system calls `ready` once it knows them.
    virtual void awaken(const std::function<void()>& ready) const { ready(); }
};

} // namespace qd
