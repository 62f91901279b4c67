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

    /// `action` runs once no `set` is under way.
    void afterSets(std::function<void()> action);
    void reveal(const QString& slotId, Callback<QString> done);

signals:
    void changed();
    /// It has been set, replaced or forgotten.
    void slotChanged(const QString& slotId);

private:
    struct Stored {
        SecretSlot slot;
        QByteArray sealed;
    };

    Database& m_database;
    MasterKey m_key;
    std::map<QString, Stored> m_secrets;
    std::map<QString, QList<SecretSlot>> m_expected;
    int m_unfinishedSets = 0;
};

} // namespace qd
