#include "host/surfaces/Surface.h"

#include "host/surfaces/KeyViews.h"

#include <QPointer>

namespace qd {

Surface::Surface(QString id, Engine& engine, Clock& clock)
    : m_id(std::move(id))
    , m_engine(engine)
    , m_recogniser(clock, std::bind_front(&Surface::recognised, this))
    , m_pageId(engine.editor.deck().firstPage().id)
    , m_frames(
          clock, [this] { redrawStale(); }, frame)
    , m_merger([this] { m_frames.trigger(); })
{
    connect(&engine.editor, &DeckEditor::changed, this, &Surface::onEdit);
    connect(&engine.catalogue, &Catalogue::changed, this, [this] { rebuild(false); });
    connect(&engine.readiness.secrets, &SecretStore::changed, this, [this] { rebuild(false); });
    connect(&engine.guests, &GuestProfiles::changed, this, [this] {
        leaveIfGone();
        rebuild(true);
    });
    connect(&engine.keys, &Keys::memoryChanged, this, &Surface::markStale);
    rebuild(true);
}

void Surface::down(const QString& widgetId)
{
    if (const Deck::Entry* entry = shownDeck().findWidget(widgetId))
        m_recogniser.down(entry->widget);
}

void Surface::up(const QString& widgetId)
{
    m_recogniser.up(widgetId);
}

void Surface::cancel(const QString& widgetId)
{
    m_recogniser.dragged(widgetId);
    m_recogniser.up(widgetId);
}

const KeyView* Surface::key(const QString& widgetId) const
{
    const auto shown = m_shown.find(widgetId);
    return shown == m_shown.end() ? nullptr : &m_view.keys.at(shown->second.index);
}

void Surface::slide(const QString& widgetId, double value)
{
    m_recogniser.dragged(widgetId);
    if (const Deck::Entry* entry = shownDeck().findWidget(widgetId); entry && entry->widget->slider)
        m_engine.keys.slide(entry->widget, value, {}, m_id);
}

void Surface::recognised(const WidgetPtr& widget, Gesture gesture)
{
    // A key that was edited under the finger is not the one that the person meant to press.
    const Deck::Entry* now = shownDeck().findWidget(widget->id);
    now = now ? now : m_engine.editor.deck().findWidget(widget->id);
    if (gesture == Gesture::HoldEnd ||
        (now && (now->widget == widget || now->widget->flows == widget->flows)))
        m_engine.keys.perform(widget, gesture, {}, m_id);
}

const Deck* Surface::deckWith(const QString& pageId) const
{
    for (const Deck* deck : {&m_engine.editor.deck(), m_engine.guests.deck()}) {
        if (deck && deck->findPage(pageId))
            return deck;
    }
    return nullptr;
}

const Deck& Surface::shownDeck() const
{
    const Deck* deck = deckWith(m_pageId);
    return deck ? *deck : m_engine.editor.deck();
}

const Page& Surface::page() const
{
    const Page* page = shownDeck().findPage(m_pageId);
    return page ? *page : shownDeck().firstPage();
}

void Surface::turnTo(const QString& pageId)
{
    if (pageId == m_pageId || !deckWith(pageId))
        return;
    constexpr qsizetype maxRemembered = 32;
    if (m_earlierPageIds.size() == maxRemembered)
        m_earlierPageIds.removeFirst();
    m_earlierPageIds << std::exchange(m_pageId, pageId);
    const bool isListed =
        std::ranges::find(std::as_const(m_view.pages), pageId, &Destination::pageId) != m_view.pages.cend();
    rebuild(!isListed);
    emit turned();
}

void Surface::turnBack()
{
    QStringList earlier = m_earlierPageIds;
    earlier.removeIf([this](const QString& id) { return !deckWith(id); });
    if (!earlier.isEmpty())
        turnTo(earlier.takeLast());
    m_earlierPageIds = earlier;
}

void Surface::setShown(bool isShown)
{
    if (std::exchange(m_isShown, isShown) == isShown)
        return;
    if (!isShown)
        m_recogniser.releaseAll();
    rebuild(false);
}

void Surface::announce()
{
    emit viewChanged(m_view);
}

/// For the nearest page before it that is left, or else the nearest after.
void Surface::leaveIfGone()
{
    if (deckWith(m_pageId))
        return;
    QList<Destination> nearest = m_view.pages;
    std::reverse(nearest.begin(), nearest.begin() + m_view.pageIndex);
    const auto neighbour = std::ranges::find_if(
        nearest, [&](const Destination& each) { return deckWith(each.pageId) != nullptr; });
    m_pageId = neighbour == nearest.end() ? m_engine.editor.deck().firstPage().id : neighbour->pageId;
}

void Surface::onEdit(const Changes& changes)
{
    const bool isPageGone = !deckWith(m_pageId);
    leaveIfGone();
    const auto isRenamed = [&](const Page* page) {
        return std::ranges::any_of(std::as_const(m_view.pages), [&](const Destination& listed) {
            return listed.pageId == page->id &&
                   listed.name != titleOf(*page, &listed - m_view.pages.constData());
        });
    };
    const auto isListedAs = [](const Profile& profile, const Destination& listed) {
        return profile.pages.first()->id == listed.pageId;
    };
    const bool hasNewOutline =
        isPageGone || !changes.profiles.isEmpty() || std::ranges::any_of(changes.pages, isRenamed) ||
        !std::ranges::equal(m_engine.allProfiles(), std::as_const(m_view.profiles), isListedAs);
    if (hasNewOutline || changes.pages.contains(&page())) {
        m_owed = std::max(m_owed, hasNewOutline ? Owed::Outline : Owed::Keys);
        m_frames.trigger();
    }
}

void Surface::rebuild(bool hasNewOutline)
{
    PageView view = m_view;
    if (std::exchange(m_owed, Owed::Nothing) == Owed::Outline || hasNewOutline)
        outline(view);
    view.pageIndex =
        std::ranges::find(std::as_const(view.pages), m_pageId, &Destination::pageId) - view.pages.cbegin();
    view.keys.clear();
    // The old watches end only after the new ones have begun, so that no source stops and starts again.
    auto earlier = std::exchange(m_shown, {});
    const qint64 generation = m_engine.catalogue.generation();
    const bool hasSameProviders = std::exchange(m_catalogueGeneration, generation) == generation;
    for (const WidgetPtr& widget : page().widgets) {
        Shown& shown = m_shown[widget->id];
        shown = {widget,
                 m_engine.readiness.obstacleTo(*widget),
                 powersOf(*widget, m_engine.catalogue),
                 namesFollowedBy(*widget, m_engine.catalogue),
                 view.keys.size(),
                 nullptr};
        if (m_isShown) {
            Shown& old = earlier[widget->id];
            shown.watch = old.widget == widget && old.watch ? std::move(old.watch) : follow(shown);
            shown.reports = old.widget == widget && old.reports && hasSameProviders
                                ? std::move(old.reports)
                                : m_engine.reports.follow(widget);
        }
        view.keys << currentView(shown);
    }
    m_stale.clear();
    if (view != m_view) {
        m_view = std::move(view);
        announce();
    }
}

void Surface::outline(PageView& view) const
{
    const Profile& current = profile();
    view = {.grid = current.grid, .isReadOnly = &shownDeck() != &m_engine.editor.deck()};
    for (const PagePtr& each : current.pages)
        view.pages.append({each->id, titleOf(*each, view.pages.size())});
    for (const Profile& each : m_engine.allProfiles()) {
        if (each.pages.first() == current.pages.first())
            view.profileIndex = view.profiles.size();
        view.profiles.append({each.pages.first()->id, titleOf(each)});
    }
}

std::unique_ptr<Variables::Watch> Surface::follow(const Shown& shown)
{
    const QStringList& names = shown.names;
    if (names.isEmpty())
        return nullptr;
    auto watch =
        m_engine.variables.watch(names, [this, id = shown.widget->id](const QString&) { markStale(id); });
    m_engine.variables.whenKnown(names, [self = QPointer(this), id = shown.widget->id] {
        if (self)
            self->markStale(id);
    });
    return watch;
}

KeyView Surface::currentView(const Shown& shown) const
{
    const KeyMemory& memory = m_engine.keys.memoryOf(shown.widget->id);
    KeyView view =
        viewOf(*shown.widget, appearanceOf(*shown.widget, memory, m_engine.variables.scopeToShow()),
               m_engine.pictures,
               shown.obstacle.isEmpty() ? whyStale(shown.names, m_engine.catalogue) : shown.obstacle,
               memory.failure);
    view.powers = shown.powers;
    return view;
}

void Surface::markStale(const QString& widgetId)
{
    if (!m_isShown || !m_shown.contains(widgetId))
        return;
    m_stale.insert(widgetId);
    m_merger.request();
}

void Surface::redrawStale()
{
    if (m_owed != Owed::Nothing)
        return rebuild(false);
    QList<KeyView> changed;
    for (const QString& id : std::exchange(m_stale, {})) {
        const Shown& shown = m_shown.at(id);
        if (KeyView view = currentView(shown); view != m_view.keys.at(shown.index))
            changed << (m_view.keys[shown.index] = std::move(view));
    }
    if (!changed.isEmpty())
        emit keysChanged(changed);
}

} // namespace qd
