#pragma once

#include "host/builtins/core/linux/X11Keyboard.h"

namespace qd {

/// Types through the RemoteDesktop portal, which is Wayland's way. The desktop asks the user first, and where
/// it can, remembers the answer by a token that we keep.
class PortalKeyboard final : public QObject, public Keyboard {
public:
    PortalKeyboard(DesktopSession& desktop, Database& database, Clock& clock);

    Text obstacle() const override { return {}; }
    void prepare(const QList<Stroke>& strokes, Callback<> done) override;
    void send(const QList<Stroke>& strokes, Purpose purpose, Callback<Progress> done) override;

private:
    using Results = std::function<void(const QVariantMap& results)>;

    void awaitSession(Callback<> done);
    void createSession();
    void startSession();
    void request(const QString& method, QVariantList arguments, QVariantMap options, Results succeeded);
    void conclude(const Result<>& outcome);
    void closeSession();
    void notify(const QList<std::pair<xkb_keysym_t, bool>>& events, const Callback<>& done);

    Bus& m_bus;
    Database& m_database;
    Clock& m_clock;
    X11Keyboard m_xwayland; ///< It mirrors the compositor's layout, which Wayland does not tell us.
    QString m_restoreToken;
    QString m_sessionPath;
    enum class Stage { Closed, Opening, Open } m_stage = Stage::Closed;
    std::unique_ptr<BusSignal> m_response;
    std::unique_ptr<BusSignal> m_closed;
    Callback<> m_waiting;
    Timer m_timer;
    Timer m_giveUp;
};

} // namespace qd
