#include "host/devices/LockWatch.h"

#include "host/storage/Settings.h"

namespace qd {
namespace {

const QString pressesSetting = "devicesPressWhileLocked";

} // namespace

LockWatch::LockWatch(DesktopSession& desktop, Database& database, const Clock& clock)
    : m_lock(makeScreenLock(desktop))
    , m_database(database)
    , m_clock(clock)
{
}

Result<> LockWatch::load()
{
    return readSetting(m_database, pressesSetting).map([this](const QVariant& value) {
        m_allowsPresses = value.toBool();
    });
}

void LockWatch::allowPressesWhileLocked(bool isAllowed, const Callback<>& done)
{
    m_allowsPresses = isAllowed;
    emit changed();
    m_database.commitOrOwe({saveSetting(pressesSetting, int{isAllowed})}, done);
}

void LockWatch::whenKnown(std::function<void()> action)
{
    if (m_waiting.empty() && (m_allowsPresses || m_clock.now() < m_knownUntil))
        return action();
    m_waiting.push_back(std::move(action));
    ask();
}

void LockWatch::keepCurrent()
{
    if (!m_allowsPresses && m_clock.now() - m_askedAt >= answerLifetime / 2)
        ask();
}

void LockWatch::ask()
{
    if (std::exchange(m_isAsking, true))
        return;
    m_askedAt = m_clock.now();
    m_lock->check([this](bool isLocked) {
        m_isAsking = false;
        m_knownUntil = m_askedAt + answerLifetime;
        if (std::exchange(m_isLocked, isLocked) != isLocked)
            emit changed();
        for (const auto& action : std::exchange(m_waiting, {}))
            action();
    });
}

} // namespace qd
