#pragma once

#include "host/desktop/DesktopSession.h"

namespace qd {

/// The system's keychain, through QtKeychain. A call can take as long as a person takes to unlock it.
class Keychain : public QObject {
public:
    explicit Keychain(DesktopSession& desktop) : m_desktop(desktop) {}

    /// Whether there is a service at all. QtKeychain's errors do not tell a missing one from a locked one.
    void exists(Callback<bool> done);
    /// Fails alike for an entry that is gone and for one that is locked away.
    void read(const QString& name, Callback<QByteArray> done);
    void write(const QString& name, const QByteArray& secret, Callback<QByteArray> done);

private:
    void startJob(const QString& name, std::optional<QByteArray> toWrite, Callback<QByteArray> done);

    DesktopSession& m_desktop;
};

/// Carries one job's outcome from the main thread, safely even if the keychain has been destroyed meanwhile.
class KeychainOutcome : public QObject {
    Q_OBJECT

signals:
    void known(const qd::Result<QByteArray>& secret);
};

} // namespace qd
