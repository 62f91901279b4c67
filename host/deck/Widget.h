#pragma once

#include "host/deck/Slider.h"
#include "host/deck/States.h"

#include <QRect>

namespace qd {

// A topic starts with the topics that it falls under.

/// Of a widget that this event starts, or with no event, any of this provider's.
inline QString listeningTopic(const QString& provider, const QString& event = {})
{
    return '!' + provider + '/' + (event.isEmpty() ? event : event + '/');
}

/// Of a widget whose flows read this variable, or one below it.
inline QString readingTopic(const QString& name)
{
    return '<' + name + '.';
}

struct Widget {
    QString id;
    QRect cells;
    Look look;
    std::optional<Template> labelTemplate;
    std::optional<Template> iconTemplate;
    std::vector<Flow> flows;
    std::unique_ptr<const States> states; ///< Null for a widget with one look.
    std::unique_ptr<const Slider> slider; ///< Null for a button.
    QString sourcePrefix;                 ///< Of its data source; empty if it has none.
    bool hidesDot = false;
    bool optsOutOfLight = false;

    const Flow* flowFor(const Trigger& trigger) const
    {
        const auto found = std::ranges::find(flows, trigger, &Flow::trigger);
        return found == flows.end() ? nullptr : &*found;
    }

    /// Leaving out nested blocks. Null if the flow has none.
    const DoAction* firstAction(const Trigger& trigger) const
    {
        const Flow* flow = flowFor(trigger);
        for (const Block& block : flow ? std::span(flow->blocks) : std::span<const Block>()) {
            if (const auto* call = std::get_if<DoAction>(&block.step))
                return call;
        }
        return nullptr;
    }

    bool isHeld() const { return flowFor(Gesture::HoldStart) || flowFor(Gesture::HoldEnd); }
    /// With its label, since whoever has just written it may never have seen its id.
    QString quotedName() const
    {
        return inQuotes(id) + (look.label.isEmpty() ? "" : " (" + inQuotes(look.label) + ')');
    }
    Owner owner() const { return {Owner::Kind::Widget, id, look.label.isEmpty() ? id : look.label}; }
};

/// A widget's JSON, and the little that a deck must know of it.
struct SavedWidget {
    QString id;
    /// What is saved, and what an agent reads back.
    JsonText stored;
    /// What the deck indexes it under.
    QStringList topics;
    /// The lowest deck schema that has all its parts.
    quint8 schema = 0;
};

/// Shares one widget, between threads too. One that comes from the database is read when it is first
/// dereferenced, so a start costs little for the keys that are not shown.
class WidgetPtr {
public:
    WidgetPtr() = default;
    WidgetPtr(std::nullptr_t) {}
    /// Without `read`, the JSON must be one that `readWidget` has accepted before.
    explicit WidgetPtr(SavedWidget saved, std::unique_ptr<const Widget> read = nullptr);

    const Widget& operator*() const;
    const Widget* operator->() const { return &**this; }
    const Widget* get() const { return m_shared ? &**this : nullptr; }

    // None of these reads it.
    const SavedWidget& saved() const;
    const QString& id() const { return saved().id; }
    const JsonText& stored() const { return saved().stored; }
    bool isRead() const;
    explicit operator bool() const { return m_shared != nullptr; }
    bool operator==(const WidgetPtr&) const = default;

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

} // namespace qd
