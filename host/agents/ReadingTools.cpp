#include "host/agents/Tool.h"

#include "host/deck/DeckJson.h"
#include "host/deck/WidgetJson.h"

#include <QResource>

namespace qd {
namespace {

/// Written as text, which for a large deck is several times quicker than building it.
void appendSummary(JsonText& text, const Widget& widget)
{
    const auto member = [&](const char* name, const auto& value) {
        text.append(",\"").append(name).append("\":").append(value);
    };
    text.append(R"({"id":)").append(Json(widget.id).dump());
    member("type", '"' + std::string(widget.slider ? sliderTypeName : buttonTypeName) + '"');
    member("col", std::to_string(widget.cells.x()));
    member("row", std::to_string(widget.cells.y()));
    member("w", std::to_string(widget.cells.width()));
    member("h", std::to_string(widget.cells.height()));
    member("label", Json(widget.look.label).dump());
    if (!widget.look.icon.isEmpty())
        member("icon", Json(widget.look.icon).dump());
    if (const DoAction* call = widget.firstAction(widget.slider ? Trigger(OnSlide()) : Gesture::ShortPress))
        member("action", Json(QString(call->provider + ':' + call->action)).dump());
    text += '}';
}

template <typename Part, typename Append>
JsonText listOf(const QList<Part>& parts, const Append& append)
{
    JsonText list = "[";
    for (const Part& part : parts)
        append(list.append(list.size() > 1 ? "," : ""), part);
    return list += ']';
}

Result<JsonText> deckOverview(const Deck& deck, const Field&)
{
    const auto appendPage = [](JsonText& text, const PagePtr& page) {
        text += withMember(ownMembers(*page).dump(), "widgets",
                           listOf(page->widgets, [](JsonText& list, const WidgetPtr& widget) {
                               appendSummary(list, *widget);
                           }));
    };
    const auto appendProfile = [&](JsonText& text, const Profile& profile) {
        Json members = ownMembers(profile);
        members["grid"] = {{"cols", profile.grid.cols}, {"rows", profile.grid.rows}};
        text += withMember(members.dump(), "pages", listOf(profile.pages, appendPage));
    };
    const Json members{
        {"rev", deck.rev()}, {"automationsRev", deck.revisions().automations}, {"schema", deck.schema()}};
    return withMember(members.dump(), "profiles", listOf(deck.profiles(), appendProfile));
}

Result<JsonText> getDeck(const Deck& deck, const Field& arguments)
{
    const QString path = arguments["path"].textOr();
    return deckJsonAt(deck, path).map([&](const JsonText& value) {
        return withMember(Json{{"rev", deck.rev()}, {"path", path}}.dump(), "value", value);
    });
}

Result<JsonText> getWidget(const ToolContext& context, const Field& arguments)
{
    const QString widgetId = arguments["widgetId"].text();
    const Deck::Entry* entry = context.deck.findWidget(widgetId);
    if (!entry)
        return fail(noSuchWidget(context.deck, widgetId));
    Json result;
    result["rev"] = context.deck.rev();
    result["profileId"] = context.deck.profileOf(*context.deck.findPage(entry->pageId)).id;
    result["pageId"] = entry->pageId;
    if (const Text obstacle = context.engine.readiness.obstacleTo(*entry->widget); !obstacle.isEmpty())
        result["unavailable"] = obstacle.english();
    return withMember(result.dump(), "widget", entry->widget.stored());
}

void getGuide(const ToolContext&, const Field&, const Callback<ToolOutput>& done)
{
    done(ToolOutput::ofText(QString::fromUtf8(QResource(":/guide.md").uncompressedData())));
}

} // namespace

std::vector<Tool> readingTools()
{
    return {
        {"deck_overview",
         "Call this first. Returns the rev that every write needs, and each profile's grid and pages with a "
         "one-line summary of every widget.",
         {},
         deckOverview},
        {"get_deck",
         "Returns the deck's stored JSON, or one part of it.",
         {{"path", "string", false,
           R"(A JSON Pointer such as "/profiles/0/pages/0". Empty for the whole deck.)"}},
         getDeck},
        {"get_widget",
         "Returns one widget's stored JSON and the page it is on. 'unavailable' says why it cannot run at "
         "the moment.",
         {widgetIdParameter},
         getWidget},
        {"get_guide",
         "Read this before your first write: the format of keys, flows, states, templates and automations, "
         "with examples.",
         {},
         getGuide},
    };
}

} // namespace qd
