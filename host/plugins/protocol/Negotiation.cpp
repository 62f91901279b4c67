#include "host/plugins/protocol/Negotiation.h"

#include "host/plugins/protocol/Limits.h"

namespace qd::protocol {
namespace {

void decide(Capability& capability, VersionRange range)
{
    if (std::ranges::find(capabilityKinds, capability.kind.toStdString()) == capabilityKinds.end()) {
        capability.rejection = Text::tr("This is not a kind of capability.");
    } else if (!negotiate(range)) {
        capability.rejection = Text::tr("There is no version of this kind in common.");
    } else if (capability.kind != "actions") {
        capability.rejection = Text::tr("This version of Quarterdeck serves only the actions kind.");
    } else {
        capability.version = negotiate(range);
    }
}

} // namespace

VersionRange readVersionRange(const Field& range)
{
    return {range["minimum"].smallInteger(), range["maximum"].smallInteger()};
}

QList<Capability> readCapabilities(const Field& declared)
{
    QList<Capability> capabilities;
    QList<VersionRange> commonRanges;
    for (const Field& entry : declared.items()) {
        const QString kind = entry["kind"].text();
        const VersionRange range = readVersionRange(entry["versionRange"]);
        const qsizetype index =
            std::ranges::find(capabilities, kind, &Capability::kind) - capabilities.begin();
        if (index == capabilities.size()) {
            capabilities.append({kind});
            commonRanges << range;
        }
        capabilities[index].localIds << entry["localId"].text();
        VersionRange& common = commonRanges[index];
        common = {std::max(common.minimum, range.minimum), std::min(common.maximum, range.maximum)};
    }
    for (qsizetype i = 0; i < capabilities.size(); ++i)
        decide(capabilities[i], commonRanges[i]);
    return capabilities;
}

std::optional<int> negotiate(VersionRange wanted)
{
    const int version = std::min(wanted.maximum, newestVersion);
    return version >= std::max(wanted.minimum, oldestVersion) ? std::optional(version) : std::nullopt;
}

Json toJson(const QList<Capability>& capabilities)
{
    Json results = Json::array();
    for (const Capability& capability : capabilities) {
        Json& result = results.emplace_back(
            Json{{"kind", capability.kind}, {"accepted", capability.version.has_value()}});
        if (capability.version) {
            result["negotiatedVersion"] = *capability.version;
        } else {
            result["rejectionReason"] = capability.rejection.english();
        }
    }
    return results;
}

} // namespace qd::protocol
