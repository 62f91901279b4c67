#include "ui/workspace/Draft.h"

#include "host/editing/Arranging.h"
#include "host/editing/FormParts.h"

namespace qd {
namespace {

void putAt(Json& json, const Place& place, const Json& value)
{
    if (!value.is_null()) {
        // Left to itself, a name that is all digits would make a list of these.
        if (const Place parent = place.parent_pointer();
            !parent.empty() && (parent.back() == "args" || parent.back() == "filter") &&
            !json.contains(parent))
            json[parent] = Json::object();
        json[place] = value;
    } else if (json.contains(place)) {
        json[place.parent_pointer()].erase(place.back());
    }
}

Document documentOf(const Owner& owner)
{
    return owner.kind == Owner::Kind::Widget ? Document::Deck : Document::Automations;
}

} // namespace

Draft::Draft(Workspace& workspace, Owner owner) : m_workspace(workspace), m_owner(std::move(owner))
{
    reconcile();
    connect(&workspace, &Workspace::settling, this, &Draft::settling);
    connect(&workspace, &Workspace::deckChanged, this, [this](const DeckNews& news) {
        const QString changer = m_owner.kind == Owner::Kind::Widget ? news.changersOfKeys.value(m_owner.id)
                                                                    : news.changerOfAutomations;
        if (!changer.isEmpty())
            m_lastChanger = changer;
        if (const qint64 revision = news.deck.revisions().of(documentOf(m_owner));
            std::exchange(m_seenRevision, revision) != revision)
            reconcile();
    });
}

QString Draft::name() const
{
    const QString given = textAt(Place(m_owner.kind == Owner::Kind::Widget ? "/props/label" : "/name"));
    return given.isEmpty() ? m_owner.id : given;
}

const Json& Draft::at(const Place& place) const
{
    static const Json nothing;
    return m_json.contains(place) ? m_json.at(place) : nothing;
}

QString Draft::textAt(const Place& place) const
{
    return at(place).is_string() ? at(place).get<QString>() : QString();
}

Result<> Draft::set(const Place& place, const Json& value, const QString& mergeKey)
{
    Json next = m_json;
    putAt(next, place, value);
    return apply(std::move(next), mergeKey);
}

void Draft::reshape(const std::function<void(Json&)>& change, const Place& focus)
{
    settleForGood();
    emit superseded();
    Json next = m_json;
    keepingReporter(next, change);
    if (const Result<> applied = apply(std::move(next), {}); applied) {
        m_focus = m_interest = focus;
    } else {
        m_workspace.report(applied.error());
    }
    emit reshaped();
}

void Draft::reshape(const Place& place, const Json& value)
{
    reshape([&](Json& json) { putAt(json, place, value); }, place);
}

Result<> Draft::apply(Json next, const QString& mergeKey)
{
    const auto checked = [&]() -> Result<> {
        if (m_owner.kind == Owner::Kind::Automation)
            return readAutomationPart(next).map([](const AutomationPtr&) {});
        return readKeyPart(next, m_cells.size()).map([&](const WidgetPtr& widget) {
            next = withPartsFromAction(next, *widget, readKeyPart(m_json).value_or(nullptr).get(),
                                       m_workspace.actionLookup());
        });
    }();
    if (!checked) {
        return fail(checked.error().fault, checked.error().withoutPlace.isEmpty()
                                               ? checked.error().message
                                               : checked.error().withoutPlace);
    }
    m_json = withoutNulls(std::move(next));
    save(mergeKey);
    emit changed();
    return {};
}

void Draft::save(const QString& mergeKey)
{
    if (m_rival || m_json == m_sent)
        return;
    const auto edit = [owner = m_owner, expected = std::exchange(m_sent, m_json),
                       part = m_json](const Deck& deck) { return replacePart(deck, owner, expected, part); };
    ++m_writesUnderWay;
    m_workspace
        .ask(&Workbench::write, Write{.document = documentOf(m_owner), .edit = edit, .mergeKey = mergeKey})
        .always(this, std::bind_front(&Draft::onSaved, this, m_json));
}

void Draft::onSaved(const Json& sent, const Result<Deck>& outcome)
{
    if (outcome) {
        m_saved = sent;
        m_failure = {};
    } else if (outcome.error().fault != Fault::Conflict || m_failure.isEmpty()) {
        m_failure = outcome.error().message;
    }
    if (--m_writesUnderWay == 0) {
        m_sent = m_saved;
        if (m_json == m_saved)
            m_failure = {};
        reconcile();
        emit changed();
    }
}

void Draft::reconcile()
{
    if (const Deck::Entry* entry = m_workspace.deck().findWidget(m_owner.id)) {
        m_pageId = entry->pageId;
        m_cells = entry->widget->cells;
    }
    if (m_writesUnderWay > 0)
        return;
    const Json theirs = partOf(m_workspace.deck(), m_owner);
    const QString changer = std::exchange(m_lastChanger, {});
    if (theirs == m_saved && !m_rival)
        return;
    if (m_json != m_saved || isTyping()) {
        // What a live field has already saved is still the person's to keep.
        if (!m_rival)
            m_beforeClash = isTyping() ? m_beforeTyping : m_saved;
        m_rival = changer.isEmpty() ? m_rival.value_or(QString()) : changer;
        emit changed();
    } else if (!theirs.is_null()) {
        adopt(theirs);
    }
}

void Draft::adopt(const Json& json)
{
    emit superseded();
    m_saved = m_sent = m_json = json;
    m_rival.reset();
    m_failure = {};
    emit reshaped();
    emit replaced();
    emit changed();
}

void Draft::keepMine()
{
    emit settling();
    // Its field says what is wrong with it.
    if (isTyping())
        return;
    const Json theirs = partOf(m_workspace.deck(), m_owner);
    const Json merged = rebased(base(), m_json, theirs);
    const Json mine = m_json;
    adopt(theirs);
    // The two may be valid apart and not together.
    if (!apply(merged, {}))
        apply(mine, {});
}

void Draft::setTyping(const QObject* field, bool isTyping)
{
    if (m_typing.isEmpty())
        m_beforeTyping = m_saved;
    m_typing.remove(field);
    if (isTyping)
        m_typing.insert(field);
}

Text Draft::describeClash() const
{
    const bool isRemoved = partOf(m_workspace.deck(), m_owner).is_null();
    if (m_rival->isEmpty())
        return Text::tr("This was changed while you were editing it. Your change is not saved yet.");
    return (isRemoved ? Text::tr("%1 removed this while you were editing it. Your change is not saved yet.")
                      : Text::tr("%1 changed this while you were editing it. Your change is not saved yet."))
        .arg(inQuotes(*m_rival));
}

void Draft::explainIn(Banner& banner)
{
    const auto takeTheirs = [this] { adopt(partOf(m_workspace.deck(), m_owner)); };
    if (m_rival) {
        return banner.say(Tone::Warning, describeClash().translated(),
                          {{tr("Keep mine"), [this] { keepMine(); }}, {tr("Take theirs"), takeTheirs}});
    }
    banner.say(Tone::Error, m_failure.isEmpty() ? QString() : tr("Not saved. %1").arg(m_failure.translated()),
               {{tr("Try again"), [this] { save(); }}, {tr("Discard"), takeTheirs}});
}

bool Draft::runsByItself() const
{
    return m_owner.kind == Owner::Kind::Automation ||
           std::ranges::any_of(at(Place("/flows")),
                               [](const Json& flow) { return flow["trigger"].contains("event"); });
}

void Draft::settleForGood()
{
    emit settling();
    if (isTyping()) {
        emit m_workspace.noticed(
            {Notice::Level::Warning,
             Text::tr("What you last typed for %1 was not valid, and is not saved.").arg(inQuotes(name()))},
            {});
    }
}

void Draft::leave()
{
    settleForGood();
    emit superseded();
    if (!isInTrouble() || m_json == base())
        return;

    const auto putBack = [owner = m_owner, base = base(), mine = m_json, pageId = m_pageId, cells = m_cells,
                          wasRemoved = partOf(m_workspace.deck(), m_owner).is_null()](const Deck& deck) {
        // The id of one that was removed may be another's by now.
        if (const Json theirs = wasRemoved ? Json() : partOf(deck, owner); !theirs.is_null())
            return replacePart(deck, owner, theirs, rebased(base, mine, theirs));
        Json key = mine;
        if (owner.kind == Owner::Kind::Automation) {
            const Owner again{owner.kind,
                              deck.automations().find(owner.id) ? nextAutomationId(deck) : owner.id};
            key["id"] = again.id;
            return replacePart(deck, again, {}, key);
        }
        key.update({{"w", cells.width()}, {"h", cells.height()}});
        return addKeys(deck, deck.findPage(pageId) ? pageId : deck.firstPage().id, {key}, cells.topLeft());
    };
    const Remedy remedy{m_rival ? tr("Keep mine") : tr("Try again"),
                        [&workspace = m_workspace, document = documentOf(m_owner), putBack] {
                            workspace.write({.document = document, .edit = putBack}).send();
                        }};
    emit m_workspace.noticed(
        {Notice::Level::Warning, Text("%1: %2").arg(inQuotes(name()), m_rival ? describeClash() : m_failure)},
        remedy);
}

} // namespace qd
