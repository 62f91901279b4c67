#include "ui/flows/ConditionForm.h"

#include "ui/flows/Operands.h"
#include "ui/flows/Steps.h"

#include <QMenu>

namespace qd {

ConditionForm::ConditionForm(Fields fields, Place place, Place removable)
    : m_fields(std::move(fields))
    , m_place(std::move(place))
    , m_removable(std::move(removable))
{
    QToolButton* more = iconButton(tr("Change the condition"), "dots-vertical");
    opensMenu(*more, [this](QMenu& menu) { fillMenu(menu); });
    QVBoxLayout* layout = column(this, 0, 6);
    if (m_fields.draft().at(m_place / "kind") == "compare") {
        buildComparison(*layout, more);
    } else {
        buildGroup(*layout, more);
    }
}

void ConditionForm::buildComparison(QVBoxLayout& layout, QToolButton* more)
{
    TextField* left =
        operandField(m_fields, tr("Value to check"), m_place / "left", Spelling::Name, tr("A variable"));
    ChoiceBox* test = m_fields.choice(tr("Comparison"), m_place / "op",
                                      {{tr("is"), "eq"},
                                       {tr("is not"), "notEq"},
                                       {tr("is below"), "less"},
                                       {tr("is at most"), "lessOrEqual"},
                                       {tr("is above"), "greater"},
                                       {tr("is at least"), "greaterOrEqual"},
                                       {tr("contains"), "contains"}});
    TextField* right = operandField(m_fields, tr("Compared with"), m_place / "right", Spelling::Any);
    left->addButton(more);
    layout.addWidget(left);
    QHBoxLayout* line = row({}, 6);
    line->addWidget(test, 1, Qt::AlignTop);
    line->addWidget(right, 1, Qt::AlignTop);
    layout.addLayout(line);
}

void ConditionForm::buildGroup(QVBoxLayout& layout, QToolButton* more)
{
    Draft& draft = m_fields.draft();
    if (draft.at(m_place / "kind") == "not") {
        layout.addLayout(row({plainLabel(tr("This is not so:")), more}));
        layout.addWidget(branchOf({new ConditionForm(m_fields, m_place / "condition")}));
        return;
    }
    layout.addLayout(row({m_fields.choice(tr("How they combine"), m_place / "kind",
                                          {{tr("All of these"), "all"}, {tr("Any of these"), "any"}}),
                          more},
                         2));
    const Place parts = m_place / "conditions";
    const std::size_t count = draft.at(parts).size();
    for (std::size_t i = 0; i < count; ++i)
        layout.addWidget(branchOf({new ConditionForm(m_fields, parts / i, parts / i)}));
    layout.addWidget(addingButton(tr("Add a condition"),
                                  [&draft, added = parts / count] { draft.reshape(added, newCondition()); }),
                     0, Qt::AlignLeft);
}

void ConditionForm::fillMenu(QMenu& menu) const
{
    const auto offer = [&](const QString& text, const std::function<Json(const Json&)>& replacement) {
        menu.addAction(text, this, [this, replacement] {
            m_fields.draft().reshape([&](Json& json) { json[m_place] = replacement(json[m_place]); },
                                     m_place);
        });
    };
    for (const auto& joining : {std::pair(tr("And also…"), "all"), std::pair(tr("Or…"), "any")}) {
        offer(joining.first, [kind = joining.second](const Json& condition) {
            return Json{{"kind", kind}, {"conditions", Json::array({condition, newCondition()})}};
        });
    }
    offer(tr("Turn it around"), [](const Json& condition) {
        return condition["kind"] == "not" ? condition["condition"]
                                          : Json{{"kind", "not"}, {"condition", condition}};
    });
    if (!m_removable.empty()) {
        menu.addAction(tr("Remove"), this, [this] {
            m_fields.draft().reshape([&](Json& json) { removeItem(json, m_removable); });
        });
    }
}

QWidget* branchOf(std::initializer_list<QWidget*> widgets)
{
    auto* frame = withRole("branch", new QFrame);
    QVBoxLayout* layout = column(frame, 0, 6);
    layout->setContentsMargins(7, 0, 0, 0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return frame;
}

} // namespace qd
