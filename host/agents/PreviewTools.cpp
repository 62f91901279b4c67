#include "host/agents/Tool.h"

#include "host/deck/Validation.h"
#include "host/editing/Edits.h"
#include "host/runtime/Appearance.h"

namespace qd {
namespace {

Json stateOf(const Widget& widget, const Appearance& appearance, const Text& obstacle)
{
    const QColor& colour = appearance.look.background;
    Json state{{"widgetId", widget.id},
               {"ok", true},
               {"stateId", appearance.lookId},
               {"label", appearance.look.label},
               {"icon", appearance.look.icon},
               {"background", colour.isValid() ? colour.name() : QString()},
               {"value", appearance.value ? toJson(*appearance.value) : Json()},
               {"unavailable", obstacle.english()}};
    std::erase_if(state.get_ref<Json::object_t&>(),
                  [](const auto& member) { return isBlank(member.second); });
    return state;
}

Result<WidgetPtr> widgetToPreview(const ToolContext& context, const Json& given, const QString& lookId)
{
    return readUnplacedWidget(context.deck, given)
        .and_then([&](const WidgetPtr& widget) -> Result<WidgetPtr> {
            if (!lookId.isEmpty() && !(widget->states && widget->states->find(lookId)))
                return fail(Fault::Invalid,
                            Text::tr("There is no look %1 among the looks.").arg(inQuotes(lookId)));
            return validateSteps(*widget, context.catalogue).map([&] { return widget; });
        });
}

void previewWidget(const ToolContext& context, const Field& arguments, const Callback<JsonText>& done)
{
    const QString lookId = arguments["look"].textOr();
    const Result<WidgetPtr> read = widgetToPreview(context, arguments["widget"].object(), lookId);
    if (!read) // That it would not work is the answer to the question, not a failure to answer.
        return done(Json{{"error", read.error().message.english()}}.dump());
    context.variables.whenKnown(namesShownBy(**read), [context, widget = *read, lookId, done] {
        const Appearance appearance =
            appearanceOf(*widget, context.keys.memoryOf(widget->id), context.variables.scope(), lookId);
        done(
            Json{{"state", stateOf(*widget, appearance, whyUnavailable(*widget, context.catalogue))}}.dump());
    });
}

} // namespace

std::vector<Tool> previewTools()
{
    return {
        {"preview_widget",
         "Shows how a widget would look with the variables as they are now. It saves and runs nothing. "
         "'error' says "
         "why the widget would be refused.",
         {{"widget", "object", true, "A whole widget, as for upsert_widget."},
          {"look", "string", false, "The id of one of its looks, to see that one whatever the state."}},
         previewWidget},
    };
}

} // namespace qd
