#pragma once

#include "ui/devices/DeviceRequest.h"
#include "ui/workspace/Workspace.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace qd {

class PairingDialog;
class Table;

/// Where a person pairs, names and revokes phones and tablets, and sees plugins' devices.
class DevicesPage : public QWidget {
    Q_OBJECT

public:
    explicit DevicesPage(Workspace& workspace);

    void showOverview(const DeviceOverview& overview);
    void showInvitation(const Result<Invitation>& invitation);
    void showInvitationEnded(const QString& code, const QString& deviceId);

signals:
    void asked(const qd::DeviceRequest& request);
    void invitationWanted();

private:
    QWidget* buildSelected();
    void pair();
    void withdraw(const QString& code);
    void showDevices();
    void showSelected();

    Workspace& m_workspace;
    DeviceOverview m_overview;
    Table* m_devices;
    QLineEdit* m_name;
    QComboBox* m_profile;
    QPushButton* m_revoke;
    QWidget* m_selected;
    QCheckBox* m_letsIn;
    QCheckBox* m_whileLocked;
    QLabel* m_network;
    QPointer<PairingDialog> m_dialog;
    QString m_namedId;   ///< The device that `m_name` is of.
    QString m_awaitedId; ///< Just paired, and to be selected once it is listed.
};

} // namespace qd
