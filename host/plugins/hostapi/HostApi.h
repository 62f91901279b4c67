#pragma once

#include "host/plugins/hostapi/HostCall.h"

namespace qd {

/// Answers one plugin's `host.invoke` calls, each exactly once.
///
/// A failure is a `host.result` too: the SDK only logs a `protocol.error`, and its caller would wait out the
/// deadline.
class HostApi {
public:
    HostApi(Link& link, Offerings& offerings, CreatedVariables& variables);

    void take(const protocol::Envelope& call, int protocolVersion);
    void cancel(const QString& callId);
    /// The connection is lost, and nothing that came over it is answered on the next.
    void interrupt() { m_open.clear(); }

private:
    bool isWithinRate(const QString& name, const Json& arguments);
    void conclude(const QString& callId, const Json& payload, const Json& error);

    Link& m_link;
    Offerings& m_offerings;
    CreatedVariables& m_variables;
    RateLimit m_rate;
    RateLimit m_deviceRate;
    Patience m_patience;
    QSet<QString> m_open;
};

} // namespace qd
