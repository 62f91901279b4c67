#pragma once

#include "host/plugins/auth/Sessions.h"

#include <QWidget>

class QPushButton;

namespace qd {

class Table;

/// Live sessions, and what each one negotiated.
class SessionsTab : public QWidget {
    Q_OBJECT

public:
    SessionsTab();

    void showSessions(const QList<Session>& sessions);

signals:
    void endRequested(const QString& pluginId);

private:
    void showSelected();

    QList<Session> m_sessions;
    Table* m_table;
    Table* m_capabilities;
    QPushButton* m_end;
};

} // namespace qd
