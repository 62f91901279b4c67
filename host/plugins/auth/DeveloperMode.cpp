#include "host/plugins/auth/DeveloperMode.h"

#include "host/storage/Settings.h"

namespace qd {
namespace {

constexpr const char* settingName = "developer_mode";

} // namespace

Result<> DeveloperMode::load()
{
    return readSetting(m_database, settingName).map([&](const QVariant& saved) { m_isOn = saved.toBool(); });
}

void DeveloperMode::set(bool isOn, Callback<> done)
{
    m_isWantedOn = isOn;
    if (!isOn) {
        m_database.commitOrOwe({saveSetting(settingName, false)}, std::move(done));
        m_isOn = false;
        emit changed(false);
        return;
    }
    m_database.commit(
        {saveSetting(settingName, true)}, [this, done = std::move(done)](const Result<>& saved) {
            m_isOn = m_isWantedOn && (m_isOn || saved);
            emit changed(m_isOn); // Also after a failure, so that the window's switch goes back.
            done(saved);
        });
}

} // namespace qd
