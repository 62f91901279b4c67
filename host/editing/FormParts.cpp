#include "host/editing/FormParts.h"

#include "host/deck/WidgetJson.h"
#include "host/editing/Arranging.h"
#include "host/editing/Edits.h"
#include "host/flows/BlockJson.h"

namespace qd {
namespace {

constexpr std::array placeMembers{"col", "row", "w", "h"};

void forEachBlockOfKey(Json& key, const std::function<void(Json& block, const Json& reference)>& visit)
{
    for (std::size_t i = 0; key.contains("flows") && i < key["flows"].size(); ++i) {
        if (Json& flow = key["flows"][i]; flow.contains("blocks")) {
            forEachBlockIn(flow["blocks"], [&](Json& block, const QList<int>& path) {
                visit(block, {{"flow", i}, {"path", path}});
            });
        }
    }
}

} // namespace

Json partOf(const Deck& deck, const Owner& owner)
{
    if (owner.kind == Owner::Kind::Automation) {
        const qsizetype index = deck.automations().all.indexOf(deck.automations().find(owner.id));
        return index < 0 ? Json()
                         : withoutNulls(Json::parse(deck.automations().stored)["automations"][index]);
    }
    const Deck::Entry* entry = deck.findWidget(owner.id);
    if (!entry)
        return {};
    Json key = withoutNulls(Json::parse(entry->widget.stored()));
    for (const char* member : placeMembers)
        key.erase(member);
    return key;
}

Result<WidgetPtr> readKeyPart(Json part, QSize span)
{
    part.update({{"w", span.width()}, {"h", span.height()}});
    return readWidget(part);
}

Result<AutomationPtr> readAutomationPart(const Json& part)
{
    return readJson<Automations>({{"schema", 3}, {"automations", Json::array({part})}}, readAutomations)
        .map([](const Automations& read) { return read.all.first(); });
}

Result<Deck> replacePart(const Deck& deck, const Owner& owner, const Json& expected, const Json& part)
{
    if (partOf(deck, owner) != expected) {
        return fail(Fault::Conflict,
                    Text::tr("Somebody else changed it at the same moment, so your change was not saved."));
    }
    if (owner.kind == Owner::Kind::Widget) {
        return changeKeys(deck, {owner.id}, [&](Json& key) {
            const Json earlier = std::exchange(key, part);
            for (const char* member : placeMembers)
                key[member] = earlier.value(member, Json(0));
        });
    }
    Json document = Json::parse(deck.automations().stored);
    Json& list = document["automations"];
    const qsizetype index = deck.automations().all.indexOf(deck.automations().find(owner.id));
    if (index < 0) {
        list.push_back(part);
    } else if (part.is_null()) {
        list.erase(index);
    } else {
        list[index] = part;
    }
    return readJson<Automations>(document, readAutomations).map([&](const Automations& read) {
        return deck.withAutomations(read);
    });
}

QString nextAutomationId(const Deck& deck)
{
    return lowestFreeId("automation-", [&](const QString& id) { return deck.automations().find(id); });
}

Json rebased(const Json& base, const Json& mine, const Json& theirs)
{
    if (mine == base)
        return theirs;
    if (!mine.is_object() || !theirs.is_object())
        return mine;
    const Json earlier = base.is_object() ? base : Json::object();
    Json merged = theirs;
    merged.update(mine);
    for (const auto& member : merged.items()) {
        member.value() = rebased(earlier.value(member.key(), Json()), mine.value(member.key(), Json()),
                                 theirs.value(member.key(), Json()));
    }
    return withoutNulls(merged);
}

void keepingReporter(Json& key, const std::function<void(Json&)>& change)
{
    static const Json::json_pointer place("/states/provider");
    if (!key.contains(place) || key[place].is_null())
        return change(key);

    constexpr const char* mark = "isReporter";
    const Json before = key[place];
    forEachBlockOfKey(key, [&](Json& block, const Json& reference) {
        if (reference["flow"] == before.value("flow", Json(0)) && reference["path"] == before["path"])
            block[mark] = true;
    });
    change(key);
    Json after;
    forEachBlockOfKey(key, [&](Json& block, const Json& reference) {
        if (block.erase(mark) > 0 && after.is_null())
            after = reference;
    });
    if (key.contains(place) && key[place] == before) {
        key[place] = after;
        key["states"] = withoutBlanks(key["states"]);
    }
}

} // namespace qd
