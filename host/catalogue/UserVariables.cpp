#include "host/catalogue/UserVariables.h"

#include "host/base/Log.h"

#include <QRegularExpression>

namespace qd {
namespace {

constexpr QLatin1String varsPrefix("vars.");

QString nameIn(const Json& arguments)
{
    return UserVariables::fullName(arguments.at("name").get<QString>());
}

Result<Assignment> assignSet(const Json& arguments, const Scope& variables)
{
    const QString name = nameIn(arguments);
    return Assignment{name, UserVariables::interpret(arguments.value("value", QString()), variables(name))};
}

Result<Assignment> assignSum(const Json& arguments, const Scope& variables)
{
    const QString name = nameIn(arguments);
    const Value current = variables(name).value_or(0.0);
    if (!std::holds_alternative<double>(current))
        return fail(Fault::Failed, Text::tr("Cannot add to %1, which is not a number.").arg(inQuotes(name)));
    const MaybeValue sum = UserVariables::sumOf(std::get<double>(current), arguments.at("by").get<double>());
    if (!sum)
        return fail(Fault::Failed, Text::tr("The sum is too large for %1.").arg(inQuotes(name)));
    return Assignment{name, *sum};
}

Result<Assignment> assignOpposite(const Json& arguments, const Scope& variables)
{
    const QString name = nameIn(arguments);
    const Value current = variables(name).value_or(false);
    if (!std::holds_alternative<bool>(current))
        return fail(Fault::Failed, Text::tr("Cannot toggle %1, which is not on or off.").arg(inQuotes(name)));
    return Assignment{name, !std::get<bool>(current)};
}

ProviderInfo varsInfo()
{
    const auto name = [](const char* example) {
        return ArgumentSpec{
            .name = "name",
            .label = Text::tr("Variable"),
            .description = Text::tr("The variable, with or without its vars. prefix."),
            .example = example,
            .isRequired = true,
            .check =
                [](const QString& text) { return UserVariables::checkName(UserVariables::fullName(text)); },
            .hasLiveChoices = true};
    };
    return {
        .id = "vars",
        .name = Text::tr("Variables"),
        .description = Text::tr("Your own values, kept across restarts."),
        .actions = {{.id = "set",
                     .icon = "equal-box",
                     .name = Text::tr("Set a variable"),
                     .description = Text::tr("Gives a variable a value, creating it if need be."),
                     .arguments = {name("mode"),
                                   {.name = "value",
                                    .label = Text::tr("Value"),
                                    .description =
                                        Text::tr("Read as on, off, true, false or a number if it is "
                                                 "one, unless the variable already holds text."),
                                    .example = "0"}},
                     .effect = Effect::Harmless,
                     .changes = "vars.{{name}}",
                     .assign = assignSet},
                    {.id = "add",
                     .icon = "plus-circle",
                     .name = Text::tr("Add to a number"),
                     .description = Text::tr("Adds to a variable. A new one starts at 0."),
                     .arguments = {name("counter"),
                                   {.name = "by",
                                    .label = Text::tr("Amount"),
                                    .kind = ArgumentKind::Number,
                                    .description = Text::tr("Negative to subtract."),
                                    .defaultValue = 1}},
                     .effect = Effect::Harmless,
                     .changes = "vars.{{name}}",
                     .readout = Readout{"vars.{{name}}", "default(0)"},
                     .assign = assignSum},
                    {.id = "toggle",
                     .icon = "toggle-switch",
                     .name = Text::tr("Toggle a variable"),
                     .description = Text::tr("Turns a variable on or off. A new one turns on."),
                     .arguments = {name("switch")},
                     .effect = Effect::Harmless,
                     .changes = "vars.{{name}}",
                     .active = ActiveRule{"vars.{{name}}"},
                     .assign = assignOpposite}},
    };
}

} // namespace

QString UserVariables::fullName(const QString& name)
{
    return name.startsWith(varsPrefix) ? name : varsPrefix + name;
}

Result<> UserVariables::checkName(const QString& name)
{
    if (!name.startsWith(varsPrefix)) {
        return fail(Fault::Invalid,
                    Text::tr("%1 cannot be set. Only variables whose names start with \"vars.\" can.")
                        .arg(inQuotes(name)));
    }
    static const QRegularExpression dotted(R"(\A[\w-]+(\.[\w-]+)+\z)");
    constexpr qsizetype maxNameLength = 64;
    if (name.size() > varsPrefix.size() + maxNameLength || !dotted.match(name).hasMatch()) {
        return fail(Fault::Invalid,
                    Text::tr("%1 is not a variable's name. After \"vars.\" use up to %2 of A-Z, "
                             "a-z, 0-9, \"_\" and \"-\", with single dots between words.")
                        .arg(inQuotes(name), maxNameLength));
    }
    return {};
}

UserVariables::UserVariables(Database& database, Variables& variables, Clock& clock)
    : BuiltIn(varsInfo())
    , m_database(database)
    , m_variables(variables)
    , m_clock(clock)
{
}

UserVariables::~UserVariables()
{
    // The commit under way may fail, and nobody would be left to hear of it.
    m_database.commit(statementsFor(m_unsaved + m_saving));
}

Result<> UserVariables::load()
{
    return m_database.readEach({"SELECT name, CAST(json AS BLOB) FROM variables"}, [this](const Row& row) {
        const QString name = row[0].toString();
        // One value is not worth refusing to start for.
        if (!readJsonText<void>(row[1].toByteArray(), 1,
                                [&](const Field& json) { m_values.insert(name, readScalar(json)); })) {
            qCWarning(logStorage).noquote()
                << "The saved variable" << inQuotes(name) << "cannot be read, and counts as unset.";
        }
        m_textLength += lengthOf(read(name));
        return Result<>();
    });
}

void UserVariables::choices(const ChoiceQuery& query, const Callback<QList<Choice>>& done) const
{
    QStringList names;
    for (auto variable = m_values.begin(); variable != m_values.end(); ++variable) {
        if (query.action == "set" ||
            kindOf(*variable) == (query.action == "add" ? VariableKind::Number : VariableKind::Bool))
            names << variable.key().mid(varsPrefix.size());
    }
    names.sort();
    done(unlabelled(names));
}

QList<VariableSpec> UserVariables::variables() const
{
    QList<VariableSpec> specs;
    for (auto variable = m_values.begin(); variable != m_values.end(); ++variable)
        specs.append({.name = variable.key(), .kind = kindOf(*variable), .isWritable = true});
    return specs;
}

MaybeValue UserVariables::read(const QString& name) const
{
    const auto found = m_values.find(name);
    return found == m_values.end() ? std::nullopt : MaybeValue(*found);
}

MaybeValue UserVariables::sumOf(double number, double amount)
{
    // Fifteen digits, so that adding 0.1 three times gives the 0.3 that a condition compares it with.
    const double exact = number + amount;
    return ifFinite(exact == std::trunc(exact) ? exact : QString::number(exact, 'g', 15).toDouble());
}

Value UserVariables::interpret(const QString& typed, const MaybeValue& current)
{
    return current ? Value(typed) : guessValue(typed);
}

Result<Value> UserVariables::valueAfter(const Assignment& assignment, const MaybeValue& current)
{
    const auto& [name, value] = assignment;
    if (const Result<> named = current && name.startsWith(varsPrefix) ? Result<>() : checkName(name); !named)
        return fail(named.error());
    const auto mismatch = [&](const Text& problem) {
        return fail(Fault::Invalid,
                    problem.arg(inQuotes(assignment.name), inQuotes(exactText(assignment.value))));
    };
    switch (kindOf(current.value_or(value))) {
    case VariableKind::Number:
        if (const auto number = numberIn(value))
            return *number;
        return mismatch(Text::tr("The variable %1 holds a number, so it cannot take %2."));
    case VariableKind::Bool:
        if (const auto flag = flagIn(value))
            return *flag;
        return mismatch(Text::tr("The variable %1 is on or off, so it cannot take %2."));
    default:
        const QString text = exactText(value);
        if (text.size() > maxTextLength)
            return fail(Fault::Invalid, Text::tr("A variable may hold %1 characters.").arg(maxTextLength));
        return text;
    }
}

Result<> UserVariables::write(const Assignment& assignment)
{
    const MaybeValue current = read(assignment.name);
    if (!current && m_values.size() >= maxCount)
        return fail(Fault::Invalid, Text::tr("There may be %1 variables.").arg(maxCount));
    return valueAfter(assignment, current).and_then([&](const Value& value) -> Result<> {
        if (value == current)
            return {};
        const qsizetype growth = lengthOf(value) - lengthOf(current);
        if (growth > 0 && m_textLength + growth > maxTextLengthInAll) {
            return fail(Fault::Invalid,
                        Text::tr("All variables together may hold %1 characters.").arg(maxTextLengthInAll));
        }
        m_textLength += growth;
        m_values.insert(assignment.name, value);
        markChanged(assignment.name);
        return {};
    });
}

void UserVariables::forget(const QString& name)
{
    m_textLength -= lengthOf(read(name));
    if (m_values.remove(name))
        markChanged(name);
}

void UserVariables::markChanged(const QString& name)
{
    m_unsaved.insert(name);
    scheduleSave(saveDelay);
    m_variables.refresh(name);
}

void UserVariables::scheduleSave(Duration delay)
{
    if (!std::exchange(m_isSaveScheduled, true))
        m_saveTimer = m_clock.after(delay, [this] { saveNow({}); });
}

void UserVariables::saveNow(Callback<> done)
{
    if (done)
        m_waiting.push_back(std::move(done));
    m_isSaveDue = true;
    saveWhenIdle();
}

void UserVariables::saveWhenIdle()
{
    if (m_isSaving || !m_isSaveDue)
        return;
    m_isSaving = true;
    m_isSaveDue = m_isSaveScheduled = false;
    m_saveTimer.cancel();
    m_saving = std::exchange(m_unsaved, {});
    m_database.commit(statementsFor(m_saving),
                      [this, waiting = std::exchange(m_waiting, {})](const Result<>& saved) {
                          if (!saved) {
                              m_unsaved += m_saving;
                              scheduleSave(retryDelay);
                          }
                          m_saving.clear();
                          m_isSaving = false;
                          for (const Callback<>& done : waiting)
                              done(saved);
                          saveWhenIdle();
                      });
}

QList<Statement> UserVariables::statementsFor(const QSet<QString>& names) const
{
    QList<Statement> statements;
    for (const QString& name : names) {
        if (const MaybeValue value = read(name)) {
            statements.append({"INSERT OR REPLACE INTO variables (name, json) VALUES (?, CAST(? AS TEXT))",
                               {name, QByteArray::fromStdString(toJson(value).dump())}});
        } else {
            statements.append({"DELETE FROM variables WHERE name = ?", {name}});
        }
    }
    return statements;
}

} // namespace qd
