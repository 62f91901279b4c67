#include "host/plugins/protocol/Negotiation.h"

#include "host/plugins/protocol/Identifiers.h"
#include "host/plugins/protocol/Limits.h"

namespace qd::protocol {
namespace {

/// Empty for a kind that is served.
Text whyDeclined(const QString& kind)
{
    if (kind == "migration")
        return Text::tr("Quarterdeck does not import other programs' decks.");
    if (QStringList{"ui", "folder-view-provider", "widget-type-provider", "screensaver-provider"}.contains(
            kind))
        return Text::tr("Quarterdeck draws keys and forms itself, and not from a plugin's tree of views.");
    return {};
}

void decide(Capability& capability, VersionRange range)
{
    if (std::ranges::find(capabilityKinds, capability.kind.toStdString()) == capabilityKinds.end()) {
        capability.rejection = Text::tr("This is not a kind of capability.");
    } else if (!negotiate(range)) {
        capability.rejection = Text::tr("There is no version of this kind in common.");
    } else if (capability.rejection = whyDeclined(capability.kind); capability.rejection.isEmpty()) {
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

Text whatIsWrongWith(const QList<Capability>& capabilities)
{
    for (const auto& [kind, ids, version, rejection] : capabilities) {
        if (!version)
            continue;
        if (kind != "actions" && kind != "variables" && ids.size() != 1)
            return Text::tr("The kind %1 must be declared once.").arg(kind);
        for (const QString& id : ids) {
            if (!isLocalId(id) || ids.count(id) > 1)
                return Text::tr("The id %1 must be unique, and written like play-pause.").arg(inQuotes(id));
        }
    }
    return {};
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
