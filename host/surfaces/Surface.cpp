#include "host/surfaces/Surface.h"

#include "host/deck/Validation.h"

namespace qd {

Surface::Surface(const DeckEditor& editor, const Catalogue& catalogue, Runner& runner)
    : m_editor(editor)
    , m_catalogue(catalogue)
    , m_runner(runner)
    , m_view(currentView())
{
    connect(&editor, &DeckEditor::changed, this, &Surface::refresh);
    connect(&catalogue, &Catalogue::changed, this, &Surface::refresh);
}

void Surface::press(const QString& widgetId)
{
    m_runner.press(widgetId, Gesture::ShortPress);
}

void Surface::announce()
{
    emit viewChanged(m_view);
}

PageView Surface::currentView() const
{
    const Page& page = m_editor.deck().firstPage();
    PageView view{page.name, m_editor.deck().profileOf(page).grid, {}};
    for (const WidgetPtr& widget : page.widgets) {
        const Text obstacle = whyUnavailable(*widget, m_catalogue);
        view.keys.append({widget->id, widget->cells, {widget->look, !obstacle.isEmpty()}, obstacle});
    }
    return view;
}

void Surface::refresh()
{
    if (PageView view = currentView(); view != m_view) {
        m_view = std::move(view);
        announce();
    }
}

} // namespace qd
