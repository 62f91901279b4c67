#include "host/agents/Tool.h"

#include "host/deck/Validation.h"
#include "host/editing/Edits.h"
#include "host/render/PageRenderer.h"
#include "host/surfaces/KeyViews.h"

namespace qd {
namespace {

struct Preview {
    Json state;
    PlacedFace picture;
};

Preview previewOf(const Widget& widget, const Engine& engine, const QString& lookId = {})
{
    const KeyMemory& memory = engine.keys.memoryOf(widget.id);
    const Appearance appearance = appearanceOf(widget, memory, engine.variables.scopeToShow(), lookId);
    const Text obstacle = engine.problemOf(widget);
    const QColor& colour = appearance.look.background;
    const Json state{{"widgetId", widget.id},
                     {"ok", true},
                     {"stateId", appearance.lookId},
                     {"label", appearance.look.label},
                     {"icon", appearance.look.icon},
                     {"background", colour.isValid() ? colour.name() : QString()},
                     {"value", appearance.value ? toJson(*appearance.value) : Json()},
                     {"problem", memory.failure.english()},
                     {"unavailable", obstacle.english()}};
    return {withoutBlanks(state),
            {widget.cells, viewOf(widget, appearance, engine.pictures, obstacle, memory.failure).face}};
}

void answerWithPicture(Background& background, Json result, const Grid& grid, QList<PlacedFace> faces,
                       const Callback<ToolOutput>& done)
{
    const auto draw = [result = std::move(result), grid, faces = std::move(faces)] {
        return ToolOutput::ofJson(result.dump(), toPng(renderPage(grid, faces), true));
    };
    background.run<ToolOutput>(draw, done);
}

Result<WidgetPtr> widgetToPreview(const ToolContext& context, const Json& given, const QString& lookId)
{
    return readUnplacedWidget(context.deck, given)
        .and_then([&](const WidgetPtr& widget) -> Result<WidgetPtr> {
            if (!lookId.isEmpty() && !(widget->states && widget->states->find(lookId))) {
                return fail(Fault::Invalid,
                            Text::tr("There is no look %1 among the looks.").arg(inQuotes(lookId)));
            }
            return validateSteps(*widget, context.engine.catalogue).map([&] { return widget; });
        });
}

void previewWidget(const ToolContext& context, const Field& arguments, const Callback<ToolOutput>& done)
{
    const QString lookId = arguments["look"].textOr();
    const Result<WidgetPtr> read = widgetToPreview(context, arguments["widget"].object(), lookId);
    if (!read) // That it would not work is the answer to the question, not a failure to answer.
        return done(ToolOutput::ofJson(Json{{"error", read.error().message.english()}}.dump()));
    const Grid& usual = context.deck.profiles().first().grid;
    const Grid grid{(*read)->cells.width(), (*read)->cells.height(), usual.gapX, usual.gapY};
    context.engine.variables.whenKnown(
        namesFollowedBy(**read, context.engine.catalogue), [context, widget = *read, lookId, grid, done] {
            const Preview preview = previewOf(*widget, context.engine, lookId);
            answerWithPicture(context.background, {{"state", preview.state}}, grid,
                              {{grid.cells(), preview.picture.face}}, done);
        });
}

void previewPage(const ToolContext& context, const Field& arguments, const Callback<ToolOutput>& done)
{
    const QString pageId = arguments["pageId"].textOr(context.deck.firstPage().id);
    const PagePtr page = context.deck.sharePage(pageId);
    if (!page)
        return done(fail(noSuchPage(context.deck, pageId)));
    QStringList names;
    for (const WidgetPtr& widget : page->widgets)
        names += namesFollowedBy(*widget, context.engine.catalogue);
    context.engine.variables.whenKnown(
        names, [context, page, grid = context.deck.profileOf(*page).grid, rev = context.deck.rev(), done] {
            Json result{{"rev", rev}, {"pageId", page->id}, {"states", Json::array()}};
            QList<PlacedFace> faces;
            for (const WidgetPtr& widget : page->widgets) {
                const Preview preview = previewOf(*widget, context.engine);
                result["states"].push_back(preview.state);
                faces << preview.picture;
            }
            answerWithPicture(context.background, std::move(result), grid, std::move(faces), done);
        });
}

} // namespace

std::vector<Tool> previewTools()
{
    return {
        {"preview_widget",
         "Shows how a widget would look with the variables as they are now, in words and as a picture. It "
         "saves and "
         "runs nothing. 'error' says what is wrong with it. Whether it needs approval is not judged.",
         {{"widget", "object", true, "A whole widget, as for upsert_widget."},
          {"look", "string", false, "The id of one of its looks, to see that one whatever the state."}},
         previewWidget},
        {"preview_page",
         "Shows a saved page as the user would see it now: a picture, and each widget's state.",
         {{"pageId", "string", false, "By default the first page."}},
         previewPage},
    };
}

} // namespace qd
