#include "host/catalogue/Action.h"

#include <QLocale>

#include <cmath>

namespace qd {
namespace {

QString asText(const Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return QString::number(*number, 'f', QLocale::FloatingPointShortest);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    return std::get<QString>(value);
}

/// Whole numbers go out as integer literals, which is all that a plugin's integer parameter accepts.
Json asJsonNumber(double number)
{
    return number == std::trunc(number) && std::abs(number) <= 0x1p53 ? Json(static_cast<qint64>(number))
                                                                      : Json(number);
}

} // namespace

const ArgumentSpec* ActionSpec::argument(const QString& argumentName) const
{
    const auto found = std::ranges::find(arguments, argumentName, &ArgumentSpec::name);
    return found == arguments.end() ? nullptr : &*found;
}

Result<Json> convertArgument(const ArgumentSpec& argument, const Value& value)
{
    const QString text = asText(value);
    const auto mismatch = [&](const Text& problem) {
        return fail(Fault::Invalid, problem.arg(inQuotes(argument.name), inQuotes(text)));
    };
    switch (argument.kind) {
    case ArgumentKind::Number: {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(number))
            return mismatch(Text::tr("The argument %1 takes a number, not %2."));
        return asJsonNumber(number);
    }
    case ArgumentKind::Bool:
        if (text != "true" && text != "false")
            return mismatch(Text::tr("The argument %1 takes true or false, not %2."));
        return Json(text == "true");
    case ArgumentKind::Choice:
        if (!argument.choices.contains(text)) {
            const Text problem = mismatch(Text::tr("The argument %1 has no choice %2.")).value().message;
            return fail(Fault::Invalid, withNearest(problem, text, argument.choices));
        }
        break;
    case ArgumentKind::Structured: {
        constexpr int depthLeftInAnEnvelope = 24;
        auto parsed = parseJson(text.toUtf8(), depthLeftInAnEnvelope);
        if (!parsed || !parsed->is_structured()) {
            return mismatch(
                Text::tr("The argument %1 takes a list or an object written as JSON text, not %2."));
        }
        return parsed;
    }
    case ArgumentKind::Text:
    case ArgumentKind::Secret:
        break;
    }
    return Json(text);
}

Result<Json> bindArguments(const ActionSpec& action, const Arguments& given)
{
    Json bound = Json::object();
    for (const ArgumentSpec& argument : action.arguments) {
        const auto value = given.find(argument.name);
        const Result<Json> converted = value == given.end() ? Result<Json>(argument.defaultValue)
                                                            : convertArgument(argument, value->second);
        if (!converted)
            return converted;
        if (argument.isRequired && isBlank(*converted)) {
            return fail(Fault::Invalid, Text::tr("The action %1 needs the argument %2.")
                                            .arg(inQuotes(action.id), inQuotes(argument.name)));
        }
        if (!converted->is_null())
            bound[argument.name.toStdString()] = *converted;
    }
    return bound;
}

} // namespace qd
