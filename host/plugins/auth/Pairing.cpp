#include "host/plugins/auth/Pairing.h"

#include "host/base/Crypto.h"
#include "host/plugins/protocol/Limits.h"

namespace qd {
namespace {

/// Finished requests are kept so that polling can report them, but a headless host rejects without limit.
constexpr std::size_t maxRememberedRequests = 64;

} // namespace

Pairing::Pairing(Approvals& approvals, Registrations& registrations, Clock& clock)
    : m_approvals(approvals)
    , m_registrations(registrations)
    , m_clock(clock)
{
}

Checked<> Pairing::checkRoomFor(const QString& pluginId) const
{
    if (std::ranges::any_of(m_requests,
                            [&](const Request& each) { return each.isLive() && each.pluginId == pluginId; }))
        return refuse(Cause::PairingAlreadyWaiting, protocol::pairingPollInterval);
    if (std::ranges::count_if(m_requests, &Request::isLive) >= maxLiveRequests)
        return refuse(Cause::TooManyPairings, protocol::pairingPollInterval);
    return {};
}

Pairing::Ticket Pairing::create(PairingQuestion question, const QByteArray& codeChallenge)
{
    if (m_requests.size() == maxRememberedRequests)
        m_requests.erase(std::ranges::find_if_not(m_requests, &Request::isLive));

    const QByteArray id = newSecret();
    question.replacesCredential = m_registrations.isActive(question.pluginId);
    Request& request = m_requests.emplace_back(Request{
        .ticket = {id, Status::Rejected, m_clock.wallTime().addMSecs(protocol::pairingLifetime.count())},
        .pluginId = question.pluginId,
        .displayName = question.displayName,
        .codeChallenge = codeChallenge,
        .mayReplace = question.replacesCredential,
        .expiry = m_clock.after(protocol::pairingLifetime, [this, id] { forget(id); }),
    });
    if (m_approvals.canAsk()) {
        request.ticket.status = Status::Pending;
        request.question =
            m_approvals.ask(std::move(question), protocol::pairingLifetime, [this, id](Verdict verdict) {
                if (verdict != Verdict::Expired)
                    setStatus(id, verdict == Verdict::Allowed ? Status::Approved : Status::Rejected);
            });
    }
    return request.ticket;
}

Pairing::Ticket Pairing::poll(const QByteArray& requestId) const
{
    const Request* request = find(requestId);
    return request && request->ticket.status != Status::Expired
               ? request->ticket
               : Ticket{requestId, Status::Expired, m_clock.wallTime()};
}

Checked<> Pairing::redeem(const QByteArray& requestId, const QString& codeVerifier, Callback<QByteArray> done)
{
    const QByteArray challenge = toBase64Url(QByteArray::fromHex(digestOf(codeVerifier.toUtf8())));
    const Request* request = find(requestId);
    if (!request || request->ticket.status == Status::Expired)
        return refuse(Cause::PairingUnknown);
    if (!equalInConstantTime(challenge, request->codeChallenge))
        return refuse(Cause::WrongVerifier);
    if (request->ticket.status != Status::Approved) {
        return refuse(request->ticket.status == Status::Pending ? Cause::PairingUnanswered
                                                                : Cause::PairingRejected);
    }
    // The person agreed to a new plugin, not to taking over one that has registered since.
    if (!request->mayReplace && m_registrations.isActive(request->pluginId)) {
        setStatus(requestId, Status::Rejected);
        return refuse(Cause::RegisteredSinceApproval);
    }

    setStatus(requestId, Status::Expired);
    m_registrations.issue(request->pluginId, request->displayName, {},
                          [this, requestId, done = std::move(done)](const Result<QByteArray>& secret) {
                              if (!secret)
                                  setStatus(requestId, Status::Rejected);
                              done(secret);
                          });
    return {};
}

QString Pairing::pluginOf(const QByteArray& requestId) const
{
    const Request* request = find(requestId);
    return request ? request->pluginId : QString();
}

void Pairing::rejectAll()
{
    for (Request& request : m_requests) {
        if (request.isLive())
            request.ticket.status = Status::Rejected;
        m_approvals.withdraw(request.question);
    }
}

const Pairing::Request* Pairing::find(const QByteArray& requestId) const
{
    const auto found = std::ranges::find_if(
        m_requests, [&](const Request& each) { return each.ticket.requestId == requestId; });
    return found == m_requests.end() ? nullptr : &*found;
}

void Pairing::setStatus(const QByteArray& requestId, Status status)
{
    for (Request& request : m_requests) {
        if (request.ticket.requestId == requestId)
            request.ticket.status = status;
    }
}

void Pairing::forget(const QByteArray& requestId)
{
    m_requests.remove_if([&](const Request& each) { return each.ticket.requestId == requestId; });
}

} // namespace qd
