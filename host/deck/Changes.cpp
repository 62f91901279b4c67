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

} // namespace

Changes changesBetween(const Deck& before, const Deck& after)
{
    Changes changes{.pages = after.pagesNotSharedWith(before),
                    .hasNewAutomations = &before.automations() != &after.automations()};
    compareProfiles(before, after, changes);
    for (const Page* page : std::as_const(changes.pages)) {
        for (const WidgetPtr& widget : page->widgets) {
            const Deck::Entry* earlier = before.findWidget(widget.id());
            if (!earlier || earlier->widget != widget || earlier->pageId != page->id)
                changes.widgets.append({widget, page, earlier ? earlier->widget : nullptr});
        }
    }
    for (const Page* page : before.pagesNotSharedWith(after)) {
        if (!after.findPage(page->id))
            changes.removedPageIds << page->id;
        for (const WidgetPtr& widget : page->widgets) {
            if (!after.findWidget(widget.id()))
                changes.removedWidgets << widget;
        }
    }
    return changes;
}

} // namespace qd
