#include "host/plugins/protocol/SessionRequest.h"

#include "host/plugins/protocol/Errors.h"
#include "host/plugins/protocol/Limits.h"

namespace qd::protocol {
namespace {

constexpr qsizetype maxDeclaredTextLength = 128;
constexpr std::size_t maxDeprecatedApis = 64;
constexpr qsizetype maxDeprecatedApiLength = 256;

std::optional<Response> findBrokenLimit(const SessionRequest& request, const Field& deprecatedApis)
{
    const QString tooLong = QString("This may have %1 characters.").arg(maxDeclaredTextLength);
    const auto isControl = [](QChar character) { return character.category() == QChar::Other_Control; };
    const auto apis = deprecatedApis.items();
    const auto isTooLong = [](const Field& api) { return api.text().size() > maxDeprecatedApiLength; };

    if (request.pluginVersion.size() > maxDeclaredTextLength)
        return invalidPayload(tooLong, "declaredVersion");
    if (request.name.size() > maxDeclaredTextLength)
        return invalidPayload(tooLong, "declaredName");
    if (std::ranges::any_of(request.name, isControl))
        return invalidPayload("This must not hold control characters.", "declaredName");
    if (request.sdkVersion.size() > maxDeclaredTextLength)
        return invalidPayload(tooLong, "sdk.sdkVersion");
    if (apis.size() > maxDeprecatedApis || std::ranges::any_of(apis, isTooLong)) {
        return invalidPayload(QString("This may list %1 names of %2 characters.")
                                  .arg(maxDeprecatedApis)
                                  .arg(maxDeprecatedApiLength),
                              "sdk.deprecatedApis");
    }
    return std::nullopt;
}

} // namespace

Result<SessionRequest> readSessionRequest(QByteArrayView body)
{
    return readJsonText<SessionRequest>(body, maxJsonDepth, [](const Field& json) {
        SessionRequest request{.versions = readVersionRange(json["requestedVersion"]),
                               .name = json["declaredName"].textOr(),
                               .pluginVersion = json["declaredVersion"].textOr(),
                               .sdkVersion = json["sdk"]["sdkVersion"].textOr()};
        if (json["capabilities"].json().size() > maxDeclaredCapabilities) {
            request.overLimit =
                invalidPayload(QString("A plugin may declare %1 capabilities.").arg(maxDeclaredCapabilities),
                               "capabilities");
        } else {
            request.capabilities = readCapabilities(json["capabilities"]);
            request.overLimit = findBrokenLimit(request, json["sdk"]["deprecatedApis"]);
        }
        return request;
    });
}

} // namespace qd::protocol
