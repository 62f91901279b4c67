#include "host/plugins/capabilities/VirtualProfiles.h"

namespace qd {
namespace {

constexpr const char* pressAction = "profile.press";

/// A key's `data` is JSON text in Macro Deck's own format, which has had two forms.
Look lookOfButton(const QString& text, const Translations& texts)
{
    const auto lookIn = [&](const Field& json) {
        return Look{texts.read(json["label"]).translated(),
                    {},
                    colourNamed(json["backgroundColor"].textOr()),
                    colourNamed(json["labelColor"].textOr())};
    };
    const auto read = [&](const Field& data) {
        Look look =
            lookIn(data).under(lookIn(data[data["isToggled"].booleanOr(false) ? "onState" : "offState"]));
        for (const Field& state : data["states"].items()) {
            if (state["id"].textOr() == data["activeStateId"].textOr())
                look = look.under(lookIn(state["appearance"]));
        }
        return look;
    };
    return readJsonText<Look>(text.toUtf8(), maxArgumentDepth, read).value_or(Look());
}

} // namespace

void VirtualProfiles::read(const Field& data, const Description&)
{
    QList<Profile> profiles;
    for (const Field& json : data["profiles"].items()) {
        if (Profile profile = readProfile(json); !profile.pages.isEmpty())
            profiles << profile;
    }
    data.accept(link.services.engine.guests.lend(link.id, profiles));
    offered = {};
    if (data) {
        offered.actions = {{.id = pressAction,
                            .icon = "puzzle",
                            .name = Text::tr("Press a key of its own profile"),
                            .arguments = {{"profileId"}, {"folderId"}, {"widgetId"}, {"triggerType"}},
                            .isListed = false}};
    }
}

Profile VirtualProfiles::readProfile(const Field& json) const
{
    const QString id = json["id"].filledText();
    Profile profile{link.id + "::" + id, link.texts.read(json["name"]).translated(), usualGrid};
    profile.grid.cols = json["layout"]["columns"].smallInteger(1, Deck::maxGridSpan);
    profile.grid.rows = json["layout"]["rows"].smallInteger(1, Deck::maxGridSpan);
    std::vector<Field> folders = json["folders"].items();
    std::ranges::stable_sort(folders, {}, [](const Field& folder) {
        return std::pair(static_cast<bool>(folder["parentId"]), folder["order"].numberOr(0));
    });
    for (const Field& folder : folders) {
        const QString folderId = folder["id"].filledText();
        Page page{profile.id + "::" + folderId, link.texts.read(folder["name"]).translated()};
        for (const Field& each : folder["widgets"].items()) {
            const WidgetPtr key = readKey(each, id, folderId);
            const auto isInTheWay = [&](const WidgetPtr& other) {
                return other->cells.intersects(key->cells);
            };
            if (profile.grid.cells().contains(key->cells) &&
                std::ranges::none_of(std::as_const(page.widgets), isInTheWay))
                page.widgets << key;
        }
        profile.pages << std::make_shared<const Page>(page);
    }
    return profile;
}

WidgetPtr VirtualProfiles::readKey(const Field& json, const QString& profileId, const QString& folderId) const
{
    const QString id = json["id"].filledText();
    const QString type = json["type"].textOr();
    constexpr int far = 9999;
    auto key = std::make_unique<Widget>();
    key->id = QStringList{link.id, profileId, folderId, id}.join("::");
    key->cells = {json["positionX"].smallIntegerOr(0, 0, far), json["positionY"].smallIntegerOr(0, 0, far),
                  json["width"].smallIntegerOr(1, 1, far), json["height"].smallIntegerOr(1, 1, far)};
    key->look = type == "ActionButton" ? lookOfButton(json["data"].textOr(), link.texts)
                                       : Look{type, type == "Clock" ? "clock" : "puzzle"};
    if (type == "Clock")
        key->labelTemplate = Template::parse("{{time.hhmm}}").value();
    for (const auto& [gesture, trigger] :
         {std::pair(Gesture::ShortPress, "onShortPress"), {Gesture::LongPress, "onLongPress"}}) {
        const auto given = [](const QString& text) { return Operand{Value(text)}; };
        const DoAction press{link.id,
                             pressAction,
                             {{"folderId", given(folderId)},
                              {"profileId", given(profileId)},
                              {"triggerType", given(trigger)},
                              {"widgetId", given(id)}}};
        key->flows.push_back({gesture, {Block{press}}});
    }
    SavedWidget unsaved{key->id};
    return WidgetPtr(std::move(unsaved), std::move(key));
}

void VirtualProfiles::run(const ActionCall& call, const ActionCallback& done)
{
    // Not as part of the run, which any edit of the deck would stop, since the key is not in it.
    link.call({kind, "widget-interaction", call.arguments}, [this](const Result<Json>& answer) {
        if (!answer)
            link.report(answer.error());
    });
    done(QString());
}

} // namespace qd
