#include "host/deck/Changes.h"

#include <QSet>

namespace qd {
namespace {

bool hasSameOutline(const Profile& one, const Profile& other)
{
    const auto isSamePage = [](const PagePtr& a, const PagePtr& b) { return a == b || a->id == b->id; };
    return one.name == other.name && one.grid == other.grid &&
           std::ranges::equal(one.pages, other.pages, isSamePage);
}

void compareProfiles(const Deck& before, const Deck& after, Changes& changes)
{
    QHash<QString, const Profile*> unmatched;
    for (const Profile& profile : before.profiles())
        unmatched.insert(profile.id, &profile);
    for (const Profile& profile : after.profiles()) {
        if (const Profile* earlier = unmatched.take(profile.id); earlier && hasSameOutline(*earlier, profile))
            continue;
        changes.profiles << &profile;
        for (const PagePtr& page : profile.pages) {
            if (before.findPage(page->id) && before.profileOf(*page).grid.cells() != profile.grid.cells())
                changes.regridded << page.get();
        }
    }
    changes.removedProfileIds = unmatched.keys();
}

/// Leaves out those that begin and end the other deck's version of the page too, which is most after an edit.
std::span<const WidgetPtr> widgetsThatMayDiffer(const Page& page, const Deck& other)
{
    const Page* twin = other.findPage(page.id);
    std::span<const WidgetPtr> ours(page.widgets);
    std::span<const WidgetPtr> theirs = twin ? std::span(twin->widgets) : std::span<const WidgetPtr>();
    const auto sameAtStart = std::ranges::mismatch(ours, theirs).in1 - ours.begin();
    ours = ours.subspan(sameAtStart);
    theirs = theirs.subspan(sameAtStart);
    const auto sameAtEnd =
        std::mismatch(ours.rbegin(), ours.rend(), theirs.rbegin(), theirs.rend()).first - ours.rbegin();
    return ours.first(ours.size() - sameAtEnd);
}

} // namespace

Changes changesBetween(const Deck& before, const Deck& after)
{
    Changes changes{.pages = after.pagesNotSharedWith(before),
                    .hasNewAutomations = &before.automations() != &after.automations()};
    compareProfiles(before, after, changes);
    for (const Page* page : std::as_const(changes.pages)) {
        for (const WidgetPtr& widget : widgetsThatMayDiffer(*page, before)) {
            const Deck::Entry* earlier = before.findWidget(widget.id());
            if (!earlier || earlier->widget != widget || earlier->pageId != page->id)
                changes.widgets.append({widget, page, earlier ? earlier->widget : nullptr});
        }
    }
    for (const Page* page : before.pagesNotSharedWith(after)) {
        if (!after.findPage(page->id))
            changes.removedPageIds << page->id;
        for (const WidgetPtr& widget : widgetsThatMayDiffer(*page, after)) {
            if (!after.findWidget(widget.id()))
                changes.removedWidgets << widget;
        }
    }
    return changes;
}

} // namespace qd
