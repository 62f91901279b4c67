#include "host/deck/Deck.h"

#include <QSet>

namespace qd {
namespace {

constexpr QLatin1String numberedIdPrefix("widget-");

tl::unexpected<Error> repeatedId(const Text& problem, const QString& id)
{
    return fail(Fault::Invalid, problem.arg(inQuotes(id)));
}

} // namespace

Result<Deck> Deck::assemble(qint64 rev, QList<Profile> profiles)
{
    const auto hasNoPage = [](const Profile& profile) { return profile.pages.isEmpty(); };
    if (profiles.isEmpty() || std::ranges::any_of(profiles, hasNoPage))
        return fail(Fault::Invalid, Text::tr("A deck needs a profile, and each profile at least one page."));

    Deck deck;
    deck.m_rev = rev;
    deck.m_profiles = std::move(profiles);
    QSet<QString> profileIds;
    for (PagePlace place; const Profile& profile : deck.profiles()) {
        if (profileIds.contains(profile.id))
            return repeatedId(Text::tr("There are two profiles with the id %1."), profile.id);
        profileIds.insert(profile.id);
        for (const PagePtr& page : profile.pages) {
            if (deck.m_pages.contains(page->id))
                return repeatedId(Text::tr("There are two pages with the id %1."), page->id);
            deck.m_pages.insert(page->id, place);
            ++place.page;
            for (const WidgetPtr& widget : page->widgets) {
                if (deck.findWidget(widget->id))
                    return repeatedId(Text::tr("There are two widgets with the id %1."), widget->id);
                deck.m_widgets.insert(widget->id, {widget, page->id});
            }
        }
        place = {place.profile + 1, 0};
    }
    deck.skipTakenNumbers();
    return deck;
}

const Page* Deck::findPage(const QString& pageId) const
{
    const auto place = m_pages.constFind(pageId);
    return place == m_pages.cend() ? nullptr : m_profiles[place->profile].pages[place->page].get();
}

const Profile& Deck::profileOf(const Page& page) const
{
    return m_profiles[m_pages[page.id].profile];
}

QList<PagePtr> Deck::allPages() const
{
    QList<PagePtr> pages;
    for (const Profile& profile : m_profiles)
        pages += profile.pages;
    return pages;
}

QString Deck::nextWidgetId() const
{
    return numberedIdPrefix + QString::number(m_lowestFreeNumber);
}

Deck Deck::withWidget(const QString& pageId, const WidgetPtr& widget) const
{
    Deck deck = *this;
    if (const Entry* replaced = findWidget(widget->id))
        deck.detachPage(replaced->pageId).widgets.removeOne(replaced->widget);
    deck.detachPage(pageId).widgets.append(widget);
    deck.m_widgets.insert(widget->id, {widget, pageId});
    deck.skipTakenNumbers();
    return deck;
}

Deck Deck::withoutWidget(const QString& widgetId) const
{
    Deck deck = *this;
    if (const Entry* removed = findWidget(widgetId)) {
        deck.detachPage(removed->pageId).widgets.removeOne(removed->widget);
        deck.m_widgets.remove(widgetId);
        const qint64 freed = widgetId.mid(numberedIdPrefix.size()).toLongLong();
        if (freed > 0 && widgetId == numberedIdPrefix + QString::number(freed))
            deck.m_lowestFreeNumber = std::min(m_lowestFreeNumber, freed);
    }
    return deck;
}

Deck Deck::withRev(qint64 rev) const
{
    Deck deck = *this;
    deck.m_rev = rev;
    return deck;
}

Page& Deck::detachPage(const QString& pageId)
{
    const PagePlace place = m_pages.value(pageId);
    PagePtr& slot = m_profiles[place.profile].pages[place.page];
    const auto copy = std::make_shared<Page>(*slot);
    slot = copy;
    return *copy;
}

void Deck::skipTakenNumbers()
{
    while (findWidget(nextWidgetId()))
        ++m_lowestFreeNumber;
}

Error noSuchWidget(const Deck& deck, const QString& widgetId)
{
    const Text problem = Text::tr("There is no widget with the id %1.").arg(inQuotes(widgetId));
    // Among numbered ids the nearest is just some other key, which would be a harmful hint.
    if (widgetId.startsWith(numberedIdPrefix))
        return {Fault::NotFound, problem};
    QStringList namedIds;
    for (const PagePtr& page : deck.allPages()) {
        for (const WidgetPtr& widget : page->widgets) {
            if (!widget->id.startsWith(numberedIdPrefix))
                namedIds << widget->id;
        }
    }
    return {Fault::NotFound, withNearest(problem, widgetId, namedIds)};
}

} // namespace qd
