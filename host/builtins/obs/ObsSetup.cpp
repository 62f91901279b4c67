#include "host/builtins/obs/ObsSetup.h"

#include "host/storage/Settings.h"

namespace qd {
namespace {

constexpr const char* obsAddressSetting = "obs_address";

} // namespace

ObsSetup::ObsSetup(Database& database, SecretStore& secrets, std::function<void()> changed)
    : m_database(database)
    , m_secrets(secrets)
    , m_changed(std::move(changed))
{
}

SecretSlot ObsSetup::passwordSlotOf(const ObsAddress& address)
{
    return SecretSlot::ofConnection("obs", "OBS", address.toString(), "password");
}

Result<> ObsSetup::load()
{
    return readSetting(m_database, obsAddressSetting).map([this](const QVariant& stored) {
        if (const Result<ObsAddress> address = ObsAddress::parse(stored.toString()))
            adopt(*address);
    });
}

void ObsSetup::save(const ObsAddress& address, const QString& password, const Callback<>& done)
{
    const auto saveAddress = [this, address, done](const Result<>& passwordSaved) {
        if (!passwordSaved)
            return done(passwordSaved);
        m_database.commit({saveSetting(obsAddressSetting, address.toString())},
                          [this, address, done](const Result<>& saved) {
                              if (saved)
                                  adopt(address);
                              done(saved);
                          });
    };
    password.isEmpty() ? saveAddress({}) : m_secrets.set(passwordSlotOf(address), password, saveAddress);
}

void ObsSetup::forget(const Callback<>& done)
{
    adopt(std::nullopt);
    // What the disk refuses of these stays owed, and the last commit reports it.
    for (const SecretSlot& slot : m_secrets.filledSlots()) {
        if (slot.owner.is(passwordSlotOf({}).owner))
            m_secrets.forget(slot.id, [](const Result<>&) {});
    }
    m_database.commitOrOwe({saveSetting(obsAddressSetting, "")}, [this, done](const Result<>& saved) {
        if (m_address) // A `save` was on its way to disk ahead of this.
            adopt(std::nullopt);
        done(saved);
    });
}

void ObsSetup::revealPassword(const Callback<QString>& done) const
{
    m_secrets.revealIfSet(m_address ? passwordSlotOf(*m_address).id : QString(), done);
}

void ObsSetup::adopt(const std::optional<ObsAddress>& address)
{
    m_address = address;
    m_changed();
    m_secrets.expect("obs", address ? QList{passwordSlotOf(*address)} : QList<SecretSlot>());
}

} // namespace qd
