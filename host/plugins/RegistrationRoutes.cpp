#include "host/plugins/RegistrationRoutes.h"

#include "host/base/Log.h"
#include "host/plugins/auth/PeerProcess.h"
#include "host/plugins/protocol/Identifiers.h"
#include "host/plugins/protocol/Limits.h"

#include <QRegularExpression>

namespace qd {
namespace {

constexpr qsizetype maxDisplayNameLength = 100;
constexpr qsizetype maxClientFieldLength = 260;

struct PairingRequest {
    PairingQuestion question;
    QString codeChallenge;
    QString codeChallengeMethod;
};

PairingRequest readPairingRequest(const Field& json)
{
    const Field client = json["client"];
    return {
        {
            .pluginId = json["pluginId"].filledText(),
            .displayName = protocol::tidyName(json["displayName"].filledText(), maxDisplayNameLength),
            .executablePath = protocol::tidyName(client["executablePath"].textOr(), maxClientFieldLength),
            .processId = client["processId"] ? std::optional(client["processId"].integer()) : std::nullopt,
            .sdkVersion = protocol::tidyName(client["sdkVersion"].textOr(), maxClientFieldLength),
        },
        json["codeChallenge"].filledText(),
        json["codeChallengeMethod"].filledText(),
    };
}

Response invalidPluginId()
{
    return protocol::invalidPayload("A plugin id is lowercase reverse-domain, like org.example.my-plugin.",
                                    "pluginId");
}

// The reference host reports all three faults under "pluginId".
std::optional<Response> findFault(const PairingRequest& pairing)
{
    static const QRegularExpression challenge(QRegularExpression::anchoredPattern("[A-Za-z0-9_-]{43}"));
    if (!protocol::isPluginId(pairing.question.pluginId))
        return invalidPluginId();
    if (pairing.codeChallengeMethod != "S256")
        return protocol::invalidPayload("codeChallengeMethod must be S256.", "pluginId");
    if (!challenge.match(pairing.codeChallenge).hasMatch()) {
        return protocol::invalidPayload("codeChallenge must be 43 characters of unpadded base64url.",
                                        "pluginId");
    }
    return std::nullopt;
}

Response issued(const QString& pluginId, const Result<QByteArray>& secret)
{
    if (!secret)
        return protocol::httpError(500, "The credential could not be saved.");
    qCInfo(logPlugins).noquote() << pluginId << "registered";
    return Response::json(201, {{"pluginId", pluginId}, {"pluginSecret", *secret}});
}

} // namespace

RegistrationRoutes::RegistrationRoutes(Router& router, PluginAuth& auth, const Approvals& approvals,
                                       RefusalLog& refusals, const Clock& clock)
    : m_auth(auth)
    , m_approvals(approvals)
    , m_refusals(refusals)
    , m_creations(clock)
    , m_redemptions(clock)
    , m_enrolments(clock)
{
    router.route("POST", "/api/plugins/pairing",
                 [this](const Request& request, const Reply& reply) { reply.send(createPairing(request)); });
    router.route("GET", "/api/plugins/pairing/<arg>",
                 [this](const Request& request, const Reply& reply) { reply.send(pollPairing(request)); });
    router.route("POST", "/api/plugins/pairing/<arg>/redemption",
                 std::bind_front(&RegistrationRoutes::redeemPairing, this));
    router.route("POST", "/api/plugins/registration", std::bind_front(&RegistrationRoutes::enrol, this));
}

Response RegistrationRoutes::createPairing(const Request& request)
{
    auto pairing = readJsonText<PairingRequest>(request.body, protocol::maxJsonDepth, readPairingRequest);
    if (!pairing)
        return protocol::invalidPayload(pairing.error().message.english());
    PairingQuestion& question = pairing->question;
    if (const Checked<> unlocked = checkLock(m_creations); !unlocked)
        return m_refusals.record(request, unlocked.error(), question.pluginId);

    const auto counted = [&](Response refusal) {
        m_creations.recordFailure();
        return refusal;
    };
    if (!m_auth.developerMode.isOn())
        return counted(m_refusals.record(request, {Cause::DeveloperModeOff}, question.pluginId));
    if (auto fault = findFault(*pairing))
        return counted(std::move(*fault));
    if (m_auth.launchTokens.isManaged(question.pluginId))
        return counted(m_refusals.record(request, {Cause::IdManaged}, question.pluginId));
    if (const Checked<> room = m_auth.pairing.checkRoomFor(question.pluginId); !room)
        return counted(m_refusals.record(request, room.error(), question.pluginId));
    m_creations.recordSuccess();

    question.cameOnPublicListener = request.peer.listener == ListenerKind::Public;
    if (m_approvals.canAsk()) {
        question.owner = findPeerProcess(request.peer, question.processId);
        question.warnings = findDiscrepancies(question);
    } else {
        qCInfo(logPlugins).noquote() << question.pluginId
                                     << "cannot pair: there is no window to ask in. Use a Developer token.";
    }
    const Pairing::Ticket ticket =
        m_auth.pairing.create(std::move(question), pairing->codeChallenge.toLatin1());
    return Response::json(201, {{"requestId", ticket.requestId},
                                {"expiresAt", ticket.expiresAt},
                                {"pollIntervalSeconds", protocol::pairingPollInterval / 1s}});
}

Response RegistrationRoutes::pollPairing(const Request& request) const
{
    constexpr std::array statusNames{"pending", "approved", "rejected", "expired"};
    const Pairing::Ticket ticket = m_auth.pairing.poll(request.argument.toUtf8());
    return Response::json(200, {{"status", statusNames.at(static_cast<std::size_t>(ticket.status))},
                                {"expiresAt", ticket.expiresAt}});
}

void RegistrationRoutes::redeemPairing(const Request& request, const Reply& reply)
{
    const auto verifier = readJsonText<QString>(request.body, protocol::maxJsonDepth, [](const Field& json) {
        return json["codeVerifier"].filledText();
    });
    if (!verifier)
        return reply.send(protocol::invalidPayload(verifier.error().message.english()));
    const QByteArray requestId = request.argument.toUtf8();
    const QString pluginId = m_auth.pairing.pluginOf(requestId);
    if (const Checked<> unlocked = checkLock(m_redemptions); !unlocked)
        return reply.send(m_refusals.record(request, unlocked.error(), pluginId));

    const auto answer = [reply, pluginId](const Result<QByteArray>& secret) {
        reply.send(issued(pluginId, secret));
    };
    const Checked<> accepted = m_auth.developerMode.isOn()
                                   ? m_auth.pairing.redeem(requestId, *verifier, answer)
                                   : refuse(Cause::RedeemedWithDeveloperModeOff);
    if (accepted)
        return m_redemptions.recordSuccess();
    m_redemptions.recordFailure();
    reply.send(m_refusals.record(request, accepted.error(), pluginId));
}

void RegistrationRoutes::enrol(const Request& request, const Reply& reply)
{
    QString pluginId;
    QString displayName;
    const Result<> read = readJsonText<void>(request.body, protocol::maxJsonDepth, [&](const Field& json) {
        pluginId = json["pluginId"].filledText();
        displayName = protocol::tidyName(json["displayName"].filledText(), maxDisplayNameLength);
    });
    if (!read)
        return reply.send(protocol::invalidPayload(read.error().message.english()));
    if (const Checked<> open =
            m_auth.developerMode.isOn() ? checkLock(m_enrolments) : refuse(Cause::DeveloperModeOff);
        !open)
        return reply.send(m_refusals.record(request, open.error(), pluginId));

    const Checked<QString> tokenId =
        m_auth.developerTokens.authenticate(request.header("x-macrodeck-enrollment-token"));
    if (!tokenId) {
        m_enrolments.recordFailure();
        return reply.send(m_refusals.record(request, tokenId.error(), pluginId));
    }
    m_enrolments.recordSuccess();
    if (!protocol::isPluginId(pluginId))
        return reply.send(invalidPluginId());
    if (m_auth.launchTokens.isManaged(pluginId))
        return reply.send(m_refusals.record(request, {Cause::IdManaged}, pluginId));
    if (m_auth.registrations.isActive(pluginId))
        return reply.send(m_refusals.record(request, {Cause::IdRegistered}, pluginId));
    m_auth.registrations.issue(
        pluginId, displayName, *tokenId,
        [reply, pluginId](const Result<QByteArray>& secret) { reply.send(issued(pluginId, secret)); });
}

} // namespace qd
