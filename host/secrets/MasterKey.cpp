#include "host/secrets/MasterKey.h"

#include "host/base/Crypto.h"
#include "host/storage/DataFolder.h"
#include "host/storage/Settings.h"

namespace qd {
namespace {

const QString locationSetting = "masterKeyLocation";
const QString inFile = "file";

Text startAfresh()
{
    return Text::tr(
        "If the key is lost for good, forget every secret under Setup > Secrets and enter them again.");
}

} // namespace

MasterKey::MasterKey(DesktopSession& desktop, Database& database, QString filePath, Clock& clock)
    : m_keychain(desktop)
    , m_database(database)
    , m_filePath(std::move(filePath))
    , m_clock(clock)
{
}

Result<> MasterKey::load()
{
    return readSetting(m_database, locationSetting).map([this](const QVariant& location) {
        m_location = location.toString();
    });
}

MasterKey::Home MasterKey::home() const
{
    return m_location.isEmpty() ? Home::None : m_location == inFile ? Home::File : Home::Keychain;
}

void MasterKey::obtain(Callback<QByteArray> done)
{
    if (!m_key.isEmpty())
        return done(m_key);
    m_waiting.push_back(std::move(done));
    if (!m_deadline.isPending()) {
        m_deadline = m_clock.after(patience, [this] {
            answerWaiting(fail(Fault::Unavailable,
                               Text::tr("The keychain has not answered. Unlock it, and try again.")));
        });
    }
    if (std::exchange(m_isBusy, true))
        return;
    if (home() == Home::None)
        return create();
    fetch();
}

void MasterKey::fetch()
{
    if (home() == Home::File) {
        QFile file(m_filePath);
        if (file.open(QIODevice::ReadOnly))
            return conclude(file.readAll().trimmed());
        return conclude(
            fail(Fault::Unavailable,
                 Text::tr("Cannot read %1, the key to your secrets. %2").arg(m_filePath, startAfresh())));
    }
    m_keychain.read(m_location, [this](const Result<QByteArray>& key) {
        conclude(key.map_error([](const Error& cause) {
            return Error{Fault::Unavailable,
                         Text::tr("The keychain did not give the key to your secrets (%1). Unlock it and "
                                  "try again, or restart Quarterdeck. %2")
                             .arg(cause.message, startAfresh())};
        }));
    });
}

void MasterKey::create()
{
    m_keychain.exists([this](const Result<bool>& exists) {
        if (!exists)
            return conclude(fail(exists.error()));
        const QByteArray key = newSecret();
        if (!*exists)
            return record(inFile, writePrivateFile(m_filePath, key).map([&] { return key; }));
        const QString name = "master-key-" + newUuid(m_clock.wallTime());
        m_keychain.write(name, key, [this, name](const Result<QByteArray>& written) {
            record(name, written.map_error([](const Error& cause) {
                return Error{Fault::Unavailable,
                             Text::tr("The keychain did not take the key to your secrets (%1). Unlock it, "
                                      "and try again.")
                                 .arg(cause.message)};
            }));
        });
    });
}

void MasterKey::record(const QString& location, const Result<QByteArray>& key)
{
    if (!key)
        return conclude(key);
    m_database.commit({saveSetting(locationSetting, location)}, [this, location, key](const Result<>& saved) {
        if (saved)
            m_location = location;
        conclude(saved ? key : fail(saved.error()));
    });
}

void MasterKey::conclude(const Result<QByteArray>& key)
{
    m_isBusy = false;
    // A read that was under way when its key was abandoned must not bring that key back into use.
    if (key && home() == Home::None) {
        return answerWaiting(
            fail(Fault::Conflict, Text::tr("The secrets were forgotten meanwhile. Try again.")));
    }
    m_key = key.value_or(QByteArray());
    answerWaiting(key);
}

void MasterKey::answerWaiting(const Result<QByteArray>& key)
{
    m_deadline.cancel();
    for (const Callback<QByteArray>& done : std::exchange(m_waiting, {}))
        done(key);
}

Statement MasterKey::abandon()
{
    m_location.clear();
    m_key.clear();
    return {"DELETE FROM settings WHERE name = ?", {locationSetting}};
}

} // namespace qd
