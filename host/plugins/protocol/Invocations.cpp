#include "host/plugins/protocol/Invocations.h"

#include "host/base/Crypto.h"
#include "host/base/Field.h"
#include "host/plugins/protocol/Limits.h"

namespace qd::protocol {
namespace {

Result<Json> outcomeOf(const Envelope& result)
{
    if (result.error.is_null())
        return result.payload.is_object() ? result.payload.value("data", Json()) : Json();
    const auto said = readJson<QString>(result.error, [](const Field& problem) {
        return problem["message"] ? problem["message"].text() : problem["code"].text();
    });
    return fail(
        Fault::Failed,
        Text::tr("The plugin says: %1").arg(revealHidden(said.value_or("?").left(maxErrorMessageLength))));
}

Error connectionLost()
{
    return {Fault::Unavailable, Text::tr("The plugin disconnected before it answered.")};
}

} // namespace

void Invocations::invoke(Json payload, Callback<Json> done)
{
    if (!m_channel.isOpen())
        return done(fail(connectionLost()));
    if (m_unsent.size() == maxOutboundQueueDepth)
        return done(fail(Fault::Unavailable, Text::tr("The plugin is too busy to take more calls.")));
    const QString id = newUuid(m_clock.wallTime());
    m_calls.emplace(id, Call{std::move(payload), std::move(done),
                             m_clock.after(invokeTimeout, [this, id] { expire(id); })});
    m_unsent.push_back(id);
    sendWaiting();
}

void Invocations::onResult(const Envelope& result)
{
    if (result.correlationId.isEmpty()) {
        m_channel.sendProtocolError("MALFORMED_ENVELOPE", "A result needs a correlationId.", result.id);
    } else if (m_calls.contains(result.correlationId)) {
        finish(result.correlationId, outcomeOf(result));
    } else if (m_abandoned.erase(result.correlationId) == 0) {
        m_channel.sendProtocolError("CORRELATION_UNKNOWN", "No call with this id is waiting.", result.id);
    }
}

void Invocations::pause(std::optional<Duration> resumeAfter)
{
    m_isPaused = true;
    m_resume = resumeAfter ? m_clock.after(*resumeAfter, [this] { resume(); }) : Timer();
}

void Invocations::resume()
{
    m_isPaused = false;
    sendWaiting();
}

void Invocations::failAll()
{
    m_unsent.clear();
    for (const auto& [id, call] : std::exchange(m_calls, {}))
        call.done(fail(connectionLost()));
}

void Invocations::sendWaiting()
{
    while (!m_isPaused && !m_unsent.empty() && m_calls.size() - m_unsent.size() < maxConcurrentInvocations) {
        const QString id = std::move(m_unsent.front());
        m_unsent.pop_front();
        if (!m_channel.send(
                {.type = "capability.invoke", .payload = std::move(m_calls.at(id).payload), .id = id}))
            finish(id, fail(Fault::Invalid, Text::tr("A message may have %1 bytes.").arg(maxMessageBytes)));
    }
}

void Invocations::expire(const QString& id)
{
    m_abandoned[id] = m_clock.after(invokeTimeout, [this, id] { m_abandoned.erase(id); });
    finish(id,
           fail(Fault::Failed, Text::tr("The plugin did not answer within %1 s.").arg(invokeTimeout / 1s)));
}

void Invocations::finish(const QString& id, const Result<Json>& outcome)
{
    std::erase(m_unsent, id);
    m_calls.extract(id).mapped().done(outcome);
    sendWaiting();
}

} // namespace qd::protocol
