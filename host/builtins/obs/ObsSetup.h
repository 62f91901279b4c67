#pragma once

#include "host/builtins/obs/ObsAddress.h"
#include "host/secrets/SecretStore.h"

namespace qd {

/// What the user has told the deck of OBS: its address, and the password that goes to that address alone.
class ObsSetup {
public:
    /// `changed` runs when an address has been loaded, saved or forgotten.
    ObsSetup(Database& database, SecretStore& secrets, std::function<void()> changed);

    static SecretSlot passwordSlotOf(const ObsAddress& address);

    Result<> load();

    /// Nothing until OBS is set up.
    const std::optional<ObsAddress>& address() const { return m_address; }

    /// An empty password leaves the one that this address has.
    void save(const ObsAddress& address, const QString& password, const Callback<>& done);
    /// The address and every password.
    void forget(const Callback<>& done);

    /// Gives an empty one if none is set.
    void revealPassword(const Callback<QString>& done) const;

private:
    void adopt(const std::optional<ObsAddress>& address);

    Database& m_database;
    SecretStore& m_secrets;
    std::function<void()> m_changed;
    std::optional<ObsAddress> m_address;
};

} // namespace qd
