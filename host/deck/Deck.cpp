#include "host/deck/Deck.h"

#include "host/deck/Weight.h"

namespace qd {
namespace {

constexpr QLatin1String numberedIdPrefix("widget-");

tl::unexpected<Error> repeatedId(const Text& problem, const QString& id)
{
    return fail(Fault::Invalid, problem.arg(inQuotes(id)));
}

bool hasSamePageIds(const Profile& one, const Profile& other)
{
    return one.id == other.id && std::ranges::equal(one.pages, other.pages, [](const auto& a, const auto& b) {
               return a == b || a->id == b->id;
           });
}

} // namespace

const Page* Deck::findPage(const QString& pageId) const
{
    const auto place = m_pages.constFind(pageId);
    return place == m_pages.cend() ? nullptr : m_profiles[place->profile].pages[place->page].get();
}

PagePtr Deck::sharePage(const QString& pageId) const
{
    const auto place = m_pages.constFind(pageId);
    return place == m_pages.cend() ? nullptr : m_profiles[place->profile].pages[place->page];
}

const Profile* Deck::findProfile(const QString& profileId) const
{
    const auto found = std::ranges::find(m_profiles, profileId, &Profile::id);
    return found == m_profiles.end() ? nullptr : &*found;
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

QList<const Page*> Deck::pagesNotSharedWith(const Deck& other) const
{
    QList<const Page*> pages;
    for (qsizetype p = 0; p < m_profiles.size(); ++p) {
        const QList<PagePtr>& ours = m_profiles[p].pages;
        const QList<PagePtr> theirs = other.m_profiles.value(p).pages;
        for (qsizetype i = 0; i < ours.size(); ++i) {
            const bool isAtSamePlace = i < theirs.size() && theirs[i] == ours[i];
            if (!isAtSamePlace && other.findPage(ours[i]->id) != ours[i].get())
                pages << ours[i].get();
        }
    }
    return pages;
}

QList<WidgetPtr> Deck::widgetsUnder(const QString& topic) const
{
    QList<WidgetPtr> widgets;
    for (auto ids = m_idsByTopic.lowerBound(topic); ids != m_idsByTopic.end() && ids.key().startsWith(topic);
         ++ids) {
        for (const QString& id : *ids)
            widgets << findWidget(id)->widget;
    }
    std::ranges::sort(widgets, {}, &WidgetPtr::id);
    widgets.erase(std::unique(widgets.begin(), widgets.end()), widgets.end());
    return widgets;
}

QString Deck::nextWidgetId() const
{
    return numberedIdPrefix + QString::number(m_lowestFreeNumber);
}

Result<Deck> Deck::withProfiles(QList<Profile> profiles) const
{
    const auto hasNoPage = [](const Profile& profile) { return profile.pages.isEmpty(); };
    if (profiles.isEmpty() || std::ranges::any_of(std::as_const(profiles), hasNoPage))
        return fail(Fault::Invalid, Text::tr("A deck needs a profile, and each profile at least one page."));

    Deck deck = *this;
    deck.m_profiles = std::move(profiles);
    if (!std::ranges::equal(m_profiles, deck.profiles(), hasSamePageIds)) {
        if (const Result<> indexed = deck.indexPages(); !indexed)
            return fail(indexed.error());
    }

    QSet<QString> displaced;
    for (const Page* page : pagesNotSharedWith(deck)) {
        for (const WidgetPtr& widget : page->widgets)
            displaced.insert(widget.id());
    }
    for (const Page* page : deck.pagesNotSharedWith(*this)) {
        for (const WidgetPtr& widget : page->widgets) {
            const Entry* known = deck.findWidget(widget.id());
            if (known && !displaced.remove(widget.id()))
                return repeatedId(Text::tr("There are two widgets with the id %1."), widget.id());
            if (!known || known->widget != widget || known->pageId != page->id)
                deck.index(widget, page->id);
        }
    }
    for (const QString& id : std::as_const(displaced))
        deck.unindex(id);
    deck.skipTakenNumbers();
    return deck;
}

Deck Deck::withWidget(const QString& pageId, const WidgetPtr& widget) const
{
    Deck deck = *this;
    if (const Entry* replaced = findWidget(widget.id()))
        deck.detachPage(replaced->pageId).widgets.removeOne(replaced->widget);
    deck.detachPage(pageId).widgets.append(widget);
    deck.index(widget, pageId);
    deck.skipTakenNumbers();
    return deck;
}

Deck Deck::withoutWidget(const QString& widgetId) const
{
    Deck deck = *this;
    if (const Entry* removed = findWidget(widgetId)) {
        deck.detachPage(removed->pageId).widgets.removeOne(removed->widget);
        deck.unindex(widgetId);
    }
    return deck;
}

Deck Deck::withAutomations(Automations automations) const
{
    Deck deck = *this;
    deck.m_automations = std::make_shared<Automations>(std::move(automations));
    return deck;
}

Deck Deck::withRevisions(const Revisions& revisions) const
{
    Deck deck = *this;
    deck.m_revisions = revisions;
    return deck;
}

Deck Deck::withSchemaAtLeast(int schema) const
{
    Deck deck = *this;
    deck.m_schema = std::max(m_schema, schema);
    return deck;
}

Result<> Deck::indexPages()
{
    m_pages.clear();
    QSet<QString> profileIds;
    for (PagePlace place; const Profile& profile : profiles()) {
        if (profileIds.contains(profile.id))
            return repeatedId(Text::tr("There are two profiles with the id %1."), profile.id);
        profileIds.insert(profile.id);
        for (const PagePtr& page : profile.pages) {
            if (m_pages.contains(page->id))
                return repeatedId(Text::tr("There are two pages with the id %1."), page->id);
            m_pages.insert(page->id, place);
            ++place.page;
        }
        place = {place.profile + 1, 0};
    }
    return {};
}

Page& Deck::detachPage(const QString& pageId)
{
    const PagePlace place = m_pages.value(pageId);
    PagePtr& slot = m_profiles[place.profile].pages[place.page];
    const auto copy = std::make_shared<Page>(*slot);
    slot = copy;
    return *copy;
}

void Deck::index(const WidgetPtr& widget, const QString& pageId)
{
    const Entry* replaced = findWidget(widget.id());
    m_weight += weightOf(widget) - (replaced ? weightOf(replaced->widget) : 0);
    retopic(widget.id(), widget.saved().topics);
    m_widgets.insert(widget.id(), {widget, pageId});
    m_schema = std::max<int>(m_schema, widget.saved().schema);
}

void Deck::unindex(const QString& widgetId)
{
    m_weight -= weightOf(findWidget(widgetId)->widget);
    retopic(widgetId, {});
    m_widgets.remove(widgetId);
    const qint64 freed = widgetId.mid(numberedIdPrefix.size()).toLongLong();
    if (freed > 0 && widgetId == numberedIdPrefix + QString::number(freed))
        m_lowestFreeNumber = std::min(m_lowestFreeNumber, freed);
}

void Deck::retopic(const QString& widgetId, const QStringList& topics)
{
    const Entry* known = findWidget(widgetId);
    const QStringList earlier = known ? known->widget.saved().topics : QStringList();
    if (earlier == topics)
        return;
    for (const QString& topic : earlier) {
        QSet<QString>& ids = m_idsByTopic[topic];
        ids.remove(widgetId);
        if (ids.isEmpty())
            m_idsByTopic.remove(topic);
    }
    for (const QString& topic : topics)
        m_idsByTopic[topic].insert(widgetId);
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
            if (!widget.id().startsWith(numberedIdPrefix))
                namedIds << widget.id();
        }
    }
    return {Fault::NotFound, withNearest(problem, widgetId, namedIds)};
}

Error noSuchProfile(const Deck& deck, const QString& profileId)
{
    QStringList ids;
    std::ranges::transform(deck.profiles(), std::back_inserter(ids), &Profile::id);
    return {Fault::NotFound,
            withNearest(Text::tr("There is no profile with the id %1.").arg(inQuotes(profileId)), profileId,
                        ids)};
}

Error noSuchPage(const Deck& deck, const QString& pageId)
{
    QStringList ids;
    for (const PagePtr& page : deck.allPages())
        ids << page->id;
    return {Fault::NotFound,
            withNearest(Text::tr("There is no page with the id %1.").arg(inQuotes(pageId)), pageId, ids)};
}

} // namespace qd
