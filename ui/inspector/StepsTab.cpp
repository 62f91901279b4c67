#include "host/deck/WidgetJson.h"
#include "ui/flows/EventForm.h"
#include "ui/flows/StepList.h"
#include "ui/inspector/Sections.h"

#include <QCoreApplication>
#include <QMenu>

namespace qd {
namespace {

class StepsTab {
    Q_DECLARE_TR_FUNCTIONS(qd::StepsTab)

public:
    StepsTab(QVBoxLayout& layout, Draft& draft, std::function<void(std::size_t)> test)
        : m_layout(layout)
        , m_draft(draft)
        , m_test(std::move(test))
        , m_count(draft.at(m_flows).size())
    {
    }

    void build()
    {
        for (std::size_t i = 0; i < m_count; ++i)
            addFlow(i);
        if (m_count == 0)
            return addFirstFlow();
        if (isUsed(gesture(Gesture::HoldStart)) || isUsed(gesture(Gesture::HoldEnd))) {
            if (isUsed(gesture(Gesture::ShortPress)) || isUsed(gesture(Gesture::LongPress)) ||
                isUsed(gesture(Gesture::DoubleTap))) {
                auto* warning = new Banner;
                m_layout.insertWidget(0, warning);
                warning->say(Tone::Warning,
                             tr("A key that is held reports only holds, so its presses and taps never run."));
            }
        }
        QPushButton* add = addingButton(tr("Add another trigger"), [] {});
        opensMenu(*add,
                  [&draft = m_draft, place = m_flows / m_count, entries = freeTriggers({})](QMenu& menu) {
                      for (const ChoiceBox::Entry& entry : entries) {
                          menu.addAction(entry.label, &draft, [&draft, place, trigger = entry.value] {
                              draft.reshape(place, {{"trigger", trigger}});
                          });
                      }
                  });
        m_layout.addWidget(add, 0, Qt::AlignLeft);
    }

    static QStringList gestureLabels()
    {
        return {tr("On a press"), tr("On a long press"), tr("On a double tap"), tr("When a hold starts"),
                tr("When a hold ends")};
    }

private:
    static Json gesture(Gesture which)
    {
        return {{"gesture", gestureNames.at(static_cast<std::size_t>(which))}};
    }

    bool isUsed(const Json& trigger) const
    {
        return std::ranges::any_of(
            m_draft.at(m_flows), [&](const Json& flow) { return withoutNulls(flow["trigger"]) == trigger; });
    }

    /// `current` is on offer although it is used.
    QList<ChoiceBox::Entry> freeTriggers(const Json& current) const
    {
        QList<ChoiceBox::Entry> entries;
        if (isSlider(m_draft))
            entries.append({tr("When it is moved"), {{"value", Json::object()}}});
        for (const QString& label : gestureLabels())
            entries.append({label, gesture(static_cast<Gesture>(gestureLabels().indexOf(label)))});
        entries.removeIf(
            [&](const ChoiceBox::Entry& entry) { return entry.value != current && isUsed(entry.value); });
        entries.append({tr("When something happens"), current.contains("event")
                                                          ? current
                                                          : Json{{"event", newEvent(m_draft.workspace())}}});
        return entries;
    }

    void addFlow(std::size_t index)
    {
        const Place flow = m_flows / index;
        const Place event = flow / "trigger" / "event";
        const Json trigger = withoutNulls(m_draft.at(flow / "trigger"));
        const Fields fields(m_draft,
                            trigger.contains("value") ? QStringList{"value"} : inputsOfEvent(m_draft, event));

        QPushButton* test = textButton(tr("Test"), "play");
        QObject::connect(test, &QPushButton::clicked, test, [run = m_test, index] { run(index); });
        ChoiceBox* when = fields.choice(
            tr("Trigger"), flow / "trigger", freeTriggers(trigger), trigger,
            [&draft = m_draft, flow](const Json& chosen) { draft.reshape(flow / "trigger", chosen); });
        QVBoxLayout* section = column(nullptr, 0, 8);
        section->addLayout(
            row({when, test, fields.remover(tr("Remove the trigger and its steps"), flow)}, 6));
        if (trigger.contains("event"))
            addEventFields(*section, fields, event);
        section->addWidget(new StepList(fields, flow / "blocks", tr("Add a step")));
        m_layout.addLayout(section);
    }

    void addFirstFlow()
    {
        const Place flow = m_flows / std::size_t{0};
        const auto prepare = [flow, trigger = freeTriggers({}).first().value](Json& json) {
            json[flow] = {{"trigger", trigger}};
        };
        m_layout.addWidget(mutedLabel(tr("It runs nothing yet. Add a step, or drop an action on it.")));
        m_layout.addWidget(new StepList(Fields(m_draft), flow / "blocks", tr("Add a step"), prepare));
    }

    const Place m_flows{"/flows"};
    QVBoxLayout& m_layout;
    Draft& m_draft;
    std::function<void(std::size_t)> m_test;
    std::size_t m_count;
};

} // namespace

void buildStepsTab(QVBoxLayout& layout, Draft& draft, const std::function<void(std::size_t)>& test)
{
    StepsTab(layout, draft, test).build();
}

QStringList gestureLabels()
{
    return StepsTab::gestureLabels();
}

bool isSlider(const Draft& draft)
{
    return draft.at(Place("/type")) == sliderTypeName;
}

} // namespace qd
