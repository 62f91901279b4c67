#pragma once

#include "host/devices/browser/Admission.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace qd {

class Banner;

/// Shows an invitation as a QR code, and says what to expect on the phone.
class PairingDialog : public QDialog {
    Q_OBJECT

public:
    explicit PairingDialog(QWidget& owner);

    const QString& code() const { return m_invitation.code; }
    void showInvitation(const Result<Invitation>& invitation);
    void showExpiry();

signals:
    void invitationWanted();

private:
    void showAddress();
    void showProblem(const QString& problem);

    Invitation m_invitation;
    QLabel* m_picture;
    QComboBox* m_addresses;
    QLineEdit* m_link;
    QLabel* m_fingerprint;
    Banner* m_state;
};

/// In two lines.
QString wrappedFingerprint(const QString& fingerprint);

} // namespace qd
