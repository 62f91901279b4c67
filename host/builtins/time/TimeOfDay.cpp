#include "host/builtins/time/TimeOfDay.h"

#include <QLocale>

namespace qd {
namespace {

struct TimePart {
    QLatin1String name;
    VariableKind kind;
    /// For `QLocale::toString`; null for those that it has no format for.
    const char* format;
    /// Nothing waits longer than a minute, or it would be stale after the computer slept.
    Duration period;
    const char* description;
};

using namespace Qt::StringLiterals;

const std::array<TimePart, 17> timeParts{{
    {"time.hhmm"_L1, VariableKind::Text, "HH:mm", 1min,
     QT_TRANSLATE_NOOP("qd::Text", "The time on a 24-hour clock, like 18:05")},
    {"time.hhmmss"_L1, VariableKind::Text, "HH:mm:ss", 1s,
     QT_TRANSLATE_NOOP("qd::Text", "The time with seconds, like 18:05:09")},
    {"time.h12mm"_L1, VariableKind::Text, nullptr, 1min,
     QT_TRANSLATE_NOOP("qd::Text", "The time on a 12-hour clock, like 6:05")},
    {"time.ampm"_L1, VariableKind::Text, "AP", 1min, QT_TRANSLATE_NOOP("qd::Text", "AM or PM")},
    {"time.hh"_L1, VariableKind::Text, "HH", 1min, QT_TRANSLATE_NOOP("qd::Text", "The hour in two digits")},
    {"time.mm"_L1, VariableKind::Text, "mm", 1min, QT_TRANSLATE_NOOP("qd::Text", "The minute in two digits")},
    {"time.ss"_L1, VariableKind::Text, "ss", 1s, QT_TRANSLATE_NOOP("qd::Text", "The second in two digits")},
    {"time.date"_L1, VariableKind::Text, "yyyy-MM-dd", 1min,
     QT_TRANSLATE_NOOP("qd::Text", "The date, like 2030-01-31")},
    {"time.month"_L1, VariableKind::Text, "MMMM", 1min,
     QT_TRANSLATE_NOOP("qd::Text", "The month in English, like January")},
    {"time.weekday"_L1, VariableKind::Text, "dddd", 1min,
     QT_TRANSLATE_NOOP("qd::Text", "The day of the week in English, like Monday")},
    {"time.iso"_L1, VariableKind::Text, nullptr, 1s,
     QT_TRANSLATE_NOOP("qd::Text", "The date, time and offset as in RFC 3339")},
    {"time.hour"_L1, VariableKind::Number, "H", 1min,
     QT_TRANSLATE_NOOP("qd::Text", "The hour, from 0 to 23")},
    {"time.minute"_L1, VariableKind::Number, "m", 1min,
     QT_TRANSLATE_NOOP("qd::Text", "The minute, from 0 to 59")},
    {"time.second"_L1, VariableKind::Number, "s", 1s,
     QT_TRANSLATE_NOOP("qd::Text", "The second, from 0 to 59")},
    {"time.day"_L1, VariableKind::Number, "d", 1min, QT_TRANSLATE_NOOP("qd::Text", "The day of the month")},
    {"time.year"_L1, VariableKind::Number, "yyyy", 1min, QT_TRANSLATE_NOOP("qd::Text", "The year")},
    {"time.epoch"_L1, VariableKind::Number, nullptr, 1s,
     QT_TRANSLATE_NOOP("qd::Text", "Seconds since the start of 1970 in UTC")},
}};

const TimePart* findTimePart(const QString& name)
{
    const auto* found =
        std::ranges::find_if(timeParts, [&](const TimePart& part) { return part.name == name; });
    return found == timeParts.end() ? nullptr : found;
}

ProviderInfo timeInfo()
{
    ProviderInfo info{
        .id = "time", .name = Text::tr("Time"), .description = Text::tr("The local date and time.")};
    for (const TimePart& part : timeParts)
        info.variables.append({part.name, part.kind, Text::tr(part.description)});
    return info;
}

} // namespace

TimeOfDay::TimeOfDay(const Clock& clock) : BuiltIn(timeInfo()), m_clock(clock) {}

MaybeValue TimeOfDay::read(const QString& name) const
{
    const TimePart* part = findTimePart(name);
    if (!part)
        return std::nullopt;
    const QDateTime now = m_clock.wallTime().toLocalTime();
    if (name == "time.epoch")
        return static_cast<double>(now.toSecsSinceEpoch());
    if (name == "time.iso")
        return now.toOffsetFromUtc(now.offsetFromUtc()).toString(Qt::ISODate).replace('Z', "+00:00");
    const QString text = part->format ? QLocale::c().toString(now, part->format)
                                      : QLocale::c().toString(now, "h:mm AP").section(' ', 0, 0);
    return part->kind == VariableKind::Number ? Value(text.toDouble()) : Value(text);
}

std::optional<Duration> TimeOfDay::steadyFor(const QString& name) const
{
    const TimePart* part = findTimePart(name);
    if (!part)
        return std::nullopt;
    return part->period - Duration(m_clock.wallTime().toMSecsSinceEpoch()) % part->period;
}

} // namespace qd
