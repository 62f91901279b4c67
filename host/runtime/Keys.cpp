#include "host/runtime/Keys.h"

#include "host/runtime/SharedFlow.h"

namespace qd {

Keys::Keys(const DeckEditor& editor, Runner& runner, Clock& clock)
    : m_editor(editor)
    , m_runner(runner)
    , m_clock(clock)
{
    connect(&editor, &DeckEditor::changed, this, &Keys::forgetEdited);
    connect(&runner, &Runner::ended, this, &Keys::noteEnding);
}

void Keys::perform(const WidgetPtr& widget, Gesture gesture, Callback<> done, const QString& surfaceId)
{
    if (gesture >= Gesture::HoldStart && !surfaceId.isEmpty() &&
        !isFirstOrLastHolder(widget->id, gesture, surfaceId))
        return done ? done({}) : void();
    showGesture(*widget, gesture);
    if (gesture == Gesture::HoldStart)
        return startHold(widget, surfaceId, std::move(done));
    if (gesture == Gesture::HoldEnd)
        return endHold(widget, surfaceId, std::move(done));
    runGesture(widget, gesture, surfaceId, std::move(done));
}

/// A key that is held on several surfaces has one hold, from the first finger until the last.
bool Keys::isFirstOrLastHolder(const QString& widgetId, Gesture gesture, const QString& surfaceId)
{
    m_holders.remove(widgetId, surfaceId);
    const bool isAlone = !m_holders.contains(widgetId);
    if (gesture == Gesture::HoldStart)
        m_holders.insert(widgetId, surfaceId);
    return isAlone;
}

// A step of a hold's start that came after its end would leave a push-to-talk key talking. So a brief start
// is waited for, and a long one, such as a repeat while held, is cut off at a wait.

void Keys::startHold(const WidgetPtr& widget, const QString& surfaceId, Callback<> done)
{
    constexpr Duration briefStart = 1s;
    const auto ends = std::make_shared<std::vector<std::function<void()>>>();
    m_startingHolds.insert(widget->id, ends);
    const auto letEnd = [this, id = widget->id, ends] {
        if (m_startingHolds.value(id).lock() == ends)
            m_startingHolds.remove(id);
        for (const auto& end : *ends)
            end();
    };
    const Flow* start = widget->flowFor(Gesture::HoldStart);
    if (start && longestWaitIn(start->blocks) > briefStart)
        return runGesture(widget, Gesture::HoldStart, surfaceId, std::move(done), letEnd);
    runGesture(widget, Gesture::HoldStart, surfaceId,
               [done = std::move(done), letEnd](const Result<>& outcome) {
                   if (done)
                       done(outcome);
                   letEnd();
               });
}

void Keys::endHold(const WidgetPtr& widget, const QString& surfaceId, Callback<> done)
{
    ++m_endingHolds;
    const auto end = [this, widget, surfaceId, done = std::move(done),
                      lastRunAtRelease = m_runner.lastRunId()] {
        const auto isItsStart = [&](const RunRecord& run) {
            return run.owner.is(widget->owner()) && run.flow->trigger == Trigger(Gesture::HoldStart) &&
                   run.id <= lastRunAtRelease;
        };
        if (widget->flowFor(Gesture::HoldEnd))
            m_runner.stopIf(isItsStart, {});
        runGesture(widget, Gesture::HoldEnd, surfaceId, done, [this] {
            --m_endingHolds;
            emit holdEnded();
        });
    };
    if (const auto ends = m_startingHolds.take(widget->id).lock())
        return ends->push_back(end);
    end();
}

void Keys::tap(const WidgetPtr& widget, Callback<> done)
{
    if (!widget->isHeld())
        return perform(widget, Gesture::ShortPress, std::move(done));
    const auto first = std::make_shared<std::optional<Result<>>>();
    const auto either = [first, done = std::move(done)](const Result<>& outcome) {
        if (*first)
            done(**first ? outcome : **first);
        *first = outcome;
    };
    perform(widget, Gesture::HoldStart, either);
    perform(widget, Gesture::HoldEnd, either);
}

void Keys::runGesture(const WidgetPtr& widget, Gesture gesture, const QString& surfaceId, Callback<> done,
                      std::function<void()> settled)
{
    auto ended = [this, widget, gesture, done = std::move(done)](const Ending& ending) {
        if (gesture == Gesture::ShortPress)
            afterShortPress(*widget, ending);
        if (done)
            done(ending.result());
    };
    run(widget, widget->flowFor(gesture),
        {.surfaceId = surfaceId,
         .isCleanUp = gesture == Gesture::HoldEnd,
         .settled = std::move(settled),
         .done = std::move(ended)});
}

void Keys::runForEvent(const WidgetPtr& widget, const Flow& flow, Arguments inputs, ChainPtr cause)
{
    run(widget, &flow, {.inputs = std::move(inputs), .cause = std::move(cause)});
}

void Keys::run(const WidgetPtr& widget, const Flow* flow, RunRequest request)
{
    if (!flow) {
        request.done({});
        if (request.settled)
            request.settled();
        return;
    }
    request.owner = widget->owner();
    request.flow = shareFlow(widget, flow);
    if (widget->states && widget->states->reporter) {
        request.reported = [this, widget](const DoAction& call, const QString& state) {
            if (&call == widget->states->reporter)
                remember(widget->id, [&](KeyMemory& memory) { memory.lookId = state; });
        };
    }
    m_runner.start(std::move(request));
}

void Keys::showGesture(const Widget& widget, Gesture gesture)
{
    if (!widget.states || widget.states->source != States::Source::Gesture)
        return;
    remember(widget.id, [&](KeyMemory& memory) {
        if (gesture == Gesture::HoldStart)
            memory.lookIdBeforeHold = memory.lookId;
        if (const QString& lookId = widget.states->gestureLooks.at(static_cast<std::size_t>(gesture));
            !lookId.isEmpty()) {
            memory.lookId = lookId;
        } else if (gesture == Gesture::HoldEnd) {
            memory.lookId = memory.lookIdBeforeHold;
        }
    });
}

void Keys::afterShortPress(const Widget& widget, const Ending& ending)
{
    if (ending.outcome == Outcome::Completed && widget.states &&
        widget.states->source == States::Source::Cycle) {
        remember(widget.id, [&](KeyMemory& memory) {
            const std::vector<States::Named>& looks = widget.states->looks;
            const States::Named* shown = widget.states->find(memory.lookId);
            memory.lookId = looks[(shown ? shown - looks.data() + 1 : 1) % std::ssize(looks)].id;
        });
    }
    if (ending.outcome != Outcome::Cancelled)
        emit shortPressed(widget.id);
}

void Keys::slide(const WidgetPtr& widget, double value, Callback<> done, const QString& surfaceId)
{
    remember(widget->id, [&](KeyMemory& memory) { memory.value = widget->slider->settle(value); });
    Slide& slide = m_slides[widget->id];
    slide.isOwed = true;
    slide.surfaceId = surfaceId;
    if (done)
        slide.waiting.push_back(std::move(done));
    deliverSlide(widget->id);
}

/// One value at a time, so that a slow action cannot finish after a newer value's.
void Keys::deliverSlide(const QString& widgetId)
{
    const auto entry = m_slides.find(widgetId);
    if (entry == m_slides.end() || entry->second.isRunning || entry->second.rest.isPending())
        return;
    Slide& slide = entry->second;
    if (!std::exchange(slide.isOwed, false)) {
        m_slides.erase(entry);
        return;
    }
    const auto answer = [waiting = std::exchange(slide.waiting, {})](const Ending& ending) {
        for (const Callback<>& done : waiting)
            done(ending.result());
    };
    const Deck::Entry* placed = m_editor.deck().findWidget(widgetId);
    const std::optional<double> value = memoryOf(widgetId).value;
    if (!placed || !placed->widget->slider || !value) {
        m_slides.erase(entry);
        return answer({Outcome::Cancelled, {Fault::Conflict, Text::tr("The slider is gone.")}});
    }

    const WidgetPtr widget = placed->widget;
    slide.isRunning = true;
    slide.rest = m_clock.after(widget->slider->throttle, [this, widgetId] { deliverSlide(widgetId); });
    const auto settled = [this, widgetId] {
        m_slides[widgetId].isRunning = false;
        deliverSlide(widgetId);
    };
    run(widget, widget->flowFor(OnSlide{}),
        {.inputs = {{"value", widget->slider->settle(*value)}},
         .surfaceId = slide.surfaceId,
         .settled = settled,
         .done = answer});
}

void Keys::noteEnding(const RunRecord& record)
{
    const Outcome outcome = record.ending->outcome;
    if (record.owner.kind != Owner::Kind::Widget || outcome == Outcome::Cancelled)
        return;
    const KeyMemory& known = memoryOf(record.owner.id);
    if (outcome != Outcome::Completed ||
        (!known.failure.isEmpty() && known.failedTrigger == record.flow->trigger)) {
        remember(record.owner.id, [&](KeyMemory& memory) {
            memory.failure = record.ending->problem.message;
            memory.failedTrigger = record.flow->trigger;
            memory.isFailureAnOutage = record.ending->problem.fault == Fault::Unavailable;
        });
    }
}

} // namespace qd
