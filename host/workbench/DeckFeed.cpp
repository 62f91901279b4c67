#include "host/workbench/DeckFeed.h"

#include "host/surfaces/Surface.h"

namespace qd {

DeckFeed::DeckFeed(const DeckEditor& editor, Clock& clock)
    : m_editor(editor)
    , m_owed{editor.deck()}
    , m_frames(
          clock, [this] { flush(); }, Surface::frame)
{
    connect(&editor, &DeckEditor::changed, this, &DeckFeed::note);
}

void DeckFeed::note(const Changes& changes, const Author& author)
{
    if (!author.name.isEmpty()) {
        for (const Changes::Placed& placed : changes.widgets)
            m_owed.changersOfKeys[placed.widget.id()] = author.name;
        for (const WidgetPtr& widget : changes.removedWidgets)
            m_owed.changersOfKeys[widget.id()] = author.name;
        if (changes.hasNewAutomations)
            m_owed.changerOfAutomations = author.name;
        m_owed.lastChanger = author.name;
    }
    m_frames.trigger();
}

void DeckFeed::flush()
{
    if (m_owed.deck.revisions() == m_editor.deck().revisions() && m_owed.lastChanger.isEmpty())
        return;
    m_owed.deck = m_editor.deck();
    emit news(std::exchange(m_owed, {m_editor.deck()}));
}

} // namespace qd
