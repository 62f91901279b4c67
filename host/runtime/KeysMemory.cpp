// What `Keys` remembers of each key between its runs.

#include "host/runtime/Keys.h"

namespace qd {

void Keys::forgetOutageOf(const QString& providerId)
{
    for (const QString& id : m_memories.keys()) {
        const KeyMemory& known = memoryOf(id);
        if (known.failure.isEmpty() || !known.isFailureAnOutage)
            continue;
        bool isAffected = false;
        for (const Flow& flow : m_editor.deck().findWidget(id)->widget->flows) {
            forEachBlock(flow.blocks, [&](const Block& block) {
                const auto* call = std::get_if<DoAction>(&block.step);
                isAffected |= call && call->provider == providerId && flow.trigger == known.failedTrigger;
            });
        }
        if (isAffected)
            remember(id, [](KeyMemory& memory) { memory.failure = {}; });
    }
}

void Keys::forgetEdited(const Changes& changes)
{
    for (const WidgetPtr& removed : changes.removedWidgets) {
        m_memories.remove(removed.id());
        m_startingHolds.remove(removed.id());
    }
    for (const Changes::Placed& placed : changes.widgets) {
        const auto memory = m_memories.find(placed.widget.id());
        if (memory == m_memories.end() || !placed.earlier)
            continue;
        if (placed.earlier->flows != placed.widget->flows) {
            memory->failure = {};
            memory->report = {};
        }
        if (placed.earlier->look != placed.widget->look)
            memory->restyled.clear();
    }
}

void Keys::takeReport(const Widget& widget, const KeyReport& report)
{
    remember(widget.id, [&](KeyMemory& memory) {
        memory.report = report;
        if (widget.states && widget.states->reporter && !report.state.isEmpty())
            memory.lookId = report.state;
        // Under a finger, the thumb is ahead of what the provider knows.
        if (report.value && !m_slides.contains(widget.id))
            memory.value = report.value;
    });
}

void Keys::restyle(const QString& widgetId, const QString& lookId, const std::function<void(Look&)>& change)
{
    remember(widgetId, [&](KeyMemory& memory) {
        change(memory.restyled[lookId]);
        if (lookId.isEmpty())
            std::ranges::for_each(memory.restyled, change);
    });
}

const KeyMemory& Keys::memoryOf(const QString& widgetId) const
{
    static const KeyMemory blank;
    const auto found = m_memories.find(widgetId);
    return found == m_memories.end() ? blank : *found;
}

void Keys::remember(const QString& widgetId, const std::function<void(KeyMemory&)>& change)
{
    if (!m_editor.deck().findWidget(widgetId))
        return;
    change(m_memories[widgetId]);
    emit memoryChanged(widgetId);
}

} // namespace qd
