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
    m_database.commit({saveSetting(settingName, isOn)}, std::move(done));
    if (std::exchange(m_isOn, isOn) != isOn)
        emit changed(isOn);
}

} // namespace qd
