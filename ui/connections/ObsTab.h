#pragma once

#include "host/builtins/obs/ObsConnection.h"
#include "ui/workspace/Workspace.h"

#include <QLineEdit>

namespace qd {

/// Takes OBS's address and password, and shows how the connection stands.
class ObsTab : public QWidget {
    Q_OBJECT

public:
    explicit ObsTab(Workspace& workspace);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    QLayout* buildFields();
    void want(bool isWanted);
    Result<ObsAddress> typedAddress() const;
    void save();
    void forget();
    void takeStatus(const ObsStatus& status);
    void updateControls();

    Workspace& m_workspace;
    ObsStatus m_status;
    QLineEdit* m_host;
    QLineEdit* m_port;
    QLineEdit* m_password;
    QPushButton* m_connect;
    QPushButton* m_forget;
    Banner* m_banner;
};

} // namespace qd
