#include "host/deck/Automations.h"

#include "host/deck/Members.h"
#include "host/flows/BlockJson.h"
#include "host/flows/TriggerJson.h"

namespace qd {

AutomationPtr Automations::find(const QString& id) const
{
    const auto found = std::ranges::find(all, id, &Automation::id);
    return found == all.end() ? nullptr : *found;
}

Error Automations::noSuchAutomation(const QString& id) const
{
    QStringList ids;
    for (const AutomationPtr& automation : all)
        ids << automation->id;
    return {Fault::NotFound,
            withNearest(Text::tr("There is no automation with the id %1.").arg(inQuotes(id)), id, ids)};
}

Automations readAutomations(const Field& document)
{
    constexpr qint64 maxDocumentBytes = 1024 * 1024;
    constexpr int newestSchema = 3;
    document.allowOnly({"schema", "rev", "automations"});
    document["schema"].integer(0, newestSchema);

    // The revision is ours to keep, and a copy in the document would go stale.
    Json kept = document.object();
    kept.erase("rev");
    Automations automations{{}, kept.dump()};
    if (std::ssize(automations.stored) > maxDocumentBytes)
        document.reject(Text::tr("The automations' JSON may have %1 bytes.").arg(maxDocumentBytes));

    int blocksLeft = maxBlocks;
    for (const Field& json : document["automations"].items()) {
        json.allowOnly({"id", "name", "enabled", "trigger", "body", "comment", "description"});
        json["comment"].textOr();
        json["description"].textOr();
        if (automations.all.size() == maxBlocks)
            json.reject(Text::tr("There may be %1 automations.").arg(maxBlocks));
        const QString id = readId(json["id"]);
        if (automations.find(id))
            json["id"].reject(Text::tr("There are two automations with the id %1.").arg(inQuotes(id)));
        automations.all << std::make_shared<Automation>(
            Automation{id,
                       json["name"].textOr(),
                       json["enabled"].booleanOr(true),
                       {readAutomationTrigger(json["trigger"]), readBlocks(json["body"], blocksLeft)}});
    }
    return automations;
}

} // namespace qd
