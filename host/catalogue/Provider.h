#pragma once

#include "host/catalogue/Action.h"
#include "host/catalogue/Look.h"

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
    /// Says more of its fields, for whoever writes a trigger's filter. May be empty.
    QList<ArgumentSpec> filters;
};

struct Event {
    QString provider;
    QString id;
    TextMap payload;
};

/// Asks which values one argument can take, given the others so far.
struct ChoiceQuery {
    QString action;
    QString argument;
    Json others;
    bool isOfEvent = false; ///< `action` then names an event, and `argument` a field of its filter.
};

/// What a key can name in its `sources`.
struct SourceSpec {
    QString id;
    QString name;
    QList<ArgumentSpec> arguments;
    QStringList fields;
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
    QList<SourceSpec> sources;
    Text whyOffline; ///< May be empty even so.
    QString picture; ///< An outside plugin's own icon, among the user's pictures. May be empty.

    const ActionSpec* action(const QString& actionId) const
    {
        const auto found = std::ranges::find(actions, actionId, &ActionSpec::id);
        return found == actions.end() ? nullptr : &*found;
    }

    /// Null if it is not declared.
    const ArgumentSpec* argumentOf(const ChoiceQuery& query) const
    {
        if (!query.isOfEvent)
            return action(query.action) ? action(query.action)->argument(query.argument) : nullptr;
        const auto event = std::ranges::find(events, query.action, &EventSpec::id);
        return event == events.end() ? nullptr : argumentNamed(event->filters, query.argument);
    }
};

struct ActionCall {
    QString action;
    Json arguments;   ///< Already bound to the action's declaration.
    QString widgetId; ///< Empty in an automation.
    /// Expires when the run is stopped. An action that takes a while should then give up, or leave a
    /// function here that makes it.
    std::weak_ptr<std::function<void()>> run;
    QString surfaceId; ///< Where the key was touched. Empty if it was not.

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

    bool operator==(const Choice&) const = default;
};

inline QList<Choice> unlabelled(const QStringList& values)
{
    QList<Choice> choices;
    for (const QString& value : values)
        choices.append({value, {}});
    return choices;
}

inline QList<Choice> fixedChoicesOf(const ArgumentSpec& argument,
                                    const QString& (Text::*language)() const = &Text::translated)
{
    QList<Choice> choices;
    for (const QString& value : argument.choices)
        choices.append({value, std::invoke(language, argument.choiceLabels.value(value))});
    return choices;
}

/// An icon's name. If it is a picture's, that lasts for as long as this does.
using HeldIcon = std::shared_ptr<const QString>;

/// What an action's provider says that a key with it should show. Whatever is blank is left to the key.
struct KeyReport {
    QString state;
    Look look; ///< That the provider suggests for this state.
    HeldIcon icon;
    QString iconVersion;
    std::optional<double> value; ///< For a slider.
};

struct KeyQuery {
    QString action;
    QString widgetId;
    /// Gives those that a press would send now.
    std::function<void(const Callback<Json>&)> arguments;
    KeyReport known;
    std::function<void(const KeyReport&)> report;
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
    /// For an action that reports on keys. It reports for as long as the result is kept.
    virtual std::shared_ptr<void> follow(KeyQuery) { return nullptr; }

    /// Those that exist now.
    virtual QList<VariableSpec> variables() const { return info().variables; }
    virtual MaybeValue read(const QString& /*name*/) const { return std::nullopt; }
    /// False while it cannot tell. `read` then gives nothing, which is no change of the variable.
    virtual bool knows(const QString& /*name*/) const { return true; }
    /// What a key shows of it: while that is not known, the value that it last had.
    virtual MaybeValue readToShow(const QString& name) const { return read(name); }
    /// Why a key that depends on it cannot be believed or cannot work just now; empty if it can. Such a key
    /// is dimmed, but can still be pressed.
    virtual Text doubt(const QString& /*name*/) const { return {}; }
    /// How long a value that changes by itself, like the time, will stay as it is.
    virtual std::optional<Duration> steadyFor(const QString& /*name*/) const { return std::nullopt; }
    /// Its variables are wanted. One that must first ask the system calls `ready` once it knows them.
    virtual void awaken(const std::function<void()>& ready) const { ready(); }
    /// The same for the values of these, if it must ask for each.
    virtual void fetch(const QStringList& /*names*/, const std::function<void()>& ready) const
    {
        awaken(ready);
    }
    /// One of its variables has gained its first watch, or lost its last.
    virtual void noteWatches() const {}
};

} // namespace qd
