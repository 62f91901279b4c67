#pragma once

#include "host/base/Clock.h"
#include "host/base/Field.h"
#include "host/builtins/obs/ObsAddress.h"

#include <QObject>

class QWebSocket;

namespace qd {

/// Why there is no connection to OBS.
struct ObsTrouble {
    enum class Kind {
        Outage,
        Password,  ///< It is missing or wrong.
        Keychain,  ///< It could not be read.
        Dismissal, ///< Someone at OBS ended the session. The protocol forbids coming back unasked.
    };

    Kind kind = Kind::Outage;
    Text cause;
};

struct ObsRequest {
    QString type;
    Json data = Json::object();
};

struct ObsAnswer {
    enum Code {
        Success = 100,
        NotReady = 207,
        OutputRunning = 500,
        OutputNotRunning = 501,
        StudioModeNotActive = 506,
        InvalidResourceState = 604,
    };

    int code = Success;
    QString comment;
    Field data;
};

/// One connection at a time to obs-websocket 5: the handshake, requests with a time limit, and events.
///
/// Each `Field` that it hands out lasts for that call, and a mismatch in reading one ends the connection.
class ObsLink {
public:
    /// For the handshake, and for each answer. Windows takes two seconds to refuse each of a name's
    /// addresses.
    static constexpr Duration patience = 8s;
    static constexpr Duration pulsePeriod = 15s;
    static constexpr qint64 maxMessageBytes = 16 * 1024 * 1024;

    using Answers = std::vector<ObsAnswer>;

    struct Listener {
        /// Called only if OBS demands a password. It must answer in bounded time; with an empty one for none.
        std::function<void(const Callback<QString>&)> needsPassword;
        std::function<void()> identified;
        std::function<void(const QString& type, const Field& data)> event;
        std::function<void(const ObsTrouble&)> lost;
    };

    ObsLink(Clock& clock, Listener listener);
    ~ObsLink();
    Q_DISABLE_COPY_MOVE(ObsLink)

    /// Also while it is still opening.
    bool isOpen() const { return m_socket != nullptr; }
    /// The listener hears of it on a later turn.
    void open(const ObsAddress& address);
    /// Fails the requests that wait. The listener hears nothing.
    void close(const Text& why);
    /// Ends it as a failure would.
    void lose(const ObsTrouble& trouble);

    bool isOnThisComputer() const;
    /// Asks something now and then, since a network that dies says nothing.
    void watchPulse();

    /// Only once identified. OBS does them in order, and `done` gets an answer for each.
    void ask(const QList<ObsRequest>& requests, Callback<Answers> done);

private:
    struct Pending {
        qsizetype count = 0;
        Callback<Answers> done;
        Timer limit;
    };

    void receive(const Field& message);
    void greet(const Field& hello);
    void identify(const Json& authentication);
    void takeAnswers(const Field& response);
    void send(int op, const Json& data);
    void dropSocket();
    Timer limitSilence();
    ObsTrouble whyClosed() const;
    ObsTrouble strangeMessage(const Error& mismatch) const;

    enum class Stage { Connecting, Upgraded, Greeted, Identified };

    Clock& m_clock;
    Listener m_listener;
    QObject m_owner;
    QWebSocket* m_socket = nullptr;
    QString m_place;
    Stage m_stage = Stage::Connecting;
    Timer m_handshakeLimit;
    Timer m_pulse;
    std::map<QString, Pending> m_pending;
    quint64 m_lastRequestId = 0;
};

} // namespace qd
