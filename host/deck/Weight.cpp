#include "host/deck/Weight.h"

namespace qd {
namespace {

constexpr qint64 weightOfAByte = 6;
constexpr qint64 weightOfAnObject = 96;
constexpr qint64 weightOfAByteOfAnExpression = 64;
constexpr qint64 weightOfATopic = 1536;

/// From each `opening` to the end of the JSON string that it is in.
qint64 bytesFrom(std::string_view opening, std::string_view json)
{
    std::size_t bytes = 0;
    for (std::size_t start = json.find(opening); start != std::string_view::npos;) {
        std::size_t end = start + opening.size();
        while (end < json.size() && json[end] != '"')
            end += json[end] == '\\' ? 2 : 1;
        bytes += end - start;
        start = json.find(opening, end);
    }
    return static_cast<qint64>(bytes);
}

} // namespace

qint64 weightOf(const WidgetPtr& widget)
{
    const std::string_view json = widget.stored();
    qint64 weight = weightOfAByte * std::ssize(json) + weightOfAnObject * std::ranges::count(json, '{') +
                    weightOfAByteOfAnExpression * (bytesFrom("{{", json) + bytesFrom(R"(when":")", json));
    for (const QString& topic : widget.saved().topics)
        weight += weightOfATopic + 2 * topic.size();
    return weight;
}

Result<> checkDeckWeight(qint64 weight)
{
    if (weight <= maxDeckWeight)
        return {};
    return fail(Fault::Invalid,
                Text::tr("The deck's widgets would take more than %1 MiB of memory. Use fewer, "
                         "or shorter templates and flows.")
                    .arg(maxDeckWeight / 1024 / 1024));
}

} // namespace qd
