#pragma once

#include "host/catalogue/Catalogue.h"
#include "host/plugins/auth/Sessions.h"
#include "host/plugins/capabilities/HostApi.h"
#include "host/plugins/capabilities/LogIntake.h"
#include "host/plugins/capabilities/RemoteActions.h"
#include "host/plugins/diagnostics/Inspector.h"

namespace qd {

/// One plugin socket, from the upgrade on: the handshake, then each message to its handler.
/// It deletes itself when the socket is gone.
class PluginConnection : public QObject {
    Q_OBJECT

public:
    struct Services {
        Sessions& sessions;
        Catalogue& catalogue;
        Inspector& inspector;
        Clock& clock;
    };

    PluginConnection(QWebSocket* socket, Session session, const Services& services, QObject* parent);

    const QString& sessionId() const { return m_session.id; }
    bool isWelcomed() const { return m_isWelcomed; }
    /// Closes the socket from our side, leaving the session as it is.
    void dismiss(protocol::CloseCode code);
    /// For when the host stops. Without it, older SDKs offer the next host their dead token for ever.
    void sayGoodbye();

signals:
    /// This socket now speaks for the session, and any other must go.
    void takingOver();

private:
    using Envelope = protocol::Envelope;

    void onMessage(const Result<Envelope>& message);
    void onHello(const Result<Envelope>& message);
    void onDeclare(const Envelope& message);
    void onPause(const Envelope& message);
    void onClosed();
    void closeWithError(std::string_view errorCode, const QString& reason, protocol::CloseCode closeCode);

    void rejectDeclaration(const QString& reason);
    void describe();
    void onDescribed(const Result<QList<ActionSpec>>& actions);

    Services m_services;
    Session m_session;
    protocol::Channel m_channel;
    protocol::Invocations m_invocations;
    HostApi m_hostApi;
    LogIntake m_logs;
    std::shared_ptr<RemoteActions> m_provider;

    Timer m_helloDeadline;
    bool m_isWelcomed = false;
    std::optional<Session::State> m_stateAfterClose = Session::State::Dropped;
    bool m_isDescribing = false;
    bool m_mustDescribeAgain = false;
};

} // namespace qd
