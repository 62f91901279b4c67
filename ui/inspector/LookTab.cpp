#include "host/deck/WidgetJson.h"
#include "host/editing/Arranging.h"
#include "ui/inspector/Sections.h"

#include <QCoreApplication>

namespace qd {
namespace {

class LookTab {
    Q_DECLARE_TR_FUNCTIONS(qd::LookTab)

public:
    static void build(QVBoxLayout& layout, Draft& draft)
    {
        const Fields fields(draft);
        const Place props("/props");
        layout.addLayout(labelled(tr("Colour"), fields.colour(tr("Colour"), props / "bgColor")));
        layout.addLayout(labelled(tr("Text colour"), fields.colour(tr("Text colour"), props / "fgColor")));
        addSourceFields(layout, draft);
        layout.addLayout(labelledRow({fields.text(tr("Live label"), props / "labelTemplate",
                                                  {.placeholder = tr("Such as %1").arg("{{time.hhmm}}"),
                                                   .syntax = Syntax::Template,
                                                   .hasLines = true})}));
        layout.addLayout(
            labelledRow({fields.text(tr("Live icon"), props / "iconTemplate",
                                     {tr("A template for the icon's name"), Syntax::Template})}));

        const auto chooseKind = [&draft](const Json& type) {
            draft.reshape([&](Json& key) { becomeOfType(key, type); }, Place("/type"));
        };
        ChoiceBox* kind = fields.choice(tr("Kind"), Place("/type"),
                                        {{tr("Key"), buttonTypeName}, {tr("Slider"), sliderTypeName}},
                                        isSlider(draft) ? sliderTypeName : buttonTypeName, chooseKind);
        layout.addLayout(labelledRow({kind, spanField(draft, tr("Width"), Qt::Horizontal),
                                      spanField(draft, tr("Height"), Qt::Vertical)}));
        if (isSlider(draft))
            addSliderFields(layout, fields);
        layout.addWidget(fields.check(tr("No dot while it is lit"), props / "hideDot"));
    }

private:
    /// The steps of a press become those of a move, and back.
    static void becomeOfType(Json& key, const Json& type)
    {
        const Json press{{"gesture", gestureNames.front()}};
        const Json move{{"value", Json::object()}};
        const bool isNowSlider = type == sliderTypeName;
        key["type"] = type;
        if (!key.value("flows", Json()).is_array())
            return;
        for (Json& flow : key["flows"]) {
            if (flow["trigger"] == (isNowSlider ? press : move))
                flow["trigger"] = isNowSlider ? move : press;
        }
    }

    static QWidget* spanField(Draft& draft, const QString& name, Qt::Orientation direction)
    {
        Workspace& workspace = draft.workspace();
        const QString id = draft.owner().id;
        const auto shown = [&workspace, id, direction] {
            const Deck::Entry* entry = workspace.deck().findWidget(id);
            const QSize span = entry ? entry->widget->cells.size() : QSize();
            return QString::number(direction == Qt::Horizontal ? span.width() : span.height());
        };
        const auto save = [&workspace, id, direction](const QString& text, const QString&) -> Result<> {
            const Deck::Entry* entry = workspace.deck().findWidget(id);
            if (!entry)
                return {};
            QSize span = entry->widget->cells.size();
            (direction == Qt::Horizontal ? span.rwidth() : span.rheight()) = text.toInt();
            const Page& page = *workspace.deck().findPage(entry->pageId);
            const std::optional<Placement> placement =
                planResize(workspace.deck().profileOf(page).grid, page, *entry->widget, span);
            if (!placement)
                return fail(Fault::Conflict, Text::tr("It does not fit."));
            workspace.edit([placement](const Deck& deck) { return placeKeys(deck, *placement); }).send();
            return {};
        };
        auto* field = new TextField(workspace, name, shown(), save, {});
        QObject::connect(&workspace, &Workspace::deckChanged, field,
                         [field, shown] { field->showText(shown()); });
        return field;
    }

    static void addSliderFields(QVBoxLayout& layout, const Fields& fields)
    {
        const Place slider("/slider");
        Draft& draft = fields.draft();
        // Left out, the highest is 100 only while the lowest is 0.
        const auto hasUsualRange = [&draft, slider] {
            return std::ranges::all_of(std::array{"min", "max"}, [&](const char* end) {
                return draft.at(slider / end).is_null() || draft.at(slider / end) == 0;
            });
        };
        const auto readLowest = [&draft, slider, hasUsualRange](const QString& text) {
            return readTypedNumber(text.isEmpty() ? "0" : text).map([&](double number) {
                if (hasUsualRange())
                    draft.set(slider / "max", 100);
                return toJson(number);
            });
        };
        const Json& lowest = draft.at(slider / "min");
        layout.addLayout(
            labelledRow({fields.custom(tr("Lowest"), slider / "min",
                                       lowest.is_number() ? exactText(lowest.get<double>()) : QString(),
                                       readLowest, {"0"}),
                         fields.number(tr("Highest"), slider / "max", hasUsualRange() ? "100" : "0"),
                         fields.number(tr("Step"), slider / "step", tr("Any"))}));
        layout.addLayout(labelledRow({fields.text(tr("It follows the variable"), slider / "variable",
                                                  {tr("None"), Syntax::VariableName})}));
        layout.addLayout(labelledRow(
            {fields.choice(tr("Direction"), slider / "orientation",
                           {{tr("By its shape"), draft.at(slider / "orientation") == "SLIDER_ORIENTATION_AUTO"
                                                     ? Json("SLIDER_ORIENTATION_AUTO")
                                                     : Json()},
                            {tr("Across"), "SLIDER_ORIENTATION_HORIZONTAL"},
                            {tr("Upright"), "SLIDER_ORIENTATION_VERTICAL"}}),
             fields.number(tr("Acts every (ms)"), slider / "throttleMs", "50")}));
    }
};

} // namespace

void buildLookTab(QVBoxLayout& layout, Draft& draft)
{
    LookTab::build(layout, draft);
}

} // namespace qd
