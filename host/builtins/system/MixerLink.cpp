#include "host/builtins/system/MixerLink.h"

namespace qd {
namespace {

constexpr Duration mixerAnswersWithin = 3s;
constexpr Duration firstMixerRest = 500ms;
constexpr Duration longestMixerRest = 8s;
constexpr Duration mixerLingersFor = 30s;

Error mixerIsSilent()
{
    return {Fault::Unavailable, Text::tr("The system's sound service does not answer.")};
}

} // namespace

/// What the thread works with.
struct MixerLink::Desk {
    std::function<Result<std::unique_ptr<Mixer>>()> open;
    std::unique_ptr<Mixer> mixer; ///< Null after a failure.
    Error failure;
    Soundscape sound;

    Result<> read()
    {
        const Result<> opened =
            mixer ? Result<>()
                  : open().map([this](std::unique_ptr<Mixer> fresh) { mixer = std::move(fresh); });
        const Result<Faders> faders = opened.and_then([this] { return mixer->read(); });
        if (!faders) {
            mixer.reset();
            return fail(failure = faders.error());
        }
        sound.update(*faders);
        return {};
    }

    /// PipeWire and macOS may accept a change a moment before they show it, and the next press must not start
    /// from the old value.
    Result<> readUntil(const Adjustment::Check& isShown)
    {
        Result<> outcome = read();
        for (int tries = 0; tries < 40 && outcome && !isShown(sound); ++tries) {
            QThread::msleep(5);
            outcome = read();
        }
        return outcome;
    }
};

MixerLink::MixerLink(const QProcessEnvironment& environment, Clock& clock, std::function<void()> changed)
    : m_environment(environment)
    , m_clock(clock)
    , m_changed(std::move(changed))
    , m_nextRest(firstMixerRest)
{
}

MixerLink::~MixerLink() = default;

void MixerLink::setWatched(bool isWatched)
{
    if (std::exchange(m_isWatched, isWatched) != isWatched)
        linger();
}

void MixerLink::awaken(std::function<void()> ready)
{
    linger();
    if (m_isFollowing || m_isStalled || m_rest.isPending())
        return ready();
    m_awakeners.push_back(std::move(ready));
    if (m_waiters.empty())
        send(&Desk::read, nullptr);
}

void MixerLink::adjust(const Adjustment& adjustment, std::weak_ptr<void> run, Callback<> done)
{
    if (m_isStalled)
        return done(fail(mixerIsSilent()));
    linger();
    const Waiter waiter = std::make_shared<Callback<>>(std::move(done));
    const auto errand = [adjustment, run = std::move(run), awaited = std::weak_ptr(waiter)](Desk& desk) {
        // A press that was reported as failed must not take effect when the service comes round.
        if (Result<> reading = desk.read(); !reading || awaited.expired() || run.expired())
            return reading;
        return adjustment.applyTo(*desk.mixer, desk.sound).and_then([&](const Adjustment::Check& isShown) {
            return desk.readUntil(isShown);
        });
    };
    send(errand, waiter);
}

void MixerLink::send(Errand errand, Waiter waiter)
{
    if (!m_thread) {
        m_thread = std::make_unique<LooseThread<Desk>>("sound");
        const auto announce = [this, mailbox = m_thread->mailbox()] {
            mailbox->post([this] {
                m_isBehind = true;
                catchUp();
            });
        };
        m_thread->post([environment = m_environment, announce, sound = m_sound](Desk& desk) {
            desk.open = [environment, announce] { return openMixer(environment, announce); };
            desk.sound = sound;
        });
    }
    m_isBehind = false;
    m_waiters.push_back(std::move(waiter));
    if (m_waiters.size() == 1)
        limitWait();
    m_thread->post([this, errand = std::move(errand), mailbox = m_thread->mailbox()](Desk& desk) {
        const Result<> outcome = errand(desk);
        const Result<Soundscape> reading = desk.mixer ? Result<Soundscape>(desk.sound) : fail(desk.failure);
        mailbox->post([this, reading, outcome] { takeAnswer(reading, outcome); });
    });
}

void MixerLink::limitWait()
{
    m_limit = m_waiters.empty() ? Timer() : m_clock.after(mixerAnswersWithin, [this] { giveUpWaiting(); });
}

void MixerLink::takeAnswer(const Result<Soundscape>& reading, const Result<>& outcome)
{
    const Waiter waiter = m_waiters.front();
    m_waiters.pop_front();
    m_isStalled = false;
    limitWait();
    if (reading) {
        m_rest.cancel();
        m_nextRest = firstMixerRest;
    } else if (!m_rest.isPending()) {
        restBeforeRetry();
    }
    show(reading);
    if (waiter)
        (*waiter)(outcome);
    catchUp();
}

void MixerLink::giveUpWaiting()
{
    m_isStalled = true;
    const std::deque<Waiter> waiters = std::exchange(m_waiters, std::deque<Waiter>(m_waiters.size()));
    show(fail(mixerIsSilent()));
    for (const Waiter& waiter : waiters) {
        if (waiter)
            (*waiter)(fail(mixerIsSilent()));
    }
}

void MixerLink::show(const Result<Soundscape>& reading)
{
    const bool isNews = reading ? !m_isFollowing || reading->faders() != m_sound.faders()
                                : reading.error().message != m_outage;
    m_isFollowing = reading.has_value();
    m_outage = reading ? Text() : reading.error().message;
    if (reading)
        m_sound = *reading;
    if (isNews)
        m_changed();
    for (const auto& ready : std::exchange(m_awakeners, {}))
        ready();
}

/// One reading at a time, so that a flood of changes leaves no backlog.
void MixerLink::catchUp()
{
    if (m_isBehind && m_isFollowing && m_waiters.empty())
        send(&Desk::read, nullptr);
}

void MixerLink::restBeforeRetry()
{
    m_rest = m_clock.after(m_nextRest, [this] {
        if (!m_waiters.empty())
            return;
        m_isWatched ? send(&Desk::read, nullptr) : close();
    });
    m_nextRest = std::min(2 * m_nextRest, longestMixerRest);
}

void MixerLink::linger()
{
    const auto closeIfIdle = [this] { m_waiters.empty() ? close() : linger(); };
    m_lingering = m_isWatched ? Timer() : m_clock.after(mixerLingersFor, closeIfIdle);
}

void MixerLink::close()
{
    m_thread.reset();
    m_isFollowing = false;
    m_outage = {};
    m_nextRest = firstMixerRest;
    m_rest.cancel();
    m_lingering.cancel();
}

} // namespace qd
