#include "host/builtins/sensors/Gauge.h"

namespace qd {
namespace {

constexpr Duration gaugePeriod = 1s;
constexpr Duration meterAnswersWithin = 3s;
constexpr Duration gaugeLingersFor = 5s;

} // namespace

Gauge::Gauge(QString prefix, std::function<Meter()> makeMeter, Variables& variables, Clock& clock)
    : m_prefix(std::move(prefix))
    , m_makeMeter(std::move(makeMeter))
    , m_variables(variables)
    , m_clock(clock)
{
}

MaybeValue Gauge::read(const QString& name) const
{
    if (!m_latest)
        return std::nullopt;
    const auto found = m_latest->find(name.sliced(m_prefix.size()));
    return found == m_latest->end() ? MaybeValue() : found->second;
}

Text Gauge::doubt() const
{
    return m_state == State::Stalled ? Text::tr("The sensor does not answer.") : Text();
}

void Gauge::fetch(const QStringList& names, std::function<void()> ready)
{
    const bool isFresh = m_latest && m_clock.now() - m_measuredAt < gaugePeriod;
    if (isFresh || m_state == State::Stalled ||
        std::ranges::none_of(names, [this](const QString& name) { return covers(name); }))
        return ready();
    m_waiting.push_back(std::move(ready));
    if (m_state == State::Idle)
        measure();
}

void Gauge::noteWatches()
{
    const bool isWatched = !m_variables.watchedUnder(m_prefix).isEmpty();
    if (std::exchange(m_isWatched, isWatched) != isWatched && m_state == State::Idle)
        planNext();
}

void Gauge::measure()
{
    if (!m_thread)
        m_thread.emplace("sensor");
    m_state = State::Measuring;
    m_next = m_clock.after(meterAnswersWithin, [this] { take(std::nullopt); });
    m_thread->post([this, makeMeter = m_makeMeter, mailbox = m_thread->mailbox()](Meter& meter) {
        if (!meter)
            meter = makeMeter();
        mailbox->post([this, measurement = meter()] { take(measurement); });
    });
}

/// Nothing means that time is up. The measurement is still taken if it comes later.
void Gauge::take(std::optional<Measurement> measurement)
{
    m_state = measurement ? State::Idle : State::Stalled;
    m_latest = std::move(measurement);
    m_measuredAt = m_clock.now();
    if (m_state == State::Idle)
        planNext();
    m_variables.refreshAll(m_prefix);
    for (const auto& ready : std::exchange(m_waiting, {}))
        ready();
}

void Gauge::planNext()
{
    if (m_isWatched) {
        // All gauges on the same beat, so that their keys are drawn together.
        const auto now = std::chrono::floor<Duration>(m_clock.now().time_since_epoch());
        m_next = m_clock.after(gaugePeriod - now % gaugePeriod, [this] { measure(); });
        return;
    }
    m_next = m_clock.after(gaugeLingersFor, [this] {
        m_thread.reset();
        m_latest.reset();
    });
}

} // namespace qd
