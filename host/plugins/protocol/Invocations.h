#pragma once

#include "host/plugins/protocol/Channel.h"

namespace qd::protocol {

/// Our calls to one plugin: their deadlines, how many run at once, and the plugin's requests to pause.
class Invocations {
public:
    Invocations(Channel& channel, Clock& clock) : m_channel(channel), m_clock(clock) {}

    /// Sends a `capability.invoke`. `done` gets the result's `data`, which may be null.
    void invoke(Json payload, Callback<Json> done);
    void onResult(const Envelope& result);

    void pause(std::optional<Duration> resumeAfter);
    void resume();

    void failAll();

private:
    struct Call {
        Json payload; ///< Until it is sent.
        Callback<Json> done;
        Timer deadline;
    };

    void sendWaiting();
    void expire(const QString& id);
    void finish(const QString& id, const Result<Json>& outcome);

    Channel& m_channel;
    Clock& m_clock;
    std::map<QString, Call> m_calls;
    std::deque<QString> m_unsent;
    std::map<QString, Timer> m_abandoned; ///< Timed out lately, so that a late result is no fault.
    bool m_isPaused = false;
    Timer m_resume;
};

} // namespace qd::protocol
