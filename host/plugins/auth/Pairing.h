#pragma once

#include "host/approvals/Approvals.h"
#include "host/plugins/auth/Registrations.h"

#include <list>

namespace qd {

/// Requests to pair, from creation through a person's answer to redemption. In memory only.
class Pairing {
public:
    static constexpr qsizetype maxLiveRequests = 5;

    enum class Status { Pending, Approved, Rejected, Expired };

    struct Ticket {
        QByteArray requestId;
        Status status = Status::Expired;
        QDateTime expiresAt;
    };

    Pairing(Approvals& approvals, Registrations& registrations, Clock& clock);

    Checked<> checkRoomFor(const QString& pluginId) const;
    /// Call `checkRoomFor` first. Without a window, the request is rejected from the start.
    Ticket create(PairingQuestion question, const QByteArray& codeChallenge);
    /// An unknown id reads as expired.
    Ticket poll(const QByteArray& requestId) const;

    /// Unless it refuses, `done` follows when the secret is saved. A wrong verifier changes nothing.
    Checked<> redeem(const QByteArray& requestId, const QString& codeVerifier, Callback<QByteArray> done);

    /// The plugin that a request is for; empty for an unknown id.
    QString pluginOf(const QByteArray& requestId) const;
    void rejectAll();

private:
    struct Request {
        Ticket ticket;
        QString pluginId;
        QString displayName;
        QByteArray codeChallenge;
        bool mayReplace = false;
        QuestionId question = 0;
        Timer expiry;

        bool isLive() const { return ticket.status == Status::Pending || ticket.status == Status::Approved; }
    };

    const Request* find(const QByteArray& requestId) const;
    void setStatus(const QByteArray& requestId, Status status);
    void forget(const QByteArray& requestId);

    Approvals& m_approvals;
    Registrations& m_registrations;
    Clock& m_clock;
    std::list<Request> m_requests; ///< Oldest first.
};

} // namespace qd
