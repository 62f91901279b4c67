#include "host/flows/Descriptions.h"

#include "host/base/Overloaded.h"

#include <QLocale>

namespace qd {
namespace {

QString enclosed(QString text, QChar quote)
{
    return quote + text.replace('\\', "\\\\").replace(quote, QString('\\') + quote) + quote;
}

QString describeNames(const QStringList& names)
{
    QStringList described;
    std::ranges::transform(names, std::back_inserter(described), describeName);
    return described.join(", ");
}

Text describeGesture(Gesture gesture)
{
    const std::array texts{Text::tr("When the key is pressed"), Text::tr("On a long press"),
                           Text::tr("On a double tap"), Text::tr("When the key goes down"),
                           Text::tr("When the key is let go")};
    return texts.at(static_cast<std::size_t>(gesture));
}

Text describeEvent(const OnEvent& trigger)
{
    QStringList filters;
    for (const auto& [field, value] : trigger.filter)
        filters << describeName(field) + " = " + describe(Value(value));
    const Text event =
        Text::tr("When %1 announces %2").arg(describeName(trigger.provider), describeName(trigger.event));
    return filters.isEmpty() ? event : Text::tr("%1 with %2").arg(event, filters.join(", "));
}

Text describeTimeOfDay(const OnTimeOfDay& trigger)
{
    const QString time = trigger.time.toString("HH:mm");
    if (trigger.days.all())
        return Text::tr("Every day at %1").arg(time);
    QStringList days;
    for (int day = 0; day < 7; ++day) {
        if (trigger.days[day])
            days << QLocale().dayName(day + 1, QLocale::ShortFormat);
    }
    return Text::tr("At %1 on %2").arg(time, days.join(", "));
}

} // namespace

Text describe(const Trigger& trigger)
{
    return match(
        trigger, [](Gesture gesture) { return describeGesture(gesture); },
        [](const OnEvent& on) { return describeEvent(on); },
        [](const OnTimeOfDay& on) { return describeTimeOfDay(on); },
        [](const OnSlide&) { return Text::tr("When the slider moves"); },
        [](const OnWidget& on) {
            return Text::tr("After a press of the key %1").arg(describe(Value(on.widgetId)));
        },
        [](const OnVariables& on) { return Text::tr("When %1 changes").arg(describeNames(on.names)); },
        [](const OnInterval& on) { return Text::tr("Every %1").arg(describe(Duration(on.period))); },
        [](const OnRequest&) { return Text::tr("On request"); });
}

Text describe(const Owner& owner)
{
    if (owner.kind == Owner::Kind::Connection)
        return Text::tr("connection %1").arg(inQuotes(owner.name));
    return (owner.kind == Owner::Kind::Widget ? Text::tr("key %1") : Text::tr("automation %1"))
        .arg(inQuotes(owner.name));
}

QString describe(const Condition& condition)
{
    if (condition.kind == Condition::Kind::Compare) {
        constexpr std::array symbols{" == ", " != ", " < ", " <= ", " > ", " >= ", " contains "};
        return describe(condition.left) + symbols.at(static_cast<std::size_t>(condition.test)) +
               describe(condition.right);
    }
    QStringList parts;
    for (const Condition& part : condition.parts)
        parts << '(' + describe(part) + ')';
    if (condition.kind == Condition::Kind::Not)
        return "not " + parts.first();
    const bool isAll = condition.kind == Condition::Kind::All;
    return parts.isEmpty() ? exactText(isAll) : parts.join(isAll ? " and " : " or ");
}

QString describe(const DoAction& call, const Text& actionName, const QList<ArgumentSpec>& declared)
{
    QStringList arguments;
    for (const auto& [name, operand] : call.arguments) {
        const auto argument = std::ranges::find(declared, name, &ArgumentSpec::name);
        arguments << (argument == declared.end() || argument->label.isEmpty()
                          ? describeName(name)
                          : argument->label.translated()) +
                         ": " + describe(operand);
    }
    const QString title = actionName.isEmpty() ? describeName(call.action) : actionName.translated();
    return arguments.isEmpty() ? title : title + " (" + arguments.join(", ") + ')';
}

QString describe(const DoAction& call)
{
    QStringList arguments;
    for (const auto& [name, operand] : call.arguments)
        arguments << describeName(name) + " = " + describe(operand);
    return describeName(call.provider) + ' ' + describeName(call.action) + '(' + arguments.join(", ") + ')';
}

QString describe(const Operand& operand)
{
    return match(
        operand.source, [](const Value& value) { return describe(value); },
        [](const Operand::Variable& variable) { return describeName(variable.name); },
        [](const Operand::Input& input) { return describeName(inputPrefix + input.name); },
        [](const Template& text) { return describe(Value(text.source())); });
}

QString describe(const Value& value)
{
    return std::holds_alternative<QString>(value) ? enclosed(exactText(value), '"') : exactText(value);
}

QString describeName(const QString& name)
{
    const auto isPlain = [](QChar each) {
        return each < QChar(0x80) && (each.isLetterOrNumber() || QStringView(u"._-@$/").contains(each));
    };
    const bool looksLikeAValue = name.isEmpty() || !name.front().isLetter() || flagIn(name).has_value();
    return !looksLikeAValue && std::ranges::all_of(name, isPlain) ? name : enclosed(name, '`');
}

Text describe(Duration duration)
{
    if (duration < 2min)
        return Text::tr("%1 s").arg(exactText(static_cast<double>(duration.count()) / 1000));
    const bool isLong = duration >= 1h;
    const Text whole = isLong ? Text::tr("%1 h").arg(duration / 1h) : Text::tr("%1 min").arg(duration / 1min);
    const Duration rest = duration % (isLong ? Duration(1h) : Duration(1min));
    return rest == 0ms ? whole : Text("%1 %2").arg(whole, describe(rest));
}

} // namespace qd
