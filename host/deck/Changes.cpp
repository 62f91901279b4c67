#include "host/deck/Changes.h"

namespace qd {
namespace {

QList<const Page*> pagesNotSharedWith(const Deck& other, const Deck& deck)
{
    QList<const Page*> pages;
    for (qsizetype p = 0; p < deck.profiles().size(); ++p) {
        const QList<PagePtr>& ours = deck.profiles()[p].pages;
        const QList<PagePtr> theirs = other.profiles().value(p).pages;
        for (qsizetype i = 0; i < ours.size(); ++i) {
            const bool isAtSamePlace = i < theirs.size() && theirs[i] == ours[i];
            if (!isAtSamePlace && other.findPage(ours[i]->id) != ours[i].get())
                pages << ours[i].get();
        }
    }
    return pages;
}

} // namespace

Changes changesBetween(const Deck& before, const Deck& after)
{
    Changes changes{pagesNotSharedWith(before, after), {}, {}};
    for (const Page* page : std::as_const(changes.pages)) {
        for (const WidgetPtr& widget : page->widgets) {
            const Deck::Entry* earlier = before.findWidget(widget->id);
            if (!earlier || earlier->widget != widget || earlier->pageId != page->id)
                changes.widgets.append({widget.get(), page});
        }
    }
    for (const Page* page : pagesNotSharedWith(after, before)) {
        for (const WidgetPtr& widget : page->widgets) {
            if (!after.findWidget(widget->id))
                changes.removedWidgetIds << widget->id;
        }
    }
    return changes;
}

} // namespace qd
