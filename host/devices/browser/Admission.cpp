#include "host/devices/browser/Admission.h"

#include "host/base/Crypto.h"
#include "host/devices/browser/Certificate.h"
#include "host/storage/Settings.h"

namespace qd {
namespace {

const QString admissionSetting = "letsDevicesIn";

} // namespace

Admission::Admission(FrontDoor& door, Devices& devices, Database& database, QString certificatePath,
                     Clock& clock)
    : m_door(door)
    , m_devices(devices)
    , m_database(database)
    , m_certificatePath(std::move(certificatePath))
    , m_clock(clock)
{
    connect(&devices, &Devices::revoked, this, [this] { m_reconciler.request(); });
}

Result<> Admission::start(bool isForced)
{
    m_isForced = isForced;
    return readSetting(m_database, admissionSetting).map([this](const QVariant& value) {
        m_letsPairedIn = value.toBool();
        // Whoever asks for it at the start expects it as soon as the other ports.
        if (const auto tls =
                m_isForced ? obtainCertificate(m_certificatePath, m_clock.wallTime()) : fail(Error()))
            m_tls = *tls;
        reconcile();
    });
}

void Admission::letPairedIn(bool isLetIn, const Callback<>& done)
{
    m_letsPairedIn = isLetIn;
    if (!isLetIn) {
        m_isForced = false;
        withdraw(m_code);
    }
    reconcile();
    m_database.commitOrOwe({saveSetting(admissionSetting, int{isLetIn})}, done);
}

void Admission::shutForGood()
{
    m_isShut = true;
    reconcile();
}

QString Admission::fingerprint() const
{
    return m_tls ? fingerprintOf(*m_tls) : QString();
}

bool Admission::isWanted() const
{
    const bool hasPaired = std::ranges::any_of(m_devices.list(), &QString::isEmpty, &Device::pluginId);
    return !m_isShut &&
           (m_isForced || !m_code.isEmpty() || m_pairingsUnderWay > 0 || (m_letsPairedIn && hasPaired));
}

void Admission::reconcile()
{
    if (isWanted()) {
        open([this](const Result<>& opened) {
            if (!opened) {
                emit notice({Notice::Level::Error,
                             Text::tr("Devices cannot connect. %1").arg(opened.error().message), "devices"});
            }
        });
    } else if (isOpen()) {
        m_door.closeDevicePort();
        emit closed();
    }
    emit changed();
}

void Admission::open(const Callback<>& done)
{
    if (m_tls)
        return done(isOpen() ? Result<>() : m_door.openDevicePort(*m_tls));
    const auto obtain = [path = m_certificatePath, now = m_clock.wallTime()] {
        return obtainCertificate(path, now);
    };
    m_thread.run<QSslConfiguration>(obtain, [this, done](const Result<QSslConfiguration>& tls) {
        if (!tls)
            return done(fail(tls.error()));
        m_tls = *tls;
        isWanted() ? open(done) : done({});
        emit changed();
    });
}

void Admission::invite(const Callback<Invitation>& done)
{
    ++m_pairingsUnderWay;
    open([this, done](const Result<>& opened) {
        --m_pairingsUnderWay;
        if (!opened)
            return done(fail(opened.error()));
        constexpr qsizetype hexDigitsOf128Bits = 32;
        withdraw(m_code);
        m_code = QString::fromLatin1(toBase64Url(QByteArray::fromHex(newSecret().first(hexDigitsOf128Bits))));
        m_expiresAt = m_clock.wallTime().addMSecs(invitationLifetime.count());
        m_expiry = m_clock.after(invitationLifetime, [this] { withdraw(m_code); });
        emit changed();
        done(Invitation{m_code, m_expiresAt, ownAddresses(), m_door.ports().devicePort, fingerprint()});
    });
}

void Admission::withdraw(const QString& code)
{
    if (code.isEmpty() || code != m_code)
        return;
    m_expiry.cancel();
    emit invitationEnded(std::exchange(m_code, {}), {});
    m_reconciler.request();
}

void Admission::redeem(const QString& code, const QString& name, const QString& knownId,
                       const Callback<QByteArray>& done)
{
    if (m_code.isEmpty() || m_clock.wallTime() >= m_expiresAt ||
        !equalInConstantTime(code.toUtf8(), m_code.toUtf8())) {
        return done(fail(Fault::Refused,
                         Text::tr("This code has been used or has expired. Choose Pair a device again.")));
    }
    m_code.clear();
    m_expiry.cancel();
    m_letsPairedIn = true;
    m_database.commit({saveSetting(admissionSetting, 1)});
    m_reconciler.request();
    if (!knownId.isEmpty()) {
        emit invitationEnded(code, knownId);
        return done(QByteArray());
    }
    ++m_pairingsUnderWay;
    const QByteArray token = newSecret();
    m_devices.add(
        {newUuid(m_clock.wallTime()), name}, token, [this, code, token, done](const Result<Device>& device) {
            --m_pairingsUnderWay;
            m_reconciler.request();
            emit invitationEnded(code, device ? device->id : QString());
            emit notice(device ? Notice{Notice::Level::Information,
                                        Text::tr("The device %1 is paired, and can press your keys.")
                                            .arg(inQuotes(device->name))}
                               : Notice{Notice::Level::Error, device.error().message});
            done(device.map([&](const Device&) { return token; }));
        });
}

} // namespace qd
