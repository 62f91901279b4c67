#include "host/plugins/devices/SurfaceJson.h"

#include "host/plugins/protocol/Limits.h"
#include "host/render/IconFont.h"
#include "host/render/KeyParts.h"

#include <QUuid>

namespace qd {
namespace {

QString cutTo(const QString& text, qsizetype length)
{
    const QString cut = text.left(length);
    return !cut.isEmpty() && cut.back().isHighSurrogate() ? cut.chopped(1) : cut;
}

/// Nothing of a key's steps goes out, not even why they failed.
Json widgetJson(const Target& target, qsizetype labelLength)
{
    const KeyFace& face = target.key->face;
    const Look look = lookAsDrawn(face);
    const QString iconId = iconIdOf(face);
    return withoutBlanks({{"id", target.id},
                          {"type", face.slider ? "Slider" : "ActionButton"},
                          {"positionX", target.cells.x()},
                          {"positionY", target.cells.y()},
                          {"width", target.cells.width()},
                          {"height", target.cells.height()},
                          {"stateId", face.isLit ? "on" : ""},
                          {"supportedInteractions", {"Press", "Release", "ShortPress", "LongPress"}},
                          {"appearance", withoutBlanks({{"label", cutTo(look.label, labelLength)},
                                                        {"labelColor", look.foreground.name()},
                                                        {"backgroundColor", look.background.name()},
                                                        {"iconId", iconId},
                                                        {"iconVersion", iconId},
                                                        {"hasProviderIcon", false}})}});
}

} // namespace

QString iconIdOf(const KeyFace& face)
{
    const Look look = lookAsDrawn(face);
    const QString glyph = iconGlyph(look.icon);
    if (face.picturePath.isEmpty() && glyph.isEmpty())
        return {};
    const QString content =
        face.picturePath.isEmpty() ? glyph + look.foreground.name(QColor::HexArgb) : look.icon;
    return QUuid::createUuidV5({}, content).toString(QUuid::WithoutBraces);
}

Json surfaceJson(const PageView& page, const QString& profileId, QSize grid, const QList<Target>& targets,
                 const QString& layoutReference)
{
    constexpr qsizetype maxTextLength = 200;
    constexpr qsizetype bytesAroundWidgets = 16 * 1024;
    // A crowded page first has its labels shortened, and only then loses its last keys.
    Json widgets;
    for (const qsizetype labelLength : {maxTextLength, maxTextLength / 10}) {
        widgets = Json::array();
        qint64 room = protocol::maxMessageBytes - bytesAroundWidgets;
        for (const Target& target : targets) {
            Json widget = widgetJson(target, labelLength);
            if (room -= std::ssize(widget.dump()) + 1; room < 0)
                break;
            widgets.push_back(std::move(widget));
        }
        if (room >= 0)
            break;
    }
    const bool isRoot = page.pageIndex == 0;
    return {
        {"profile",
         {{"id", profileId}, {"name", cutTo(page.profiles.value(page.profileIndex).name, maxTextLength)}}},
        {"folder", withoutBlanks({{"id", page.pageId()},
                                  {"name", cutTo(page.pages.value(page.pageIndex).name, maxTextLength)},
                                  {"parentId", isRoot ? QString() : page.pages.value(0).pageId},
                                  {"isRoot", isRoot}})},
        {"layout", withoutBlanks({{"rows", grid.height()},
                                  {"columns", grid.width()},
                                  {"widgetSpacing", page.grid.gapX},
                                  {"widgetBorderRadius", 0},
                                  {"layoutReference", layoutReference}})},
        {"widgets", std::move(widgets)}};
}

} // namespace qd
