#pragma once

#include "host/editing/DeckEditor.h"
#include "host/runtime/Runner.h"

#include <QHash>

namespace qd {

/// What a widget remembers of how it was used. It is forgotten at a restart.
struct KeyMemory {
    QString lookId; ///< From its cycle, its action or its last gesture.
    QString lookIdBeforeHold;
    std::optional<double> value; ///< Where its slider was left.
    /// Why a flow failed. It stays until that flow succeeds or the widget's flows are edited.
    Text failure;
    Trigger failedTrigger;
    bool isFailureAnOutage = false;
    KeyReport report;
    /// What plugins have laid over its looks, by the id of the look. The blank id is for all of them.
    QHash<QString, Look> restyled;
};

/// Turns gestures, slides and events into runs of the widgets' flows.
class Keys : public QObject {
    Q_OBJECT

public:
    Keys(const DeckEditor& editor, Runner& runner, Clock& clock);

    // Each `done` follows the last step, or the first failure. It may be empty.
    void perform(const WidgetPtr& widget, Gesture gesture, Callback<> done = {},
                 const QString& surfaceId = {});
    /// What a quick touch would do: a short press, or on a key that is held, the start and the end of a hold.
    void tap(const WidgetPtr& widget, Callback<> done);
    /// A value that a newer one overtakes is dropped, and its `done` follows the newer one's run.
    void slide(const WidgetPtr& widget, double value, Callback<> done = {}, const QString& surfaceId = {});
    void runForEvent(const WidgetPtr& widget, const Flow& flow, Arguments inputs, ChainPtr cause);

    /// Whether the end of a hold has steps to take before its first wait.
    bool isEndingHolds() const { return m_endingHolds > 0; }
    /// It is back, so the keys that failed for want of it no longer look broken.
    void forgetOutageOf(const QString& providerId);
    const KeyMemory& memoryOf(const QString& widgetId) const;
    void takeReport(const Widget& widget, const KeyReport& report);
    /// It lasts until the key's own look is edited, or Quarterdeck quits.
    void restyle(const QString& widgetId, const QString& lookId, const std::function<void(Look&)>& change);

signals:
    void memoryChanged(const QString& widgetId);
    /// Its short-press flow, if it has one, has ended.
    void shortPressed(const QString& widgetId);
    void holdEnded();

private:
    struct Slide {
        bool isRunning = false;
        bool isOwed = false;
        QString surfaceId;
        Timer rest;
        std::vector<Callback<>> waiting;
    };

    void run(const WidgetPtr& widget, const Flow* flow, RunRequest request);
    void startHold(const WidgetPtr& widget, const QString& surfaceId, Callback<> done);
    void endHold(const WidgetPtr& widget, const QString& surfaceId, Callback<> done);
    void runGesture(const WidgetPtr& widget, Gesture gesture, const QString& surfaceId, Callback<> done,
                    std::function<void()> settled = {});
    bool isFirstOrLastHolder(const QString& widgetId, Gesture gesture, const QString& surfaceId);
    void showGesture(const Widget& widget, Gesture gesture);
    void afterShortPress(const Widget& widget, const Ending& ending);
    void deliverSlide(const QString& widgetId);
    void noteEnding(const RunRecord& record);
    void forgetEdited(const Changes& changes);
    void remember(const QString& widgetId, const std::function<void(KeyMemory&)>& change);

    const DeckEditor& m_editor;
    Runner& m_runner;
    Clock& m_clock;
    QHash<QString, KeyMemory> m_memories;
    std::map<QString, Slide> m_slides;
    QMultiHash<QString, QString> m_holders; ///< The surfaces on which each widget is held.
    int m_endingHolds = 0;
    /// By widget: the end of its latest hold, which waits here until the start lets it go.
    QHash<QString, std::weak_ptr<std::vector<std::function<void()>>>> m_startingHolds;
};

} // namespace qd
