#include "tests/fuzz/Mutator.h"

extern "C" std::size_t LLVMFuzzerMutate(quint8* data, std::size_t size, std::size_t maxSize);

namespace qd::fuzz {
namespace {

struct Place {
    Json* parent;
    std::string name; ///< Empty in a list.
    Json* value;
};

void collectPlaces(Json& parent, std::vector<Place>& places)
{
    for (auto child = parent.begin(); parent.is_structured() && child != parent.end(); ++child) {
        places.push_back({&parent, parent.is_object() ? child.key() : "", &*child});
        collectPlaces(*child, places);
    }
}

std::vector<Place> placesIn(Json& document)
{
    std::vector<Place> places;
    collectPlaces(document, places);
    return places;
}

/// Null if it is no JSON.
Json documentIn(const QByteArray& input)
{
    constexpr int maxDepth = 200;
    const bool isShallow = input.count('[') + input.count('{') < maxDepth || parseJson(input, maxDepth);
    return isShallow && input.startsWith('{') ? Json::parse(input.toStdString(), nullptr, false) : Json();
}

} // namespace

QByteArray Mutator::mutated(const QByteArray& input)
{
    Json document = oneIn(8) ? Json() : documentIn(input);
    const std::vector<Place> places = placesIn(document);
    if (places.empty())
        return withOtherBytes(input);

    const auto& [parent, name, value] = places[below(places.size())];
    if (oneIn(6)) {
        parent->erase(parent->is_object() ? parent->find(name) : std::ranges::find(*parent, *value));
    } else if (parent->is_array() && oneIn(2)) {
        parent->insert(parent->end(), oneIn(30) ? below(600) : 1, Json(*value));
    } else if (parent->is_object() && oneIn(10)) {
        const Json prefix = awkwardValue();
        (*parent)[prefix.is_string() ? prefix.get<std::string>() + name
                                     : withOtherBytes(QByteArray::fromStdString(name)).toStdString()] =
            Json(*value);
    } else if (oneIn(6)) {
        *value = Json(oneIn(2) ? *parent : *places[below(places.size())].value);
    } else {
        change(*value);
    }
    return written(document);
}

QByteArray Mutator::crossed(const QByteArray& input, const QByteArray& other)
{
    if (oneIn(2))
        return mutated(input);
    Json document = documentIn(input);
    Json donor = documentIn(other);
    const std::vector<Place> places = placesIn(document);
    std::vector<Place> gifts = placesIn(donor);
    if (places.empty() || gifts.empty())
        return withOtherBytes(input);

    // Members of one name tend to have one shape.
    const Place& place = places[below(places.size())];
    std::ranges::shuffle(gifts, m_random);
    const auto namesake = std::ranges::find(gifts, place.name, &Place::name);
    const Json& gift = *(namesake == gifts.end() ? gifts.front() : *namesake).value;
    if (gift.is_structured() && !gift.empty() && gift.type() == place.value->type() && oneIn(2)) {
        const auto part = std::next(gift.begin(), static_cast<std::ptrdiff_t>(below(gift.size())));
        (gift.is_object() ? (*place.value)[part.key()] : place.value->emplace_back()) = *part;
    } else {
        *place.value = gift;
    }
    return written(document);
}

void Mutator::change(Json& value)
{
    if (value.is_string() && !oneIn(5)) {
        value = withOtherBytes(QByteArray::fromStdString(value.get<std::string>())).toStdString();
    } else if (value.is_number() && oneIn(2)) {
        value = below(oneIn(2) ? 5 : 1100);
    } else {
        value = awkwardValue();
    }
}

Json Mutator::awkwardValue()
{
    static const Json values = Json::parse(R"([
        null, true, false, 0, -0.0, 1, -1, 0.5, 1e-320, 1e15, 1.7e308, -1.7e308, 2147483647, 2147483648,
        -2147483648, 9007199254740992, -9007199254740992, 18446744073709551615, [], [null], [[]], {}, {"": {}},
        "", " ", ".", "-", "/", "~", "%1", "{{", "\u0000", "\n", "\ufeff", "\u202e", "\ud83d\ude00"])");
    return values[below(values.size())];
}

QByteArray Mutator::withOtherBytes(QByteArray bytes)
{
    if (!bytes.isEmpty() && oneIn(100))
        return stretched(std::move(bytes));
    constexpr qsizetype mostGrowth = 64;
    const qsizetype size = std::min(bytes.size(), m_maxSize);
    bytes.resize(std::min(size + mostGrowth, m_maxSize));
    return bytes.first(static_cast<qsizetype>(
        LLVMFuzzerMutate(reinterpret_cast<quint8*>(bytes.data()), size, bytes.size())));
}

/// Repeats a few of them, to reach limits and to show up costs that grow faster than the input.
QByteArray Mutator::stretched(QByteArray bytes)
{
    const auto from = static_cast<qsizetype>(below(bytes.size()));
    const QByteArray piece = bytes.mid(from, 1 + static_cast<qsizetype>(below(oneIn(2) ? 3 : 24)));
    const auto growth = static_cast<qsizetype>(below(m_maxSize) >> below(8));
    return bytes.insert(from, piece.repeated(growth / piece.size())).left(m_maxSize);
}

QByteArray Mutator::written(const Json& document) const
{
    return QByteArray::fromStdString(document.dump(-1, ' ', false, Json::error_handler_t::ignore))
        .left(m_maxSize);
}

} // namespace qd::fuzz
