#pragma once

#include "host/approvals/Question.h"
#include "host/base/Json.h"

#include <map>
#include <variant>

namespace qd {

using Value = std::variant<QString, double, bool>;
using Arguments = std::map<QString, Value>;

enum class ArgumentKind {
    Text,
    Number,
    Bool,
    Choice,
    Secret,     ///< Text that agents may neither set nor see.
    Structured, ///< A list or an object, written as JSON text.
};

struct ArgumentSpec {
    QString name;
    ArgumentKind kind = ArgumentKind::Text;
    Text description;
    QString example;
    QStringList choices;
    bool isRequired = false;
    Json defaultValue; ///< Null for none.
};

/// What running an action can do, as far as the guard cares.
enum class Effect {
    Unclassified, ///< An outside plugin's action.
    Launch,       ///< Starts a program.
};

/// The one declaration of an action. Listings, validation, the guard and the runner all read it.
struct ActionSpec {
    QString id;
    Text name;
    Text description;
    QList<ArgumentSpec> arguments;
    Effect effect = Effect::Unclassified;
    /// For launches: exactly what these bound arguments would run, for the person who approves it.
    std::function<QList<Fact>(const Json& arguments)> explain;

    const ArgumentSpec* argument(const QString& argumentName) const;
};

/// The value in the JSON type that the argument declares.
Result<Json> convertArgument(const ArgumentSpec& argument, const Value& value);

/// What the action receives: the given arguments, converted, and the defaults of the others.
Result<Json> bindArguments(const ActionSpec& action, const Arguments& given);

} // namespace qd
