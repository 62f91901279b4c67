#pragma once

#include "host/base/NextTurn.h"
#include "host/base/Notice.h"
#include "host/devices/Devices.h"
#include "host/devices/browser/Addresses.h"
#include "host/http/FrontDoor.h"

namespace qd {

/// What lets one phone or tablet pair.
struct Invitation {
    /// The code is in the fragment, which no browser sends or logs.
    QString urlAt(const OwnAddress& place) const
    {
        return QString("https://%1:%2/#%3").arg(place.address).arg(port).arg(code);
    }

    QString code;
    QDateTime expiresAt;
    QList<OwnAddress> addresses;
    quint16 port = 0;
    QString fingerprint;
};

/// Who comes in from the network. The devices' port is open only while an invitation stands, or a paired
/// device is let in.
class Admission : public QObject {
    Q_OBJECT

public:
    static constexpr Duration invitationLifetime = 5min;

    Admission(FrontDoor& door, Devices& devices, Database& database, QString certificatePath, Clock& clock);

    /// `isForced` keeps the port open for this run.
    Result<> start(bool isForced);
    bool isOpen() const { return m_door.ports().devicePort != 0; }
    bool letsPairedIn() const { return m_letsPairedIn || m_isForced; }
    void letPairedIn(bool isLetIn, const Callback<>& done);
    /// For quitting: no device comes back to take hold of a key.
    void shutForGood();
    /// Empty until the port has first been open.
    QString fingerprint() const;

    /// It takes the place of any earlier one.
    void invite(const Callback<Invitation>& done);
    /// Unless another has taken its place.
    void withdraw(const QString& code);
    /// Uses the invitation up, and lets paired devices in. `done` gets the new device's token, or none if the
    /// caller is `knownId` already.
    void redeem(const QString& code, const QString& name, const QString& knownId,
                const Callback<QByteArray>& done);

signals:
    void changed();
    /// With the device that has taken it, or with none.
    void invitationEnded(const QString& code, const QString& deviceId);
    void closed();
    void notice(const qd::Notice& notice);

private:
    bool isWanted() const;
    void open(const Callback<>& done);
    void reconcile();

    FrontDoor& m_door;
    Devices& m_devices;
    Database& m_database;
    QString m_certificatePath;
    Clock& m_clock;
    std::optional<QSslConfiguration> m_tls;
    bool m_isForced = false;
    bool m_letsPairedIn = false;
    bool m_isShut = false;
    int m_pairingsUnderWay = 0;
    QString m_code;
    Timer m_expiry;
    QDateTime m_expiresAt; ///< Timers stand still while the computer sleeps.
    NextTurn m_reconciler{[this] { reconcile(); }};
    Background m_thread{"certificate"};
};

} // namespace qd
