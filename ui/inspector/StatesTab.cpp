#include "host/editing/FormParts.h"
#include "host/flows/BlockJson.h"
#include "host/runtime/Appearance.h"
#include "host/surfaces/KeyViews.h"
#include "ui/flows/Steps.h"
#include "ui/inspector/Sections.h"
#include "ui/inspector/StateEdits.h"

#include <QApplication>

namespace qd {
namespace {

class StatesTab {
    Q_DECLARE_TR_FUNCTIONS(qd::StatesTab)

public:
    StatesTab(QVBoxLayout& layout, Draft& draft) : m_layout(layout), m_draft(draft), m_fields(draft) {}

    void build()
    {
        const std::string source = sourceOf(m_draft.at(m_states));
        addSourceChoice(source);
        if (source == "variable") {
            addCases();
        } else if (source == "provider") {
            m_layout.addLayout(
                labelledRow({m_fields.choice(tr("The step"), m_states / "provider", reporters())}));
            m_layout.addWidget(mutedLabel(tr("Name each look after a state that the step reports.")));
        } else if (source == "gesture") {
            addGestures();
        }
        const std::size_t looks = m_draft.at(m_states / "looks").size();
        if (looks == 0) {
            return m_layout.addWidget(mutedLabel(
                tr("A key can change its label, icon and colours, or light up, to show what is going on.")));
        }

        m_layout.addWidget(headingLabel(tr("Looks")));
        for (std::size_t i = 0; i < looks; ++i)
            addLookCard(i);
        addAdder(tr("Add a look"), m_states / "looks" / looks, addLook);
        addRules();
    }

private:
    void addSourceChoice(const std::string& source)
    {
        const QList<ChoiceBox::Entry> steps = reporters();
        QList<ChoiceBox::Entry> sources{
            {m_draft.at(m_states / "rules").empty() ? tr("Never") : tr("By its rules alone"), ""},
            {tr("With a variable"), "variable"},
            {tr("With each press"), "cycle"},
            {tr("With the gesture"), "gesture"}};
        if (!steps.isEmpty())
            sources.append({tr("With what a step reports"), "provider"});
        const auto choose = [&draft = m_draft, firstStep = steps.value(0).value](const Json& chosen) {
            draft.reshape(
                [&](Json& key) {
                    chooseSource(key, chosen.get<std::string>(),
                                 chosen == "provider" ? firstStep : Json::object());
                },
                Place("/states"));
        };
        m_layout.addLayout(
            labelledRow({m_fields.choice(tr("Its look changes"), m_states, sources, source, choose)}));
    }

    QList<ChoiceBox::Entry> reporters() const
    {
        QList<ChoiceBox::Entry> entries;
        Json flows = m_draft.at(Place("/flows"));
        const Json& current = m_draft.at(m_states / "provider");
        for (std::size_t i = 0; i < flows.size(); ++i) {
            forEachBlockIn(flows[i]["blocks"], [&](Json& block, const QList<int>& path) {
                if (block["block"] != "doAction")
                    return;
                const ActionSpec* action = m_draft.workspace().action(block["plugin"].get<QString>(),
                                                                      block["action"].get<QString>());
                const bool isCurrent = current.is_object() && current.value("flow", Json(0)) == i &&
                                       current["path"] == Json(path);
                entries.append({QString("%1. %2")
                                    .arg(entries.size() + 1)
                                    .arg(action ? action->name.translated() : block["action"].get<QString>()),
                                isCurrent ? current : Json{{"flow", i}, {"path", path}}});
            });
        }
        return entries;
    }

    QList<ChoiceBox::Entry> lookEntries(const QString& none = {}) const
    {
        QList<ChoiceBox::Entry> entries;
        if (!none.isEmpty())
            entries.append({none, {}});
        for (const Json& look : m_draft.at(m_states / "looks"))
            entries.append({look["id"].get<QString>(), look["id"]});
        return entries;
    }

    void addAdder(const QString& text, const Place& focus, const std::function<void(Json&)>& add)
    {
        m_layout.addWidget(addingButton(text, [&draft = m_draft, focus, add] { draft.reshape(add, focus); }),
                           0, Qt::AlignLeft);
    }

    void addCases()
    {
        const Place source = m_states / "variable";
        const Json lastLook = lookEntries().last().value;
        // A case needs a variable, so the first comes with it.
        const auto read = [&draft = m_draft, source, lastLook](const QString& name) -> Result<Json> {
            if (!name.trimmed().isEmpty() && draft.at(source / "cases").empty()) {
                draft.reshape(source, {{"variable", name.trimmed()},
                                       {"cases", Json::array({{{"value", "true"}, {"state", lastLook}}})}});
            }
            return Json(name.trimmed());
        };
        m_layout.addLayout(labelledRow(
            {m_fields.custom(tr("Variable"), source / "variable", m_draft.textAt(source / "variable"), read,
                             {tr("Type to search"), Syntax::VariableName})}));
        const std::size_t count = m_draft.at(source / "cases").size();
        for (std::size_t i = 0; i < count; ++i)
            addTest(source / "cases" / i, false);
        if (count == 0)
            return;
        const Json added = m_draft.textAt(source / "variable").isEmpty()
                               ? Json{{"when", "false"}, {"state", lastLook}}
                               : Json{{"state", lastLook}};
        addAdder(tr("Add a case"), source / "cases" / count / "value",
                 [source, added](Json& key) { key[source / "cases"].push_back(added); });
        m_layout.addLayout(labelledRow(
            {m_fields.choice(tr("Otherwise"), source / "otherwise", lookEntries(tr("The plain look")))}));
    }

    void addRules()
    {
        const std::size_t count = m_draft.at(m_states / "rules").size();
        if (count > 0) {
            m_layout.addWidget(headingLabel(tr("Rules")));
            m_layout.addWidget(mutedLabel(tr("The first that holds decides, before anything else.")));
        }
        for (std::size_t i = 0; i < count; ++i)
            addTest(m_states / "rules" / i, true);
        addAdder(tr("Add a rule"), m_states / "rules" / count / "when",
                 [state = lookEntries().last().value](Json& key) {
                     key["states"]["rules"].push_back({{"when", "time.hour >= 18"}, {"state", state}});
                 });
    }

    void addTest(const Place& test, bool hasOwnVariable)
    {
        auto* card = withRole("card", new QFrame);
        QVBoxLayout* layout = column(card, 8, 6);
        if (!m_draft.textAt(test / "when").trimmed().isEmpty()) {
            layout->addWidget(m_fields.text(tr("When"), test / "when", {.syntax = Syntax::Expression}));
        } else {
            if (hasOwnVariable) {
                layout->addWidget(
                    m_fields.text(tr("Variable"), test / "variable", {.syntax = Syntax::VariableName}));
            }
            const Json equal = m_draft.at(test / "op").is_null() ? Json() : Json("COMPARE_OP_EQ");
            QHBoxLayout* line = row({}, 6);
            line->addWidget(m_fields.choice(tr("Comparison"), test / "op",
                                            {{tr("is"), equal},
                                             {tr("is not"), "COMPARE_OP_NE"},
                                             {tr("is below"), "COMPARE_OP_LT"},
                                             {tr("is at most"), "COMPARE_OP_LE"},
                                             {tr("is above"), "COMPARE_OP_GT"},
                                             {tr("is at least"), "COMPARE_OP_GE"}}),
                            1);
            line->addWidget(m_fields.text(tr("Value"), test / "value"), 1);
            layout->addLayout(line);
        }
        QLabel* shows = mutedLabel(tr("shows"));
        shows->setWordWrap(false);
        layout->addLayout(row({shows, m_fields.choice(tr("Look"), test / "state", lookEntries()),
                               m_fields.remover(tr("Remove"), test)},
                              6));
        m_layout.addWidget(card);
    }

    void addGestures()
    {
        const Place list = m_states / "gesture" / "looks";
        for (std::size_t i = 0; i < gestureNames.size(); ++i) {
            const Json gesture = gestureNames.at(i);
            const Json& looks = m_draft.at(list);
            const auto found =
                std::ranges::find_if(looks, [&](const Json& each) { return each["gesture"] == gesture; });
            const auto choose = [&draft = m_draft, list, gesture](const Json& look) {
                Json kept = Json::array();
                std::ranges::copy_if(draft.at(list), std::back_inserter(kept),
                                     [&](const Json& each) { return each["gesture"] != gesture; });
                if (!look.is_null())
                    kept.push_back({{"gesture", gesture}, {"state", look}});
                draft.set(list, kept);
            };
            m_layout.addLayout(
                labelledRow({m_fields.choice(gestureLabels()[i], list / i, lookEntries(tr("No change")),
                                             found == looks.end() ? Json() : (*found)["state"], choose)}));
        }
    }

    void addLookCard(std::size_t index)
    {
        const Place look = m_states / "looks" / index;
        const auto rename = [&draft = m_draft, index, states = m_states](const QString& id) -> Result<Json> {
            Json renamed = draft.at(states);
            renameLook(renamed, index, id.trimmed());
            return draft.set(states, renamed).map([&] {
                emit draft.reshaped();
                return Json(id.trimmed());
            });
        };
        QToolButton* remove = iconButton(tr("Remove the look"), "close");
        QObject::connect(remove, &QToolButton::clicked, &m_draft, [&draft = m_draft, index] {
            draft.reshape([&](Json& key) { removeLook(key, index); });
        });
        TextField* name =
            m_fields.custom(tr("Name of the look"), look / "id", m_draft.textAt(look / "id"), rename);
        name->addButton(remove);

        auto* card = withRole("card", new QFrame);
        QVBoxLayout* layout = column(card, 8, 6);
        QVBoxLayout* naming = column(nullptr, 0, 6);
        naming->addWidget(name);
        naming->addLayout(
            row({m_fields.icon(tr("Icon of the look"), look / "icon"),
                 m_fields.text(tr("Label of the look"), look / "label",
                               {.placeholder = tr("The key's own label"), .hasLines = true, .isLive = true})},
                6));
        QHBoxLayout* top = row({previewOf(look)}, 8);
        top->addLayout(naming, 1);
        layout->addLayout(top);
        if (m_draft.at(look / "id") == "on")
            layout->addWidget(mutedLabel(tr("A look called \"on\" lights the key.")));
        layout->addLayout(
            labelled(tr("Colour"), m_fields.colour(tr("Colour of the look"), look / "bgColor")));
        layout->addLayout(
            labelled(tr("Text colour"), m_fields.colour(tr("Text colour of the look"), look / "fgColor")));
        m_layout.addWidget(card);
    }

    QWidget* previewOf(const Place& look) const
    {
        constexpr int side = 68;
        auto* preview = new IconLabel({}, side);
        const auto draw = [preview, &draft = m_draft, look] {
            const WidgetPtr key = readKeyPart(draft.at(Place())).value_or(nullptr);
            if (!key)
                return;
            Appearance appearance =
                appearanceOf(*key, {}, draft.workspace().scope(), draft.textAt(look / "id").trimmed());
            if (key->labelTemplate)
                appearance.look.label.clear();
            const KeyFace face = viewOf(*key, appearance, draft.workspace().pictures()).face;
            preview->setIcon(
                QPixmap::fromImage(renderKey(face, QSize(side, side) * qApp->devicePixelRatio())));
        };
        QObject::connect(&m_draft, &Draft::changed, preview, draw);
        draw();
        return preview;
    }

    const Place m_states{"/states"};
    QVBoxLayout& m_layout;
    Draft& m_draft;
    Fields m_fields;
};

} // namespace

void buildStatesTab(QVBoxLayout& layout, Draft& draft)
{
    StatesTab(layout, draft).build();
}

} // namespace qd
