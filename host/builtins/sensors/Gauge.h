#pragma once

#include "host/base/LooseThread.h"
#include "host/builtins/sensors/Meters.h"
#include "host/catalogue/Variables.h"

namespace qd {

/// The variables under one prefix, measured once a second while any is watched and else when asked for. Each
/// gauge has its own thread meanwhile, so a hung disk or driver holds up no other.
class Gauge {
public:
    Gauge(QString prefix, std::function<Meter()> makeMeter, Variables& variables, Clock& clock);
    Q_DISABLE_COPY_MOVE(Gauge)

    bool covers(const QString& name) const { return name.startsWith(m_prefix); }

    // As in `Provider`.
    MaybeValue read(const QString& name) const;
    bool knows() const { return m_latest.has_value(); }
    Text doubt() const;
    /// Ready at once if it covers none of them.
    void fetch(const QStringList& names, std::function<void()> ready);
    void noteWatches();

private:
    enum class State { Idle, Measuring, Stalled };

    void measure();
    void take(std::optional<Measurement> measurement);
    void planNext();

    QString m_prefix;
    std::function<Meter()> m_makeMeter;
    Variables& m_variables;
    Clock& m_clock;

    State m_state = State::Idle;
    bool m_isWatched = false;
    std::optional<Measurement> m_latest;
    Instant m_measuredAt;
    std::vector<std::function<void()>> m_waiting;
    Timer m_next; ///< The time limit, the next measurement or the thread's end.
    std::optional<LooseThread<Meter>> m_thread;
};

} // namespace qd
