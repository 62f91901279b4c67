#include "host/editing/Summary.h"

namespace qd {
namespace {

constexpr std::size_t maxSummarised = 12;

class Summariser {
public:
    void add(const char* did, const char* what, const QString& id, const QString& name)
    {
        constexpr qsizetype maxListedName = 60;
        if (m_items.size() < maxSummarised) {
            m_items.push_back({{"did", did},
                               {"what", what},
                               {"id", id},
                               {"name", name.isEmpty() ? id : name.left(maxListedName)}});
        } else {
            ++m_more;
        }
    }

    Json summary() const { return {{"changes", m_items}, {"more", m_more}}; }

private:
    Json m_items = Json::array();
    qint64 m_more = 0;
};

void addContainers(const Deck& before, const Changes& changes, Summariser& summariser)
{
    for (const Profile* profile : changes.profiles) {
        const Profile* earlier = before.findProfile(profile->id);
        const bool onlyGainsOrLosesPages = earlier && earlier->name == profile->name &&
                                           earlier->grid == profile->grid &&
                                           earlier->pages.size() != profile->pages.size();
        if (!onlyGainsOrLosesPages)
            summariser.add(earlier ? "changed" : "added", "profile", profile->id, profile->name);
    }
    for (const QString& id : changes.removedProfileIds)
        summariser.add("removed", "profile", id, before.findProfile(id)->name);
    for (const Page* page : changes.pages) {
        if (const Page* earlier = before.findPage(page->id); !earlier || earlier->name != page->name) {
            summariser.add(earlier ? "renamed" : "added", "page", page->id, page->name);
        } else if (earlier->applications != page->applications) {
            summariser.add("changed", "page", page->id, page->name);
        }
    }
    for (const QString& id : changes.removedPageIds)
        summariser.add("removed", "page", id, before.findPage(id)->name);
}

void addWidgets(const Deck& before, const Changes& changes, Summariser& summariser)
{
    // A key that does something else now is what a reader most needs to see.
    QList<Changes::Placed> widgets = changes.widgets;
    std::stable_partition(widgets.begin(), widgets.end(), [](const Changes::Placed& placed) {
        return placed.earlier && placed.earlier->flows != placed.widget->flows;
    });
    for (const auto& [widget, page, earlier] : std::as_const(widgets)) {
        const bool hasMoved = earlier && (earlier->cells != widget->cells ||
                                          before.findWidget(widget.id())->pageId != page->id);
        const bool isAlike = earlier && earlier->flows == widget->flows && earlier->look == widget->look;
        // A new label on the same steps can pass a key off as something else, so the log says so.
        const bool isRelabelled =
            earlier && earlier->flows == widget->flows && earlier->look.label != widget->look.label;
        const char* did = !earlier              ? "added"
                          : hasMoved && isAlike ? "moved"
                          : isRelabelled        ? "renamed"
                                                : "changed";
        summariser.add(did, "widget", widget.id(), widget->look.label);
    }
    for (const WidgetPtr& widget : changes.removedWidgets)
        summariser.add("removed", "widget", widget.id(), widget->look.label);
}

void addAutomations(const Automations& before, const Automations& after, Summariser& summariser)
{
    for (const AutomationPtr& now : after.all) {
        if (const AutomationPtr earlier = before.find(now->id); !earlier || *earlier != *now)
            summariser.add(earlier ? "changed" : "added", "automation", now->id, now->name);
    }
    for (const AutomationPtr& earlier : before.all) {
        if (!after.find(earlier->id))
            summariser.add("removed", "automation", earlier->id, earlier->name);
    }
}

} // namespace

Json summarise(const Deck& before, const Deck& after, const Changes& changes)
{
    Summariser summariser;
    addWidgets(before, changes, summariser);
    addContainers(before, changes, summariser);
    if (changes.hasNewAutomations)
        addAutomations(before.automations(), after.automations(), summariser);
    return summariser.summary();
}

Text describeSummary(const Json& summary)
{
    const QHash<QString, Text> phrases{
        {"added", Text::tr("Added %1.")},
        {"changed", Text::tr("Changed %1.")},
        {"moved", Text::tr("Moved %1.")},
        {"renamed", Text::tr("Renamed %1.")},
        {"removed", Text::tr("Removed %1.")},
        {"widget", Text::tr("the key %1")},
        {"page", Text::tr("the page %1")},
        {"profile", Text::tr("the profile %1")},
        {"automation", Text::tr("the automation %1")},
    };
    const auto read = [&](const Field& json) {
        Text text;
        const auto append = [&](const Text& sentence) {
            text = text.isEmpty() ? sentence : Text("%1 %2").arg(text, sentence);
        };
        for (const Field& item : json["changes"].items()) {
            append(phrases[item["did"].text()].arg(
                phrases[item["what"].text()].arg(inQuotes(item["name"].text()))));
        }
        if (json["more"].integer() > 0)
            append(Text::tr("And %1 more.").arg(json["more"].integer()));
        return text.isEmpty() ? Text::tr("Saved with no change to any part.") : text;
    };
    return readJson<Text>(summary, read).value_or(Text());
}

} // namespace qd
