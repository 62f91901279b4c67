#pragma once

#include "host/approvals/Question.h"
#include "host/expressions/Value.h"

#include <QHash>

#include <map>

namespace qd {

using Arguments = std::map<QString, Value>;
using TextMap = std::map<QString, QString>;

enum class ArgumentKind {
    Text,
    Number,
    Bool,
    Choice,
    Secret,     ///< Text that agents may neither set nor see.
    Structured, ///< A list or an object, written as JSON text.
};

constexpr std::array<std::string_view, 6> argumentKindNames{"text",   "number", "bool",
                                                            "choice", "secret", "json"};

/// What is left of a plugin message's depth inside its envelope.
constexpr int maxArgumentDepth = 24;

/// How a person is best helped to enter a text argument.
enum class TextEntry { Line, Lines, Hotkey, File, Folder, Colour, Icon, Moment };

/// What a list or an object holds.
enum class Shape {
    None,
    KeyCombination, ///< `{modifiers, key}`.
    Selection,      ///< A list of its choices.
    List,           ///< A list of values of its one part.
    Record,         ///< An object with a member for each of its parts.
    Pairs,          ///< An object of texts, under any names.
};

constexpr std::array<std::string_view, 6> shapeNames{"", "keys", "selection", "list", "record", "pairs"};

/// An argument matters only while another has one of these values.
struct Relevance {
    QString argument;
    QStringList values;

    bool holdsFor(const QString& value) const { return values.contains(value, Qt::CaseInsensitive); }
};

struct ArgumentSpec {
    QString name;
    Text label; ///< May be empty.
    ArgumentKind kind = ArgumentKind::Text;
    Text description;
    QString example;
    QStringList choices;
    bool isRequired = false;
    Json defaultValue; ///< Null for none.
    /// For numbers: the least and the most.
    std::optional<std::pair<double, double>> range;
    /// For text with a grammar of its own. A fixed value is checked when it is saved, any other when it runs.
    std::function<Result<>(const QString& text)> check;
    /// Its provider can list values for it, which change from moment to moment.
    bool hasLiveChoices = false;
    /// A list or an object with a secret inside. All of it is entered as JSON text, and kept secret.
    bool isStructuredSecret = false;
    TextEntry entry = TextEntry::Line;
    /// Its action must tell the author's text from what fills it in, to encode that. Unless it is fixed, it
    /// arrives as a list of the two in turns.
    bool takesPieces = false;

    // Only outside plugins' arguments have the rest.
    bool isExampleAHint = false; ///< Such as "Optional details".
    QHash<QString, Text> choiceLabels;
    /// Names a list of the host's that its live choices come from, if its plugin has none of its own.
    QString choiceSource;
    double step = 0;
    QString unit;
    QStringList fileSuffixes;
    std::optional<Relevance> relevance;
    Shape shape = Shape::None;
    std::vector<ArgumentSpec> parts;
    /// Turns a checked value into the form that its action takes.
    Json (*refine)(const Json& value) = nullptr;

    Text quotedName() const { return Text::idOrName(name, label.translated()); }
};

/// Null if there is none.
const ArgumentSpec* argumentNamed(const QList<ArgumentSpec>& arguments, const QString& name);

/// What running an action can do, as far as the guard cares.
enum class Effect {
    Unclassified, ///< An outside plugin's action, which may do anything, or one as grave as going live.
    Harmless,
    Keystrokes,
    Launch,  ///< Starts, opens or ends a program.
    Request, ///< Sends something to a server.
};

/// Whether a person must approve it even on a press.
inline bool reachesOut(Effect effect)
{
    return effect == Effect::Launch || effect == Effect::Request;
}

inline bool isPowerful(Effect effect)
{
    return reachesOut(effect) || effect == Effect::Keystrokes;
}

/// How a key can tell that its action is in force, such as a player playing.
struct ActiveRule {
    QString variable;    ///< With `{{argument}}` where an argument's value goes.
    QString is = "true"; ///< Written the same way.
};

/// What a new key for an action shows in place of its label and its icon. Each is written like
/// `ActiveRule::variable`.
struct Readout {
    QString variable;
    QString filters;
    QString iconVariable; ///< May be empty.
};

struct Assignment {
    QString name;
    Value value;
};

/// The one declaration of an action. Listings, docs, validation, the guard and the runner all read it.
struct ActionSpec {
    QString id;
    QString icon; ///< For the library, and for a new key.
    Text name;
    Text description;
    QList<ArgumentSpec> arguments;
    Effect effect = Effect::Unclassified;
    /// The variables that it can change, written like `ActiveRule::variable`; those below them count too.
    /// Spaces part several. If empty, any of its provider's.
    QString changes;
    /// A variable, written like `ActiveRule::variable`, that a key on show follows for the action's sake. The
    /// key is dimmed while its provider has a `doubt` about it. May be empty.
    QString needs;
    std::optional<ActiveRule> active;
    std::optional<Readout> readout;
    /// The argument that a slider can drive.
    QString sliderArgument;
    /// What moves that slider's thumb, written like `ActiveRule::variable`. May be empty.
    QString sliderVariable;
    /// Its provider can say what a key with it should show: see `Provider::follow`.
    bool reportsOnKeys = false;
    /// Otherwise only keys of its provider's own making have a use for it.
    bool isListed = true;
    /// For what `reachesOut`: exactly what these bound arguments would do, for the person who approves it.
    std::function<QList<Fact>(const Json& arguments)> explain;
    /// For an action that does nothing but set a variable. The interpreter makes the assignment itself, so
    /// a dry run can follow it.
    Result<Assignment> (*assign)(const Json& arguments, const Scope& variables) = nullptr;

    const ArgumentSpec* argument(const QString& argumentName) const
    {
        return argumentNamed(arguments, argumentName);
    }
};

/// The value in the JSON type that the argument declares. Null for a blank that can only mean "not given".
Result<Json> convertArgument(const ArgumentSpec& argument, const Value& value);

/// What the action receives: the given arguments, converted, and the defaults of the others. Secrets are
/// not among the given, and are added later.
Result<Json> bindArguments(const ActionSpec& action, const Arguments& given);

/// Names the nearest argument if there is no such one.
Result<const ArgumentSpec*> declaredArgument(const ActionSpec& action, const QString& name);
Text missingArgument(const ActionSpec& action, const ArgumentSpec& argument);

/// Fills the `{{holes}}` of a variable's name in a declaration. Nothing if a value is blank or missing.
/// A value may repeat the prefix before its hole, since `vars.laps` and `laps` name the same variable.
std::optional<QString> fillPattern(const QString& pattern, const TextMap& values);

} // namespace qd
