#include "host/plugins/hostapi/HostCall.h"

namespace qd {
namespace {

/// Where the key that the plugin is answering was pressed, or else the window.
Surface& surfaceOf(const HostCall& call, const Field& arguments)
{
    const Field client = arguments["originClientId"];
    Surface* surface = call.link.services.surfaces.find(client.textOr());
    if (!surface)
        client.reject(Text::tr("There is no such device any more."));
    return *surface;
}

void changeFolder(const HostCall& call, const Field& arguments)
{
    Surface& surface = surfaceOf(call, arguments);
    const QString id = arguments["folderId"].text();
    // A plugin knows its own profile's folders by their local ids.
    for (const QString& pageId : {surface.profile().id + "::" + id, id}) {
        if (surface.turnTo(pageId); surface.page().id == pageId)
            return call.answer(Json());
    }
    call.answer(fail(noSuchPage(call.link.services.engine.editor.deck(), id)));
}

void changeProfile(const HostCall& call, const Field& arguments)
{
    const Engine& engine = call.link.services.engine;
    const QString id = arguments["profileId"].text();
    for (const Profile& profile : engine.allProfiles()) {
        if (profile.id == id || profile.id == call.link.id + "::" + id) {
            surfaceOf(call, arguments).turnTo(profile.pages.first()->id);
            return call.answer(Json());
        }
    }
    call.answer(fail(noSuchProfile(engine.editor.deck(), id)));
}

/// Pages do not nest, so the first of a profile stands for the parent of the others.
void goToParent(const HostCall& call, const Field& arguments)
{
    Surface& surface = surfaceOf(call, arguments);
    surface.turnTo(QString(surface.profile().pages.first()->id));
    call.answer(Json());
}

void goBack(const HostCall& call, const Field& arguments)
{
    surfaceOf(call, arguments).turnBack();
    call.answer(Json());
}

/// A blank id stands for all of them.
QStringList lookIdsFor(const Field& arguments, const Widget& widget, const Engine& engine)
{
    const auto idAt = [&](const char* usual, std::size_t position) {
        return !widget.states || widget.states->find(usual) || widget.states->looks.size() <= position
                   ? QString(usual)
                   : widget.states->looks[position].id;
    };
    QStringList ids = arguments["stateIds"] ? textsIn(arguments["stateIds"].json()) : QStringList();
    if (ids.isEmpty()) { // Protocol 1 has a number in their place.
        const QString off = widget.states ? idAt("off", 0) : QString("$all");
        ids << QStringList{"$current", idAt("on", 1), off, "$all"}.at(
            arguments["state"].smallIntegerOr(0, 0, 3));
    }
    const QString current =
        appearanceOf(widget, engine.keys.memoryOf(widget.id), engine.variables.scopeToShow()).lookId;
    for (QString& id : ids)
        id = id == "$all" ? QString() : id == "$current" ? current : id;
    ids.removeIf([&](const QString& id) {
        return !id.isEmpty() && id != current && !(widget.states && widget.states->find(id));
    });
    return ids;
}

void applyToWidget(const HostCall& call, const Field& arguments)
{
    Engine& engine = call.link.services.engine;
    const Deck::Entry* entry = engine.editor.deck().findWidget(arguments["widgetId"].text());
    if (!entry)
        return call.answer(false);
    constexpr qsizetype maxLength = 1000;
    const Field patch = arguments["patch"];
    // An empty label hides the key's own, where an absent one leaves it.
    const QString label = patch["label"] ? patch["label"].text().left(maxLength).leftJustified(1) : QString();
    const Look changes{label, patch["iconId"].textOr().left(maxLength),
                       colourNamed(patch["backgroundColor"].textOr()),
                       colourNamed(patch["labelColor"].textOr())};
    enum Property { Background, Label, LabelColour, Icon };
    QSet<int> cleared;
    for (const Field& property : arguments["clearProperties"].items())
        cleared.insert(property.smallInteger());

    const QStringList lookIds = lookIdsFor(arguments, *entry->widget, engine);
    for (const QString& lookId : lookIds) {
        engine.keys.restyle(entry->widget->id, lookId, [&](Look& look) {
            look = Look{cleared.contains(Label) ? QString() : look.label,
                        cleared.contains(Icon) ? QString() : look.icon,
                        cleared.contains(Background) ? QColor() : look.background,
                        cleared.contains(LabelColour) ? QColor() : look.foreground}
                       .under(changes);
        });
    }
    call.answer(!lookIds.isEmpty());
}

void invalidateIcon(const HostCall& call, const Field& arguments)
{
    const QString actionId = arguments["actionId"].filledText();
    call.answer(Json());
    call.offerings.actions.refreshKeysWith(actionId);
}

void runScript(const HostCall& call, const Field& arguments)
{
    enum Status { Succeeded, Accepted, Failed };
    const auto refuse = [answer = call.answer](const char* code, const Text& why) {
        answer(Json{{"status", Failed}, {"errorCode", code}, {"errorMessage", why.english()}});
    };
    Engine& engine = call.link.services.engine;
    const QString id = arguments["scriptId"].text();
    const AutomationPtr automation = engine.editor.deck().automations().find(id);
    if (!automation || !isScript(*automation)) {
        return refuse(
            "NOT_FOUND",
            Text::tr("There is no automation %1 that is on and runs only on request.").arg(inQuotes(id)));
    }

    constexpr Duration longestWait = 10s;
    const auto isInTime = call.patience.wait(longestWait, [answer = call.answer] {
        answer(Json{{"status", Accepted}});
    });
    // It gets none of the plugin's inputs: an automation is approved as having none.
    engine.triggers.runNow(
        id,
        [isInTime, refuse, answer = call.answer](const Result<>& outcome) {
            if (isInTime()) {
                outcome ? answer(Json{{"status", Succeeded}})
                        : refuse("PROVIDER_ERROR", outcome.error().message);
            }
        },
        engine.runner.causeIn(call.link.id));
}

} // namespace

QList<HostOperation> deckOperations()
{
    return {{"deck/change-folder", changeFolder, true},
            {"deck/change-profile", changeProfile, true},
            {"deck/parent", goToParent, true},
            {"deck/back", goBack, true},
            {"widgets/apply", applyToWidget},
            {"widgets/invalidate-icon", invalidateIcon},
            {"scripts/run", runScript, true}};
}

} // namespace qd
