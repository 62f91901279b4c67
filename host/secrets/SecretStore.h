#pragma once

#include "host/secrets/MasterKey.h"
#include "host/secrets/SecretSlot.h"

namespace qd {

/// Secret arguments, encrypted and kept outside the deck. Through a const store one learns only which are
/// set.
class SecretStore : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype maxLength = 16'384;

    SecretStore(DesktopSession& desktop, Database& database, const QString& keyFilePath, Clock& clock);

    Result<> load();

    MasterKey::Home keyHome() const { return m_key.home(); }
    bool isSet(const QString& slotId) const { return m_secrets.contains(slotId); }
    bool hasAnyOf(const Owner& owner) const;
    bool hasAnyFor(const Owner& owner, const DoAction& call) const;
    QList<SecretSlot> filledSlots() const;
    /// Those that connections have a use for, filled or not.
    QList<SecretSlot> expectedSlots() const;
    /// Replaces those that this provider expected before.
    void expect(const QString& providerId, QList<SecretSlot> wanted);

    // Each `done` follows the sync to disk.
    void set(const SecretSlot& slot, const QString& secret, Callback<> done);
    void forget(const QString& slotId, Callback<> done);

    bool isSettingAnyOf(const Owner& owner) const;
    /// `action` runs once, when the next `set` has ended in any way.
    void afterNextSet(std::function<void()> action);

    // Both wait for a `set` of that slot that is under way, so that what was just replaced is never sent.
    void reveal(const QString& slotId, Callback<QString> done);
    /// Empty if it is not.
    void revealIfSet(const QString& slotId, Callback<QString> done);

signals:
    void changed();
    /// It has been set, replaced or forgotten.
    void slotChanged(const QString& slotId);

private:
    struct Stored {
        SecretSlot slot;
        QByteArray sealed;
    };

    bool isSetting(const QString& slotId) const;

    Database& m_database;
    MasterKey m_key;
    std::map<QString, Stored> m_secrets;
    std::map<QString, QList<SecretSlot>> m_expected;
    QList<SecretSlot> m_beingSet;
    std::vector<std::function<void()>> m_afterNextSet;
};

} // namespace qd
