#include "host/builtins/obs/ObsRewriting.h"

#include "host/deck/WidgetJson.h"
#include "host/expressions/Rewriting.h"
#include "host/guard/Influence.h"

#include <QRegularExpression>

namespace qd {
namespace {

/// Null if there is none.
Json* jsonAt(Json& json, std::initializer_list<const char*> path)
{
    Json* node = &json;
    for (const char* name : path) {
        if (!node->contains(name))
            return nullptr;
        node = &(*node)[name];
    }
    return node;
}

QString textAt(Json& json, std::initializer_list<const char*> path)
{
    const Json* node = jsonAt(json, path);
    return node && node->is_string() ? node->get<QString>() : QString();
}

/// Puts one name for another in the JSON of a key or an automation.
class ObsRewriter {
public:
    /// `state` has the new name.
    ObsRewriter(const ObsRenaming& renaming, ObsState state) : m_renaming(renaming)
    {
        const QStringList later = state.namedVariables();
        state.rename(renaming.to, renaming.from);
        const QStringList earlier = state.namedVariables();
        for (qsizetype i = 0; i < later.size(); ++i) {
            if (earlier[i] != later[i])
                m_variables.insert(earlier[i], later[i]);
        }
    }

    /// Nothing if it stays as it is.
    std::optional<Json> rewritten(const JsonText& stored) const
    {
        if (stored.find("obs") == JsonText::npos)
            return std::nullopt;
        const Json original = Json::parse(stored);
        Json json = original;
        walk(json, false);
        if (json == original)
            return std::nullopt;
        renameLabelsIn(json);
        return json;
    }

private:
    void renameAt(Json& json, std::initializer_list<const char*> path) const
    {
        if (textAt(json, path) == m_renaming.from)
            *jsonAt(json, path) = m_renaming.to;
    }

    void renameLabelsIn(Json& key) const
    {
        renameAt(key, {"props", "label"});
        if (Json* looks = jsonAt(key, {"states", "looks"})) {
            for (Json& look : *looks)
                renameAt(look, {"label"});
        }
    }

    /// Of an argument, and of an event.
    const char* ownField() const { return m_renaming.isOfScene ? "scene" : "input"; }

    /// Whether this variable's or input's value is a name of the kind that has changed.
    bool holdsName(const QString& name, bool isOnObsEvent) const
    {
        return (m_renaming.isOfScene && (name == "obs.scene" || name == "obs.preview_scene")) ||
               (isOnObsEvent && name == QString(inputPrefix) + ownField());
    }

    void walk(Json& json, bool isOnObsEvent) const
    {
        isOnObsEvent = isOnObsEvent || textAt(json, {"trigger", "plugin"}) == "obs" ||
                       textAt(json, {"trigger", "event", "plugin"}) == "obs";
        if (json.is_object()) {
            renameValuesIn(json, isOnObsEvent);
            renameVariablesIn(json, isOnObsEvent);
        }
        for (const auto& member : json.items()) {
            // The members of those two have any names, and plain text for values.
            if (member.value().is_structured() && member.key() != "filter" && member.key() != "sources")
                walk(member.value(), isOnObsEvent);
        }
    }

    void renameValuesIn(Json& object, bool isOnObsEvent) const
    {
        if (textAt(object, {"plugin"}) == "obs") {
            renameAt(object, {"args", ownField(), "text"});
            renameAt(object, {"args", "source", "text"});
            renameAt(object, {"filter", ownField()});
        }
        if (holdsName(textAt(object, {"variable"}), false)) {
            renameAt(object, {"value"});
            if (Json* cases = jsonAt(object, {"cases"})) {
                for (Json& each : *cases)
                    renameAt(each, {"value"});
            }
        }
        for (const auto& [one, other] : {std::pair("left", "right"), std::pair("right", "left")}) {
            if (holdsName(textAt(object, {one, "variable"}), false) ||
                holdsName(inputPrefix + textAt(object, {one, "input"}), isOnObsEvent))
                renameAt(object, {other, "text"});
        }
    }

    void renameVariablesIn(Json& object, bool isOnObsEvent) const
    {
        const auto follow = [this](Json& name) {
            if (name.is_string())
                name = m_variables.value(name.get<QString>(), name.get<QString>());
        };
        if (Json* variable = jsonAt(object, {"variable"}))
            follow(*variable);
        if (Json* names = jsonAt(object, {"names"}); names && names->is_array())
            std::ranges::for_each(*names, follow);
        if (const QString when = textAt(object, {"when"}); !when.isEmpty())
            object["when"] = inExpression(when, isOnObsEvent);
        for (const char* member : {"labelTemplate", "iconTemplate", "text"}) {
            if (const QString source = textAt(object, {member});
                source.contains(u"{{") && Template::parse(source))
                object[member] = inTemplate(source, isOnObsEvent);
        }
    }

    QString inTemplate(const QString& source, bool isOnObsEvent) const
    {
        return withEachHole(source,
                            [&](const QString& inside) { return inExpression(inside, isOnObsEvent); });
    }

    QString inExpression(const QString& source, bool isOnObsEvent) const
    {
        // Neither a name nor a hole has an escape for these.
        if (m_renaming.to.contains('`') || m_renaming.to.contains(u"}}"))
            return source;
        QStringList names;
        Expression::parse(source).map([&](const Expression& parsed) { parsed.collectNames(names); });
        const auto written = [](const QString& name) -> QString { return '`' + name + '`'; };
        if (const QString whole = source.trimmed();
            names == QStringList{whole} && m_variables.contains(whole))
            return written(m_variables[whole]);

        const bool hasNameValues =
            std::ranges::any_of(names, [&](const QString& name) { return holdsName(name, isOnObsEvent); });
        static const QRegularExpression special(R"(["\\])");
        return withEachWord(source, [&](const QString& found) -> QString {
            const Result<Expression> parsed = Expression::parse(found);
            const auto* name = parsed ? std::get_if<Expression::Name>(&parsed->node) : nullptr;
            const auto* value = parsed ? std::get_if<Value>(&parsed->node) : nullptr;
            if (name && m_variables.contains(name->name))
                return written(m_variables[name->name]);
            if (value && hasNameValues && *value == Value(m_renaming.from)) {
                return '"' +
                       withEachMatch(m_renaming.to, special,
                                     [](const QString& mark) -> QString { return '\\' + mark; }) +
                       '"';
            }
            return found;
        });
    }

    ObsRenaming m_renaming;
    QHash<QString, QString> m_variables; ///< The new name of each.
};

Result<Deck> withKeysRewritten(const Deck& deck, const ObsRewriter& rewriter)
{
    QList<Profile> profiles = deck.profiles();
    for (Profile& profile : profiles) {
        for (PagePtr& page : profile.pages) {
            Page copy = *page;
            for (WidgetPtr& key : copy.widgets) {
                const std::optional<Json> json = rewriter.rewritten(key.stored());
                if (!json)
                    continue;
                const Result<WidgetPtr> widget = readWidget(*json);
                if (!widget)
                    return fail(widget.error());
                key = *widget;
            }
            if (copy.widgets != page->widgets)
                page = std::make_shared<const Page>(std::move(copy));
        }
    }
    return deck.withProfiles(profiles);
}

Result<Deck> withAllRewritten(const Deck& deck, const ObsRewriter& rewriter)
{
    const std::optional<Json> json = rewriter.rewritten(deck.automations().stored);
    if (!json)
        return withKeysRewritten(deck, rewriter);
    return readJson<Automations>(*json, readAutomations).and_then([&](const Automations& automations) {
        return withKeysRewritten(deck.withAutomations(automations), rewriter);
    });
}

bool mentionsNewName(const Deck& deck, const ObsRenaming& renaming, ObsState state)
{
    state.rename(renaming.to, renaming.from);
    const ObsRewriter back({renaming.to, renaming.from, renaming.isOfScene}, state);
    const auto isIn = [&](const WidgetPtr& widget) { return back.rewritten(widget.stored()).has_value(); };
    return back.rewritten(deck.automations().stored) ||
           std::ranges::any_of(deck.allPages(),
                               [&](const PagePtr& page) { return std::ranges::any_of(page->widgets, isIn); });
}

} // namespace

Result<Deck> withObsRenaming(const Deck& deck, const ObsRenaming& renaming, const ObsState& state,
                             const Readiness& readiness)
{
    if (renaming.to.contains(u"{{"))
        return fail(Fault::Refused, Text::tr("A step would read that name as a template."));
    Result<Deck> rewritten = withAllRewritten(deck, ObsRewriter(renaming, state));
    // The guard tells inputs apart by name. Steps that had the new name already were judged as reaching
    // nothing that depends on the old one.
    if (rewritten && !renaming.isOfScene && mentionsNewName(deck, renaming, state) &&
        Influence(*rewritten, *rewritten, readiness).reachOf("obs.input." + renaming.to).owner) {
        return fail(Fault::Refused,
                    Text::tr("Steps that have that name already could then set off others that "
                             "need approval."));
    }
    return rewritten;
}

} // namespace qd
