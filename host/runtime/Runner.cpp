#include "host/runtime/Runner.h"

#include "host/base/Log.h"
#include "host/deck/Validation.h"

namespace qd {

struct Runner::Run {
    WidgetPtr widget; ///< Keeps the flow alive through any edit.
    const Flow* flow = nullptr;
    Callback<> done;
    std::size_t nextStep = 0;
};

void Runner::press(const QString& widgetId, Gesture gesture, Callback<> done)
{
    if (!done)
        done = [](const Result<>&) {};
    const Deck::Entry* entry = m_editor.deck().findWidget(widgetId);
    if (!entry)
        return done(fail(noSuchWidget(m_editor.deck(), widgetId)));
    const Flow* flow = entry->widget->flowFor(gesture);
    if (!flow)
        return done({});

    const auto run = std::make_shared<Run>(Run{entry->widget, flow, std::move(done)});
    // Better no step than the first half of a flow whose second half is known not to work.
    const Text obstacle = flow->steps.size() > 1 ? whyUnavailable(*run->widget, m_catalogue) : Text();
    if (!obstacle.isEmpty())
        return finish(*run, fail(Fault::Unavailable, obstacle));
    advance(run);
}

void Runner::advance(const std::shared_ptr<Run>& run)
{
    if (run->nextStep == run->flow->steps.size())
        return finish(*run, {});
    const ActionStep& step = run->flow->steps[run->nextStep++];
    auto arguments = m_catalogue.prepare(step.provider, step.action, step.arguments);
    if (!arguments)
        return finish(*run, fail(arguments.error()));
    m_catalogue.provider(step.provider)
        ->run({step.action, std::move(*arguments), run->widget->id},
              [this, run](const Result<>& outcome) { outcome ? advance(run) : finish(*run, outcome); });
}

void Runner::finish(const Run& run, const Result<>& outcome)
{
    run.done(outcome);
    if (outcome)
        return;
    const Text message =
        Text::tr("The key %1 failed. %2").arg(inQuotes(run.widget->name()), outcome.error().message);
    qCInfo(logDeck).noquote() << message.english();
    emit failed(message);
}

} // namespace qd
