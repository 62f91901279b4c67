#include "host/plugins/capabilities/HostChoices.h"

#include "host/plugins/link/ParameterTypes.h"
#include "host/surfaces/KeyViews.h"

namespace qd {
namespace {

QList<Choice> keyChoices(const Deck& deck, const Page& shown)
{
    constexpr qsizetype maxListed = 2000;
    QList<PagePtr> pages = deck.allPages();
    std::stable_partition(pages.begin(), pages.end(),
                          [&](const PagePtr& page) { return page.get() == &shown; });
    QList<Choice> keys;
    for (qsizetype i = 0; i < pages.size() && keys.size() < maxListed; ++i) {
        for (const WidgetPtr& widget : pages[i]->widgets) {
            keys.append({widget->id, widget->owner().name +
                                         (pages[i]->name.isEmpty() ? "" : " (" + pages[i]->name + ')')});
        }
    }
    return keys;
}

} // namespace

QList<Choice> hostChoices(const ArgumentSpec& argument, const Link& link)
{
    const Engine& engine = link.services.engine;
    const Deck& deck = engine.editor.deck();
    const QString& source = argument.choiceSource;
    QList<Choice> choices;
    if (source == keysSource) {
        if (argument.defaultValue == "$self")
            choices.append({"$self", Text::tr("This key").translated()});
        choices += keyChoices(deck, link.services.surfaces.window().page());
    } else if (source == "macrodeck.profiles") {
        for (const Profile& profile : deck.profiles())
            choices.append({profile.id, titleOf(profile)});
    } else if (source == "macrodeck.folders") {
        for (const PagePtr& page : deck.allPages())
            choices.append({page->id, page->name});
    } else if (source == "macrodeck.variables" || source == "macrodeck.user-variables") {
        for (const VariableSpec& variable : engine.userVariables->variables())
            choices.append({variable.name.section('.', 1)});
        std::ranges::sort(choices, {}, &Choice::value);
    } else if (const ActionSpec* play = engine.catalogue.action(link.id, "player.play");
               play && source == "macrodeck.music-player-instances") {
        for (const Choice& player : fixedChoicesOf(play->arguments.first()))
            choices.append({link.id + "::" + player.value, player.label});
    }
    return choices;
}

} // namespace qd
