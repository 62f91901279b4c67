#include "host/runtime/SecretArguments.h"

#include "host/secrets/SecretNeed.h"

namespace qd {
namespace {

struct Wanted {
    QString slotId;
    ArgumentSpec argument;
};

void revealEach(SecretStore& store, QList<Wanted> wanted, Revealed sofar, const Callback<Revealed>& done)
{
    if (wanted.isEmpty())
        return done(sofar);
    const Wanted next = wanted.takeLast();
    const auto add = [&store, next, wanted, sofar, done](const Result<QString>& secret) mutable {
        const Result<Json> value = secret.and_then([&](const QString& text) {
            return next.argument.isStructuredSecret ? parseJson(text.toUtf8(), maxArgumentDepth) : Json(text);
        });
        if (!value)
            return done(fail(value.error()));
        sofar.secrets += textsIn(*value);
        sofar.arguments[next.argument.name.toStdString()] = *value;
        revealEach(store, wanted, sofar, done);
    };
    store.reveal(next.slotId, add);
}

/// Any few characters in a row count, since a quotation may be cut short or escaped.
bool mayQuoteAny(const QString& text, const QStringList& secrets)
{
    constexpr qsizetype tellingLength = 4;
    for (const QString& secret : secrets) {
        for (const QString& form :
             {secret, revealHidden(secret), QString(secret.toUtf8().toPercentEncoding())}) {
            const qsizetype length = std::min(form.size(), tellingLength);
            for (qsizetype start = 0; start + length <= form.size(); ++start) {
                if (text.contains(QStringView(form).sliced(start, length)))
                    return true;
            }
        }
    }
    return false;
}

void forEachCall(const Deck& deck, const std::function<void(const Owner&, const DoAction&)>& visit)
{
    const auto visitFlow = [&](const Owner& owner, const Flow& flow) {
        forEachBlock(flow.blocks, [&](const Block& block) {
            if (const auto* call = std::get_if<DoAction>(&block.step))
                visit(owner, *call);
        });
    };
    for (const PagePtr& page : deck.allPages()) {
        for (const WidgetPtr& widget : page->widgets) {
            for (const Flow& flow : widget->flows)
                visitFlow(widget->owner(), flow);
        }
    }
    for (const AutomationPtr& automation : deck.automations().all)
        visitFlow(automation->owner(), automation->flow);
}

} // namespace

Result<QString> scrubbed(const Result<QString>& answer, const QStringList& secrets)
{
    if (answer) { // A state is an id, which the key needs as it is.
        return std::ranges::any_of(secrets, [&](const QString& secret) { return answer->contains(secret); })
                   ? QString()
                   : *answer;
    }
    if (answer.error().fault != Fault::Failed || !mayQuoteAny(answer.error().message.english(), secrets))
        return answer;
    return fail(Fault::Failed,
                Text::tr("The plugin reported an error, which is not shown because it may quote a secret."));
}

void revealSecrets(SecretStore& store, const Owner& owner, const DoAction& call, const ActionSpec& action,
                   Json arguments, const Callback<Revealed>& done)
{
    Revealed defaults{std::move(arguments), {}};
    QList<Wanted> wanted;
    for (const ArgumentSpec& argument : action.arguments) {
        if (argument.kind != ArgumentKind::Secret)
            continue;
        defaults.secrets += textsIn(argument.defaultValue);
        if (store.hasAnyOf(owner)) {
            if (const QString id = SecretSlot(owner, call, argument.name).id; store.isSet(id))
                wanted.append({id, argument});
        }
    }
    revealEach(store, wanted, std::move(defaults), done);
}

QList<SecretListing> listSecrets(const Deck& deck, const Readiness& readiness)
{
    QList<SecretListing> listings;
    QSet<QString> listed;
    const auto add = [&](const SecretSlot& slot, SecretListing::State state) {
        if (!listed.contains(slot.id))
            listings.append({slot, state});
        listed.insert(slot.id);
    };
    const QList<SecretSlot> filled = readiness.secrets.filledSlots();
    forEachCall(deck, [&](const Owner& owner, const DoAction& call) {
        for (const SecretSlot& stored : filled) {
            if (stored.owner.is(owner) && SecretSlot(owner, call, stored.argument).id == stored.id)
                add({owner, call, stored.argument}, SecretListing::State::Set);
        }
        const ActionSpec* action = readiness.catalogue.action(call.provider, call.action);
        for (const ArgumentSpec& argument : action ? action->arguments : QList<ArgumentSpec>()) {
            if (argument.kind == ArgumentKind::Secret && needFor(argument, *action, call) != SecretNeed::None)
                add({owner, call, argument.name}, SecretListing::State::Missing);
        }
    });
    for (const SecretSlot& slot : readiness.secrets.expectedSlots()) {
        add(slot,
            readiness.secrets.isSet(slot.id) ? SecretListing::State::Set : SecretListing::State::Missing);
    }
    for (const SecretSlot& stored : filled) {
        add(stored, stored.owner.kind == Owner::Kind::Plugin ? SecretListing::State::Set
                                                             : SecretListing::State::Detached);
    }
    return listings;
}

} // namespace qd
