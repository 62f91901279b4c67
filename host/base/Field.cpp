#include "host/base/Field.h"

#include <algorithm>
#include <cmath>

namespace qd {
namespace {

// Searching only after a mismatch keeps a successful read free of path bookkeeping.
bool findPointer(const Json& from, const Json* target, Json::json_pointer& pointer)
{
    if (&from == target)
        return true;
    if (!from.is_structured())
        return false;
    for (const auto& child : from.items()) {
        pointer.push_back(child.key());
        if (findPointer(child.value(), target, pointer))
            return true;
        pointer.pop_back();
    }
    return false;
}

/// Qt drops a leading byte order mark, which would make one name of two that JSON keeps apart.
QString exactlyAsWritten(const std::string& utf8)
{
    return utf8.starts_with("\xEF\xBB\xBF") ? QString::fromStdString(' ' + utf8).sliced(1)
                                            : QString::fromStdString(utf8);
}

QStringList toStringList(std::span<const std::string_view> names)
{
    QStringList list;
    for (const std::string_view name : names)
        list << QString::fromUtf8(name);
    return list;
}

} // namespace

Field Field::child(const Json& node) const
{
    Field field(*m_root);
    field.m_node = &node;
    return field;
}

Field Field::operator[](std::string_view name) const
{
    if (!*this)
        return *this;
    if (const auto member = object().find(name); member != m_node->end())
        return child(*member);
    Field missing = *this;
    missing.m_missingName = name;
    return missing;
}

const Json& Field::json() const
{
    if (!*this)
        reject(Text::tr("This is required."));
    return *m_node;
}

const Json& Field::object() const
{
    if (!json().is_object())
        reject(Text::tr("This must be an object."));
    return *m_node;
}

QString Field::text() const
{
    if (!json().is_string())
        reject(Text::tr("This must be text."));
    return exactlyAsWritten(m_node->get_ref<const std::string&>());
}

QString Field::filledText() const
{
    QString value = text();
    if (QStringView(value).trimmed().isEmpty())
        reject(Text::tr("This must not be blank."));
    return value;
}

bool Field::boolean() const
{
    if (!json().is_boolean())
        reject(Text::tr("This must be true or false."));
    return m_node->get<bool>();
}

double Field::number() const
{
    if (!json().is_number())
        reject(Text::tr("This must be a number."));
    return m_node->get<double>();
}

qint64 Field::integer(qint64 min, qint64 max) const
{
    constexpr double largestExact = 0x1p53;
    const double given = json().is_number() ? number() : NAN;
    if (given != std::trunc(given) || std::abs(given) > largestExact)
        reject(Text::tr("This must be a whole number."));
    const auto value = static_cast<qint64>(given);
    if (value < min)
        reject(Text::tr("%1 is smaller than %2, the least allowed.").arg(value, min));
    if (value > max)
        reject(Text::tr("%1 is larger than %2, the most allowed.").arg(value, max));
    return value;
}

int Field::smallInteger(int min, int max) const
{
    return static_cast<int>(integer(min, max));
}

std::vector<Field> Field::items() const
{
    std::vector<Field> fields;
    if (!*this)
        return fields;
    if (!m_node->is_array())
        reject(Text::tr("This must be a list."));
    for (const Json& item : *m_node)
        fields.push_back(child(item));
    return fields;
}

std::vector<std::pair<QString, Field>> Field::members() const
{
    std::vector<std::pair<QString, Field>> fields;
    if (*this) {
        for (const auto& [name, value] : object().get_ref<const Json::object_t&>())
            fields.emplace_back(exactlyAsWritten(name), child(value));
    }
    return fields;
}

std::size_t Field::choice(std::span<const std::string_view> choices) const
{
    if (json().is_string()) {
        const auto found = std::ranges::find(choices, m_node->get_ref<const std::string&>());
        if (found != choices.end())
            return found - choices.begin();
    }
    reject(
        withNearest(Text::tr("%1 is not valid here.").arg(inQuotes(text())), text(), toStringList(choices)));
}

void Field::allowOnly(std::span<const std::string_view> names, Names unsupported) const
{
    if (!*this)
        return;
    for (const auto& [name, value] : object().get_ref<const Json::object_t&>()) {
        if (std::ranges::find(names, name) != names.end())
            continue;
        const QString given = exactlyAsWritten(name);
        if (std::ranges::find(unsupported, name) == unsupported.end())
            child(value).reject(withNearest(Text::tr("This member is unknown."), given, toStringList(names)));
        if (!isBlank(value) && !(value.is_array() && value.empty())) {
            child(value).reject(
                Text::tr("This version of Quarterdeck does not support %1.").arg(inQuotes(given)));
        }
    }
}

void Field::reject(const Text& why) const
{
    Json::json_pointer pointer;
    findPointer(*m_root, m_node, pointer);
    if (!m_missingName.empty())
        pointer.push_back(std::string(m_missingName));
    constexpr std::size_t maxPointerLength = 200;
    const QString place =
        revealHidden(QString::fromStdString(pointer.to_string().substr(0, maxPointerLength)));
    throw Mismatch{{Fault::Invalid, place.isEmpty() ? why : Text::tr("At %1: %2").arg(place, why), why}};
}

} // namespace qd
