#include "host/plugins/devices/Layouts.h"

namespace qd {
namespace {

struct KeyImageEncoding {
    PictureFormat::Encoding encoding;
    const char* name;
    const char* contentType;
};

constexpr std::array<KeyImageEncoding, 4> keyImageEncodings{
    {{PictureFormat::Encoding::Rgba, "rgba", "application/x-macrodeck-rgba"},
     {PictureFormat::Encoding::Png, "png", "image/png"},
     {PictureFormat::Encoding::Jpeg, "jpeg", "image/jpeg"},
     {PictureFormat::Encoding::Bmp, "bmp", "image/bmp"}}};

const KeyImageEncoding& encodingOf(const PictureFormat& format)
{
    return *std::ranges::find(keyImageEncodings, format.encoding, &KeyImageEncoding::encoding);
}

KeyImageFormat readKeyImages(const Field& grid, QSize cells)
{
    constexpr int maxKeySide = 1024;
    constexpr qint64 maxPixelsInAll = 8'000'000;
    const Field wish = grid["keyImages"];
    const auto* known = std::ranges::find(keyImageEncodings, wish["encoding"].text(),
                                          [](const KeyImageEncoding& each) { return QString(each.name); });
    if (known == keyImageEncodings.end())
        wish["encoding"].reject(Text::tr("It must be rgba, png, jpeg or bmp."));
    const int rotation = wish["rotation"].smallIntegerOr(0, 0, 270);
    if (rotation % 90 != 0)
        wish["rotation"].reject(Text::tr("It must be 0, 90, 180 or 270."));
    const Field size = grid["keySize"];
    const QSize pixels(size["width"].smallInteger(1, maxKeySide), size["height"].smallInteger(1, maxKeySide));
    if (qint64{pixels.width()} * pixels.height() * cells.width() * cells.height() > maxPixelsInAll)
        size.reject(Text::tr("All keys together may have %1 pixels.").arg(maxPixelsInAll));
    return {{known->encoding, true, wish["mirrorHorizontal"].booleanOr(false), rotation / 90}, pixels};
}

/// The part of a descriptor that `readLayout` needs.
Json descriptorOf(const Layout& layout)
{
    Json descriptor{{"id", layout.id},
                    {"capabilities", {{"visuals", {{"maxUpdatesPerSecond", layout.updatesPerSecond}}}}}};
    if (layout.largest.isEmpty())
        return descriptor;
    Json grid{{"columns", layout.largest.width()},
              {"rows", layout.largest.height()},
              {"isConfigurable", layout.smallest != layout.largest},
              {"minColumns", layout.smallest.width()},
              {"minRows", layout.smallest.height()},
              {"maxColumns", layout.largest.width()},
              {"maxRows", layout.largest.height()}};
    if (const auto& images = layout.keyImages) {
        grid["keySize"] = {{"width", images->pixels.width()}, {"height", images->pixels.height()}};
        grid["keyImages"] = images->toJson();
    }
    descriptor["regions"].push_back({{"kind", "grid"}, {"grid", grid}});
    return descriptor;
}

} // namespace

const char* KeyImageFormat::contentType() const
{
    return encodingOf(picture).contentType;
}

Json KeyImageFormat::toJson() const
{
    return {{"encoding", encodingOf(picture).name},
            {"rotation", picture.quarterTurns * 90},
            {"mirrorHorizontal", picture.isMirrored}};
}

Layout readLayout(const Field& descriptor, const std::function<void(const Text&)>& warn)
{
    constexpr qsizetype maxIdLength = 256;
    constexpr int maxGridSide = 32;
    constexpr int maxUpdatesPerSecond = 60;
    Layout layout{descriptor["id"].filledText()};
    if (layout.id.size() > maxIdLength)
        descriptor["id"].reject(Text::tr("An id may have %1 characters.").arg(maxIdLength));
    const auto readRate = [&](const Field& owner) {
        const Field rate = owner["visuals"]["maxUpdatesPerSecond"];
        if (rate && rate.smallInteger() > 0)
            layout.updatesPerSecond = std::min(rate.smallInteger(), maxUpdatesPerSecond);
    };
    readRate(descriptor["capabilities"]);

    std::vector<Field> grids = descriptor["regions"].items();
    std::erase_if(grids,
                  [](const Field& region) { return region["kind"].text() != "grid" || !region["grid"]; });
    if (grids.size() != 1)
        return layout;
    readRate(grids.front());
    const Field grid = grids.front()["grid"];
    const auto bound = [&](const char* name) {
        return std::clamp(grid[name] ? grid[name].smallInteger() : 1, 1, maxGridSide);
    };
    layout.smallest = layout.largest = QSize(grid["columns"].smallInteger(1), grid["rows"].smallInteger(1))
                                           .boundedTo({maxGridSide, maxGridSide});
    if (grid["keyImages"]) {
        const auto images = readJson<KeyImageFormat>(
            grid.json(), [&](const Field& json) { return readKeyImages(json, layout.largest); });
        if (images) {
            layout.keyImages = *images;
        } else {
            warn(Text::tr("The layout %1 gets no key images. %2")
                     .arg(inQuotes(layout.id), images.error().message));
        }
    }
    // Pictures are for the keys that are there now.
    if (!layout.keyImages && grid["isConfigurable"].booleanOr(false)) {
        layout.smallest = QSize(bound("minColumns"), bound("minRows")).boundedTo(layout.smallest);
        layout.largest = QSize(bound("maxColumns"), bound("maxRows")).expandedTo(layout.largest);
    }
    return layout;
}

void Layouts::put(const QString& pluginId, const Layout& layout)
{
    QList<Layout>& own = m_layouts[pluginId];
    const bool isNew = !own.contains(layout);
    own.removeIf([&](const Layout& each) { return each.id == layout.id; });
    if (own.size() == maxForEachPlugin)
        own.removeFirst();
    own << layout;
    if (isNew)
        emit changed();
}

Layout Layouts::find(const QString& reference) const
{
    const QList<Layout> own = m_layouts.value(reference.section("::", 0, 0));
    const auto found = std::ranges::find(own, reference.section("::", 1), &Layout::id);
    return found == own.end() ? Layout() : *found;
}

Json Layouts::memoryOf(const QString& pluginId) const
{
    Json memory = Json::array();
    for (const Layout& layout : m_layouts.value(pluginId))
        memory.push_back(descriptorOf(layout));
    return memory;
}

void Layouts::restore(const QString& pluginId, const Field& memory)
{
    if (m_layouts.remove(pluginId))
        emit changed();
    for (const Field& descriptor : memory.items())
        put(pluginId, readLayout(descriptor, [](const Text&) {}));
}

} // namespace qd
