#include "host/builtins/navigation/Navigation.h"

namespace qd {
namespace {

ProviderInfo navigationInfo()
{
    const ArgumentSpec page{
        .name = "page",
        .label = Text::tr("Page"),
        .description = Text::tr("\"Page N\" of this profile, or else a page's id, or else its name in "
                                "any case. A page of another profile switches to that profile."),
        .example = "Page 2",
        .isRequired = true,
        .hasLiveChoices = true};
    return {.id = "deck",
            .name = Text::tr("Pages"),
            .description = Text::tr("Turns the pages of the window or the device on which the key was "
                                    "pressed, and otherwise the window's."),
            .actions = {{"next_page",
                         "chevron-right",
                         Text::tr("Next page"),
                         Text::tr("After the last comes the first."),
                         {},
                         Effect::Harmless},
                        {"previous_page",
                         "chevron-left",
                         Text::tr("Previous page"),
                         Text::tr("Before the first comes the last."),
                         {},
                         Effect::Harmless},
                        {"go_to_page",
                         "view-grid",
                         Text::tr("Go to a page"),
                         Text::tr("Shows one page."),
                         {page},
                         Effect::Harmless}}};
}

Result<QString> pageCalled(const QString& name, const Deck& deck, const Profile& profile)
{
    const qsizetype number = name.startsWith("page ", Qt::CaseInsensitive) ? name.mid(5).toLongLong() : 0;
    if (number >= 1 && number <= profile.pages.size())
        return profile.pages[number - 1]->id;
    if (deck.findPage(name))
        return name;
    QStringList names;
    for (const PagePtr& page : profile.pages + deck.allPages()) {
        names << (page->name.isEmpty() ? page->id : page->name);
        if (page->name.compare(name, Qt::CaseInsensitive) == 0)
            return page->id;
    }
    if (number > 0) {
        return fail(Fault::Failed,
                    Text::tr("There is no page %1: this profile has %2.").arg(number, profile.pages.size()));
    }
    names.removeDuplicates();
    return fail(Fault::Failed,
                withNearest(Text::tr("There is no page %1.").arg(inQuotes(name)), name, names));
}

} // namespace

Navigation::Navigation(const DeckEditor& editor, const Surfaces& surfaces)
    : BuiltIn(navigationInfo())
    , m_editor(editor)
    , m_surfaces(surfaces)
{
}

void Navigation::choices(const ChoiceQuery&, const Callback<QList<Choice>>& done) const
{
    QList<Choice> pages;
    for (const PagePtr& page : m_editor.deck().allPages())
        pages.append({page->id, page->name});
    done(pages);
}

Result<> Navigation::foresee(const ActionCall& call) const
{
    if (call.action != "go_to_page")
        return {};
    const Deck& deck = m_editor.deck();
    const Deck::Entry* key = deck.findWidget(call.widgetId);
    const Profile& profile =
        key ? deck.profileOf(*deck.findPage(key->pageId)) : m_surfaces.window().profile();
    return pageCalled(call.text("page").trimmed(), deck, profile).map([](const QString&) {});
}

void Navigation::run(ActionCall call, ActionCallback done)
{
    Surface* surface = m_surfaces.find(call.surfaceId);
    if (!surface)
        return done(QString());
    const Profile& profile = surface->profile();
    const auto neighbour = [&](qsizetype step) {
        const qsizetype index =
            std::ranges::find(profile.pages, surface->page().id, &Page::id) - profile.pages.begin();
        return profile.pages[(index + step + profile.pages.size()) % profile.pages.size()]->id;
    };
    const Result<QString> pageId = call.action == "go_to_page"
                                       ? pageCalled(call.text("page").trimmed(), m_editor.deck(), profile)
                                       : neighbour(call.action == "next_page" ? 1 : -1);
    stateless(done)(pageId.map([surface](const QString& id) { surface->turnTo(id); }));
}

} // namespace qd
