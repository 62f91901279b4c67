#include "host/base/JsonPatch.h"

#include <charconv>

namespace qd {
namespace {

/// A JSON Pointer, and where in the patch it was written.
struct Path {
    explicit Path(const Field& written) : field(written)
    {
        const QString text = field.text();
        try {
            if (text.count('/') > maxDeckJsonDepth)
                field.reject(Text::tr("The JSON would be nested more than %1 deep.").arg(maxDeckJsonDepth));
            for (Json::json_pointer rest(field.json().get<std::string>()); !rest.empty(); rest.pop_back())
                tokens.insert(tokens.begin(), rest.back());
        } catch (const Json::parse_error&) {
            field.reject(Text::tr("%1 is not a JSON Pointer. Write it like \"/profiles/0/name\".")
                             .arg(inQuotes(text)));
        }
    }

    [[noreturn]] void rejectAsNowhere() const
    {
        field.reject(
            Text::tr("There is nothing at %1. Only \"add\" makes a member.").arg(inQuotes(field.text())));
    }

    std::size_t indexBelow(std::size_t end, const std::string& token) const
    {
        std::size_t index = end;
        std::from_chars(token.data(), token.data() + token.size(), index);
        if (index >= end || token != std::to_string(index))
            rejectAsNowhere();
        return index;
    }

    Field field;
    std::vector<std::string> tokens;
};

class Patcher {
public:
    Patcher(Json& document, const Unfold& unfold) : m_document(document), m_unfold(unfold) {}

    void apply(const Field& operation)
    {
        enum Kind { Add, Remove, Replace, Move, Copy, Test };
        constexpr std::array<std::string_view, 6> kinds{"add", "remove", "replace", "move", "copy", "test"};
        const std::size_t kind = operation["op"].choice(kinds);
        const Path path(operation["path"]);
        switch (kind) {
        case Add:
            return add(path, charged(valueOf(operation), path));
        case Remove:
            take(path);
            return;
        case Replace:
            find(path, path.tokens.size()) = charged(valueOf(operation), path);
            return;
        case Move:
            return move(Path(operation["from"]), path);
        case Copy: {
            const Path from(operation["from"]);
            return add(path, charged(unfolded(find(from, from.tokens.size()), from), path));
        }
        default:
            if (unfolded(find(path, path.tokens.size()), path) != valueOf(operation)) {
                operation.reject(
                    Text::tr("The test failed: %1 has another value.").arg(inQuotes(path.field.text())));
            }
        }
    }

private:
    /// Null is a value here, where a Field would take it for absent.
    static const Json& valueOf(const Field& operation)
    {
        return operation.object().contains("value") ? operation.object()["value"] : operation["value"].json();
    }

    Json& opened(Json& node, const Path& blame)
    {
        if (node.is_binary()) {
            m_unfold(node);
            charge(node, 0, blame.field);
        }
        return node;
    }

    Json& unfolded(Json& node, const Path& blame)
    {
        if (opened(node, blame).is_structured()) {
            for (Json& child : node)
                unfolded(child, blame);
        }
        return node;
    }

    Json& find(const Path& path, std::size_t depth)
    {
        Json* node = &m_document;
        for (const std::string& token : std::span(path.tokens).first(depth)) {
            if (opened(*node, path).is_array()) {
                node = &(*node)[path.indexBelow(node->size(), token)];
            } else if (node->contains(token)) {
                node = &(*node)[token];
            } else {
                path.rejectAsNowhere();
            }
        }
        return *node;
    }

    void add(const Path& path, Json value)
    {
        if (path.tokens.empty()) {
            m_document = std::move(value);
            return;
        }
        Json& parent = opened(find(path, path.tokens.size() - 1), path);
        const std::string& last = path.tokens.back();
        if (parent.is_object()) {
            parent[last] = std::move(value);
        } else if (parent.is_array()) {
            auto& items = parent.get_ref<Json::array_t&>();
            const std::size_t index = last == "-" ? items.size() : path.indexBelow(items.size() + 1, last);
            chargeShift(items.size() - index, path.field);
            items.insert(items.begin() + static_cast<std::ptrdiff_t>(index), std::move(value));
        } else {
            path.rejectAsNowhere();
        }
    }

    Json take(const Path& path)
    {
        Json value = std::move(find(path, path.tokens.size()));
        if (!path.tokens.empty()) {
            Json& parent = find(path, path.tokens.size() - 1);
            if (parent.is_array()) {
                const std::size_t index = path.indexBelow(parent.size(), path.tokens.back());
                chargeShift(parent.size() - index - 1, path.field);
                parent.erase(index);
            } else {
                parent.erase(path.tokens.back());
            }
        }
        return value;
    }

    void move(const Path& from, const Path& path)
    {
        if (from.tokens.size() < path.tokens.size() &&
            std::equal(from.tokens.begin(), from.tokens.end(), path.tokens.begin()))
            path.field.reject(Text::tr("A value cannot move into itself."));
        Json value = take(from);
        charged(value, path);
        add(path, std::move(value));
    }

    /// Counts a value against the limits before it is copied, so that a patch cannot grow by doubling.
    const Json& charged(const Json& value, const Path& path)
    {
        charge(value, std::ssize(path.tokens), path.field);
        return value;
    }

    void charge(const Json& value, qsizetype depth, const Field& blame)
    {
        constexpr qint64 bytesOfAValue = 16;
        m_bytes += bytesOfAValue + (value.is_string() ? std::ssize(value.get_ref<const std::string&>()) : 0);
        if (m_bytes > maxPatchedBytes) {
            blame.reject(
                Text::tr("A patch may read, add, copy and move %1 bytes in all.").arg(maxPatchedBytes));
        }
        if (depth > maxDeckJsonDepth)
            blame.reject(Text::tr("The JSON would be nested more than %1 deep.").arg(maxDeckJsonDepth));
        if (!value.is_structured())
            return;
        for (auto child = value.begin(); child != value.end(); ++child) {
            m_bytes += value.is_object() ? std::ssize(child.key()) : 0;
            charge(*child, depth + 1, blame);
        }
    }

    /// Or else many operations at the front of one long list would hold up the host for half a minute.
    void chargeShift(std::size_t items, const Field& blame)
    {
        constexpr qint64 maxShiftedItems = 20'000'000;
        m_shiftedItems += static_cast<qint64>(items);
        if (m_shiftedItems > maxShiftedItems) {
            blame.reject(Text::tr("A patch may shift %1 items of lists in all. Replace the list instead.")
                             .arg(maxShiftedItems));
        }
    }

    Json& m_document;
    const Unfold& m_unfold;
    qint64 m_bytes = 0;
    qint64 m_shiftedItems = 0;
};

} // namespace

void applyPatch(Json& document, const Field& operations, const Unfold& unfold)
{
    operations.json();
    const std::vector<Field> items = operations.items();
    if (std::ssize(items) > maxPatchOperations)
        operations.reject(Text::tr("A patch may have %1 operations.").arg(maxPatchOperations));
    Patcher patcher(document, unfold);
    for (const Field& operation : items)
        patcher.apply(operation);
}

} // namespace qd
