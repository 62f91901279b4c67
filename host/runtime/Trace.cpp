#include "host/runtime/Trace.h"

#include "host/base/Overloaded.h"
#include "host/flows/Descriptions.h"

namespace qd {
namespace {

constexpr std::size_t maxTraceEntries = 500;
constexpr qsizetype maxTraceStringBytes = 256;
constexpr std::size_t maxTraceBytes = 32 * 1024;

QString clipped(const QString& text)
{
    QByteArray bytes = text.left(maxTraceStringBytes + 1).toUtf8();
    if (bytes.size() <= maxTraceStringBytes)
        return text;
    const QByteArray ellipsis = "…";
    qsizetype end = maxTraceStringBytes - ellipsis.size();
    while ((bytes[end] & 0xc0) == 0x80) // Inside a character.
        --end;
    return QString::fromUtf8(bytes.left(end) + ellipsis);
}

void clip(Value& value)
{
    if (auto* text = std::get_if<QString>(&value); text && text->size() > maxTraceStringBytes / 3)
        *text = clipped(*text);
}

Text whyUnknown(const Truth& truth)
{
    return Text::tr("%1 has no value").arg(truth.unsetName);
}

Json entryToJson(const Trace::Entry& entry)
{
    return match(
        entry,
        [](const Trace::Checked& checked) {
            const Json outcome = checked.truth.value
                                     ? Json(exactText(*checked.truth.value))
                                     : Json{{"unknown", clipped(whyUnknown(checked.truth).english())}};
            return Json{{"kind", "condition"},
                        {"summary", clipped(describe(*checked.condition))},
                        {"outcome", outcome}};
        },
        [](const Trace::Ran& ran) {
            Json json{{"kind", "ran"},
                      {"plugin", clipped(ran.call->provider)},
                      {"action", clipped(ran.call->action)},
                      {"input", Json::object()}};
            for (const auto& [name, value] : ran.input)
                json["input"][clipped(name).toStdString()] = clipped(exactText(value));
            if (!ran.state.isEmpty())
                json["state"] = ran.state;
            return json;
        },
        [](const Assignment& set) {
            return Json{{"kind", "set"}, {"name", set.name}, {"value", toJson(set.value)}};
        },
        [](Duration waited) {
            return Json{{"kind", "waited"}, {"ms", waited.count()}};
        },
        [](const Trace::Repeated& repeated) {
            return Json{{"kind", "repeated"}, {"times", repeated.times}};
        });
}

Text entryToLine(const Trace::Entry& entry)
{
    return match(
        entry,
        [](const Trace::Checked& checked) {
            const std::optional<bool> holds = checked.truth.value;
            const Text answer =
                holds ? (*holds ? Text::tr("yes") : Text::tr("no")) : whyUnknown(checked.truth);
            return Text::tr("If %1: %2").arg(clipped(describe(*checked.condition)), answer);
        },
        [](const Trace::Ran& ran) {
            DoAction given{ran.call->provider, ran.call->action};
            for (const auto& [name, value] : ran.input)
                given.arguments.emplace_back(name, Operand{value});
            const Text call(describe(given, ran.name, ran.declared));
            return ran.state.isEmpty() ? call : Text::tr("%1 reported %2").arg(call, ran.state);
        },
        [](const Assignment& set) { return Text::tr("Set %1 to %2").arg(set.name, describe(set.value)); },
        [](Duration waited) { return Text::tr("Wait %1").arg(describe(waited)); },
        [](const Trace::Repeated& repeated) { return Text::tr("Repeat %1 ×").arg(repeated.times); });
}

} // namespace

void Trace::add(Entry entry)
{
    if (m_entries.size() == maxTraceEntries) {
        ++m_omitted;
        return;
    }
    if (auto* set = std::get_if<Assignment>(&entry))
        clip(set->value);
    if (auto* ran = std::get_if<Ran>(&entry)) {
        for (auto& argument : ran->input)
            clip(argument.second);
    }
    m_entries.push_back(std::move(entry));
}

void Trace::noteState(const QString& state)
{
    if (m_omitted == 0)
        std::get<Ran>(m_entries.back()).state = clipped(state);
}

Json Trace::toJson(const std::optional<Ending>& ending) const
{
    constexpr std::size_t roomForTheEnd = 2048;
    Json items = Json::array();
    std::size_t bytes = roomForTheEnd;
    for (const Entry& entry : m_entries) {
        Json item = entryToJson(entry);
        if (bytes += item.dump().size() + 1; bytes > maxTraceBytes)
            break;
        items.push_back(std::move(item));
    }
    if (const auto omitted = m_omitted + std::ssize(m_entries) - std::ssize(items); omitted > 0)
        items.push_back({{"kind", "omitted"}, {"count", omitted}});
    if (ending && ending->outcome != Outcome::Completed)
        items.push_back({{"kind", "stopped"}, {"reason", clipped(ending->problem.message.english())}});
    return items;
}

QList<Text> Trace::toLines() const
{
    QList<Text> lines;
    std::ranges::transform(m_entries, std::back_inserter(lines), entryToLine);
    if (m_omitted > 0)
        lines << Text::tr("… and %1 more").arg(m_omitted);
    return lines;
}

} // namespace qd
