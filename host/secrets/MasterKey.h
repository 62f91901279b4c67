#pragma once

#include "host/secrets/Keychain.h"
#include "host/storage/Database.h"

namespace qd {

/// The key that all secrets are encrypted under. Nothing is asked of the keychain until it is first needed.
///
/// The database records where the key is. So a keychain that is locked, or away, is never taken for an empty
/// one, and no new key replaces one that secrets still depend on.
class MasterKey {
public:
    enum class Home { None, Keychain, File };
    static constexpr Duration patience = 60s;

    MasterKey(DesktopSession& desktop, Database& database, QString filePath, Clock& clock);

    Result<> load();
    Home home() const;

    /// Makes one if there is none. Its record is on disk before `done` runs.
    void obtain(Callback<QByteArray> done);
    /// Once no secret depends on it, so that a lost key can be replaced. Returns what records that.
    Statement abandon();

private:
    void fetch();
    void create();
    void record(const QString& location, const Result<QByteArray>& key);
    void conclude(const Result<QByteArray>& key);
    void answerWaiting(const Result<QByteArray>& key);

    Keychain m_keychain;
    Database& m_database;
    QString m_filePath;
    Clock& m_clock;
    QString m_location; ///< Blank, "file", or the name of its entry in the keychain.
    QByteArray m_key;
    bool m_isBusy = false;
    std::vector<Callback<QByteArray>> m_waiting;
    Timer m_deadline;
};

} // namespace qd
