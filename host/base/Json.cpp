#include "host/base/Json.h"

#include "host/base/JsonFolding.h"

#include <vector>

namespace qd {
namespace {

/// Builds the document and applies our extra rules in the same pass.
class StrictBuilder final : public nlohmann::json_sax<Json> {
public:
    StrictBuilder(QByteArrayView text, Json& document, int maxDepth, int maxValues,
                  const JsonFolding* folding)
        : m_text(text)
        , m_next(&document)
        , m_maxDepth(maxDepth)
        , m_maxValues(maxValues)
        , m_folding(folding)
    {
    }

    const Text& problem() const { return m_problem; }

    bool null() override { return put(nullptr); }
    bool boolean(bool value) override { return put(value); }
    bool number_integer(number_integer_t value) override { return put(value); }
    bool number_unsigned(number_unsigned_t value) override { return put(value); }
    bool number_float(number_float_t value, const string_t&) override { return put(value); }
    bool string(string_t& value) override { return put(value); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(Json::value_t::object); }
    bool start_array(std::size_t) override { return open(Json::value_t::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override
    {
        const auto [member, isNew] = m_open.back()->get_ref<Json::object_t&>().try_emplace(name);
        m_next = &member->second;
        m_isAtFoldedMember = m_folding && name == m_folding->listName;
        if (!isNew) {
            m_problem = Text::tr("The member %1 appears twice.")
                            .arg(inQuotes(QString::fromStdString((openPointer() / name).to_string())));
        }
        return isNew;
    }

    // The library's own message quotes the input, which may hold a secret.
    bool parse_error(std::size_t position, const std::string&, const Json::exception&) override
    {
        const std::string_view before =
            std::string_view(m_text.data(), m_text.size()).substr(0, position - 1);
        const qint64 column = std::ssize(before) - static_cast<qint64>(before.rfind('\n'));
        m_problem = Text::tr("This is not valid JSON: see line %1, column %2.")
                        .arg(std::ranges::count(before, '\n') + 1, column);
        return false;
    }

private:
    Json::json_pointer openPointer() const
    {
        Json::json_pointer pointer;
        for (std::size_t depth = 1; depth < m_open.size(); ++depth) {
            for (const auto& member : m_open[depth - 1]->items()) {
                if (&member.value() == m_open[depth])
                    pointer /= member.key();
            }
        }
        return pointer;
    }

    Json& nextValue()
    {
        return !m_open.empty() && m_open.back()->is_array() ? m_open.back()->emplace_back() : *m_next;
    }

    bool put(Json value)
    {
        nextValue() = std::move(value);
        return countValue();
    }

    bool open(Json::value_t type)
    {
        if (std::ssize(m_open) == m_maxDepth) {
            m_problem = Text::tr("The JSON is nested more than %1 deep.").arg(m_maxDepth);
            return false;
        }
        if (m_open.size() == m_foldedListDepth)
            m_heldBeforeItem = m_held;
        const bool isFoldedList = m_foldedListDepth == noFoldedList && m_isAtFoldedMember &&
                                  type == Json::value_t::array && m_open.back()->is_object();
        m_open.push_back(&(nextValue() = Json(type)));
        if (isFoldedList)
            m_foldedListDepth = m_open.size();
        return countValue();
    }

    // A parsed value takes up to thirty times the room of its text, so bytes alone are no bound.
    bool countValue()
    {
        if (++m_values > m_maxValues) {
            m_problem = Text::tr("The JSON has more than %1 values.").arg(m_maxValues);
            return false;
        }
        if (m_folding && ++m_held > maxJsonValues) {
            m_problem = Text::tr("The JSON has more than %1 values that are not spread over its %2.")
                            .arg(maxJsonValues, inQuotes(QString::fromUtf8(m_folding->listName)));
            return false;
        }
        return true;
    }

    bool close()
    {
        if (m_open.size() == m_foldedListDepth)
            m_foldedListDepth = noFoldedList;
        Json& closed = *m_open.back();
        m_open.pop_back();
        return m_open.size() != m_foldedListDepth || fold(closed);
    }

    bool fold(Json& item)
    {
        const Result<bool> isFolded = m_folding->fold(item);
        if (!isFolded) {
            m_problem = isFolded.error().message;
        } else if (*isFolded) {
            m_held = m_heldBeforeItem + 1;
        }
        return isFolded.has_value();
    }

    static constexpr std::size_t noFoldedList = std::numeric_limits<std::size_t>::max();

    QByteArrayView m_text;
    std::vector<Json*> m_open;
    Json* m_next;
    int m_maxDepth;
    int m_maxValues;
    int m_values = 0;
    Text m_problem;

    const JsonFolding* m_folding;
    bool m_isAtFoldedMember = false;
    std::size_t m_foldedListDepth = noFoldedList;
    int m_held = 0; ///< The values that have not been folded away.
    int m_heldBeforeItem = 0;
};

/// The library keeps several copies of the value that it is at.
bool hasOverlongValue(QByteArrayView text)
{
    qint64 length = 0;
    bool isInString = false;
    bool isEscaped = false;
    for (const char each : text) {
        isInString ^= each == '"' && !isEscaped;
        isEscaped = each == '\\' && !isEscaped;
        length = each == ',' && !isInString ? 0 : length + 1;
        if (length > JsonFolding::maxValueBytes)
            return true;
    }
    return false;
}

Result<Json> parseStrictly(QByteArrayView text, int maxDepth, int maxValues, const JsonFolding* folding)
{
    // The library takes a NUL for the end of input and would ignore whatever follows.
    if (text.contains('\0'))
        return fail(Fault::Invalid, Text::tr("This is not valid JSON: it holds a NUL byte."));
    Json document;
    StrictBuilder builder(text, document, maxDepth, maxValues, folding);
    if (!Json::sax_parse(text.begin(), text.end(), &builder))
        return fail(Fault::Invalid, builder.problem());
    return document;
}

} // namespace

Result<Json> parseJson(QByteArrayView text, int maxDepth, int maxValues)
{
    return parseStrictly(text, maxDepth, maxValues, nullptr);
}

Result<Json> parseFoldingJson(QByteArrayView text, int maxValuesInAll, const JsonFolding& folding)
{
    if (hasOverlongValue(text)) {
        return fail(Fault::Invalid, Text::tr("A single value of the JSON may have %1 MiB.")
                                        .arg(JsonFolding::maxValueBytes / 1024 / 1024));
    }
    return parseStrictly(text, maxDeckJsonDepth, maxValuesInAll, &folding);
}

JsonText withMember(JsonText object, std::string_view name, std::string_view valueText)
{
    object.back() = ',';
    object.append("\"").append(name).append("\":").append(valueText).append("}");
    return object;
}

bool isBlank(const Json& value)
{
    return value.is_null() || (value.is_string() && value.get_ref<const std::string&>().empty());
}

QStringList textsIn(const Json& value)
{
    if (!value.is_structured())
        return value.is_string() && !isBlank(value) ? QStringList{value.get<QString>()} : QStringList();
    QStringList texts;
    for (const Json& part : value)
        texts += textsIn(part);
    return texts;
}

Json withoutBlanks(Json object)
{
    std::erase_if(object.get_ref<Json::object_t&>(),
                  [](const auto& member) { return isBlank(member.second); });
    return object;
}

Json withoutNulls(Json value)
{
    if (value.is_object()) {
        std::erase_if(value.get_ref<Json::object_t&>(),
                      [](const auto& member) { return member.second.is_null(); });
    }
    if (value.is_structured()) {
        for (Json& child : value)
            child = withoutNulls(std::move(child));
    }
    return value;
}

} // namespace qd
