#include "host/builtins/obs/ObsConnection.h"

namespace qd {

ObsConnection::ObsConnection(Database& database, SecretStore& secrets, Clock& clock)
    : m_clock(clock)
    , m_setup(database, secrets, [this] { startOver(); })
    , m_link(clock,
             {.needsPassword = [this](const Callback<QString>& give) { m_setup.revealPassword(give); },
              .identified = [this] { begin(); },
              .event = [this](const QString& type, const Field& data) { m_mirror.takeEvent(type, data); },
              .lost = [this](const ObsTrouble& trouble) { noteLoss(trouble); }})
    , m_mirror(m_link, clock,
               {.changed = [this](const ObsState* earlier) { noteState(earlier); },
                .surveyed = [this] { emit surveyed(); },
                .renamed = [this](const ObsRenaming& renaming) { emit renamed(renaming); }})
{
    connect(&secrets, &SecretStore::changed, this, &ObsConnection::noteSecrets);
}

Text ObsConnection::problem() const
{
    if (!m_setup.address())
        return Text::tr("OBS is not set up. Do that in Quarterdeck under Setup > Connections.");
    return m_trouble ? m_trouble->cause : Text();
}

void ObsConnection::want(const void* who, bool isWanted)
{
    if (!isWanted) {
        m_wanting.remove(who);
        return;
    }
    m_wanting.insert(who);
    if (!m_trouble)
        attempt();
}

void ObsConnection::awaken(const std::function<void()>& ready)
{
    m_trouble ? ready() : reach([ready](const Result<>&) { ready(); });
}

void ObsConnection::reach(const Callback<>& done)
{
    if (state())
        return done({});
    const bool wasJustRefused = m_trouble && m_trouble->kind == ObsTrouble::Kind::Password &&
                                m_clock.now() < m_troubleTime + leastRestAfterWrongPassword;
    if (!m_setup.address() || wasJustRefused)
        return done(fail(Fault::Unavailable, problem()));
    m_waiting.push_back(done);
    attempt();
}

void ObsConnection::ask(const ObsRequest& request, const Callback<ObsAnswer>& done)
{
    const Error busy{Fault::Unavailable,
                     Text::tr("OBS is loading its scenes or closing. Try again in a moment.")};
    if (m_mirror.isChangingCollection())
        return done(fail(busy));
    m_link.ask({request}, [done, busy](const Result<ObsLink::Answers>& answers) {
        if (!answers)
            return done(fail(answers.error()));
        answers->front().code == ObsAnswer::NotReady ? done(fail(busy)) : done(answers->front());
    });
}

void ObsConnection::attempt()
{
    const std::optional<ObsAddress>& address = m_setup.address();
    if (!address || m_link.isOpen())
        return;
    m_rest.cancel();
    m_link.open(*address);
}

void ObsConnection::begin()
{
    if (!m_link.isOnThisComputer())
        m_link.watchPulse();
    m_mirror.survey();
}

void ObsConnection::noteState(const ObsState* earlier)
{
    m_trouble.reset();
    m_nextRest = firstRest;
    emit stateChanged(earlier);
    if (earlier)
        return;
    emit statusChanged(status());
    answerWaiting({});
}

void ObsConnection::noteLoss(const ObsTrouble& trouble)
{
    const bool wasConnected = state() != nullptr;
    const bool isNews = problem() != trouble.cause;
    m_mirror.clear();
    m_trouble = trouble;
    m_troubleTime = m_clock.now();
    if (trouble.kind != ObsTrouble::Kind::Dismissal) {
        const std::array rests{m_nextRest, restAfterWrongPassword, restAfterKeychain};
        m_rest = m_clock.after(rests.at(static_cast<std::size_t>(trouble.kind)), [this] { endRest(); });
        m_nextRest = std::min(2 * m_nextRest, longestRest);
    }
    if (isNews)
        emit statusChanged(status());
    if (wasConnected)
        emit closed(trouble.cause);
    answerWaiting(fail(Fault::Unavailable, trouble.cause));
}

void ObsConnection::endRest()
{
    m_wanting.isEmpty() ? startOver() : attempt();
}

void ObsConnection::startOver()
{
    const Text why = m_setup.address() ? Text::tr("The connection to OBS was set up anew.") : problem();
    const bool wasConnected = state() != nullptr;
    m_mirror.clear();
    m_trouble.reset();
    m_rest.cancel();
    m_nextRest = firstRest;
    m_link.close(why);
    emit statusChanged(status());
    if (wasConnected)
        emit closed(why);
    if (!m_setup.address()) {
        answerWaiting(fail(Fault::Unavailable, why));
    } else if (!m_wanting.isEmpty() || !m_waiting.empty()) {
        attempt();
    }
}

/// The password may be among those that have changed.
void ObsConnection::noteSecrets()
{
    const ObsTrouble::Kind kind = m_trouble ? m_trouble->kind : ObsTrouble::Kind::Outage;
    if (kind == ObsTrouble::Kind::Password || kind == ObsTrouble::Kind::Keychain)
        startOver();
}

void ObsConnection::answerWaiting(const Result<>& outcome)
{
    for (const Callback<>& done : std::exchange(m_waiting, {}))
        done(outcome);
}

} // namespace qd
