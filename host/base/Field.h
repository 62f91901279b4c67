#pragma once

#include "host/base/Json.h"

#include <limits>
#include <span>
#include <vector>

namespace qd {

/// A place in an outside JSON document, read with the type that we expect there.
///
/// A mismatch unwinds to `readJson`, which returns it as an Error naming the JSON Pointer. So reading
/// code states only the shape it wants, and must run inside `readJson`. Null counts as absent.
class Field {
public:
    struct Mismatch {
        Error error;
    };
    using Names = std::initializer_list<std::string_view>;

    explicit Field(const Json& document) : m_root(&document), m_node(&document) {}

    Field operator[](std::string_view name) const;
    explicit operator bool() const { return m_missingName.empty() && !m_node->is_null(); }

    const Json& json() const;
    const Json& object() const;
    QString text() const;
    QString filledText() const;
    bool boolean() const;
    double number() const;
    qint64 integer(qint64 min = std::numeric_limits<qint64>::min(),
                   qint64 max = std::numeric_limits<qint64>::max()) const;
    int smallInteger(int min = std::numeric_limits<int>::min(),
                     int max = std::numeric_limits<int>::max()) const;

    QString textOr(const QString& fallback = {}) const { return *this ? text() : fallback; }
    bool booleanOr(bool fallback) const { return *this ? boolean() : fallback; }
    double numberOr(double fallback) const { return *this ? number() : fallback; }
    int smallIntegerOr(int fallback, int min, int max) const
    {
        return *this ? smallInteger(min, max) : fallback;
    }

    /// Both are empty when the field is absent.
    std::vector<Field> items() const;
    std::vector<std::pair<QString, Field>> members() const;

    /// The position of this text among `choices`.
    std::size_t choice(std::span<const std::string_view> choices) const;
    /// The `unsupported` are known to the format but not to us: they are refused by name, unless empty.
    void allowOnly(std::span<const std::string_view> names, Names unsupported = {}) const;
    void allowOnly(Names names, Names unsupported = {}) const { allowOnly(std::span(names), unsupported); }

    [[noreturn]] void reject(const Text& why) const;
    /// What a check of this field's content gave. Its failure becomes a mismatch here.
    template <typename T>
    T accept(Result<T> checked) const
    {
        if (!checked)
            reject(checked.error().message);
        if constexpr (!std::is_void_v<T>)
            return std::move(*checked);
    }

private:
    Field child(const Json& node) const;

    const Json* m_root;
    const Json* m_node; ///< The parent, while `m_missingName` is set.
    std::string_view m_missingName;
};

/// Runs `reader` on a document. A reader may return a plain value, nothing, or a Result of its own.
template <typename T, typename Reader>
Result<T> readJson(const Json& document, const Reader& reader)
{
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Reader, Field>>) {
            reader(Field(document));
            return {};
        } else {
            return reader(Field(document));
        }
    } catch (const Field::Mismatch& mismatch) {
        return fail(mismatch.error);
    }
}

template <typename T, typename Reader>
Result<T> readJsonText(QByteArrayView text, int maxDepth, const Reader& reader)
{
    return parseJson(text, maxDepth).and_then([&](const Json& document) {
        return readJson<T>(document, reader);
    });
}

} // namespace qd
