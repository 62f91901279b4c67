#include "ui/workspace/Workspace.h"

namespace qd {

namespace {

const ActionSpec* actionAmong(const QList<ProviderInfo>& providers, const QString& providerId,
                              const QString& actionId)
{
    const auto provider = std::ranges::find(providers, providerId, &ProviderInfo::id);
    return provider == providers.end() ? nullptr : provider->action(actionId);
}

} // namespace

Workspace::Workspace(Clock& clock, const QString& dataFolder)
    : m_clock(clock)
    , m_preferences(dataFolder)
    , m_commands(m_preferences)
    , m_pictures(DataFolder::picturesPathIn(dataFolder))
{
}

const Page& Workspace::page() const
{
    const Page* page = deck().findPage(m_view.pageId());
    return page ? *page : deck().firstPage();
}

const ActionSpec* Workspace::action(const QString& providerId, const QString& actionId) const
{
    return actionAmong(m_providers, providerId, actionId);
}

ActionLookup Workspace::actionLookup() const
{
    return [providers = m_providers](const DoAction& call) {
        return actionAmong(providers, call.provider, call.action);
    };
}

void Workspace::wantVariables(const QObject* who, bool isWanted)
{
    const bool wereWanted = !m_wantingVariables.isEmpty();
    m_wantingVariables.remove(who);
    if (isWanted)
        m_wantingVariables.insert(who);
    if (wereWanted == m_wantingVariables.isEmpty())
        tell([isWanted](Workbench& host) { host.variableFeed().setWanted(isWanted); });
}

QList<SourceSpec> Workspace::sources() const
{
    QList<SourceSpec> all;
    for (const ProviderInfo& provider : m_providers)
        all += provider.sources;
    return all;
}

const SourceSpec* Workspace::source(const QString& id) const
{
    for (const ProviderInfo& provider : m_providers) {
        if (const auto found = std::ranges::find(provider.sources, id, &SourceSpec::id);
            found != provider.sources.end())
            return &*found;
    }
    return nullptr;
}

Scope Workspace::scope() const
{
    return [this](const QString& name) -> MaybeValue {
        const auto found = std::ranges::lower_bound(m_variables, name, {},
                                                    [](const LiveVariable& each) { return each.spec.name; });
        return found != m_variables.end() && found->spec.name == name ? found->value : std::nullopt;
    };
}

HostRequest<Deck> Workspace::write(const Write& request)
{
    emit settling();
    return ask(&Workbench::write, request);
}

void Workspace::step(Document document, WriteKind kind)
{
    write({.document = document, .kind = kind})
        .always(this, [this, before = deck()](const Result<Deck>& after) {
            if (!after)
                return emit noticed({Notice::Level::Information, after.error().message, passingNews}, {});
            const QList<const Page*> changed = after->pagesNotSharedWith(before);
            if (!changed.isEmpty() && !changed.contains(after->findPage(m_view.pageId())))
                turnTo(changed.first()->id);
        });
}

void Workspace::turnTo(const QString& pageId)
{
    emit settling();
    tell([pageId](Workbench& host) { host.surface().turnTo(pageId); });
}

void Workspace::turnBy(qsizetype pages)
{
    turnTo(m_view.pages[(m_view.pageIndex + pages + m_view.pages.size()) % m_view.pages.size()].pageId);
}

void Workspace::takeNews(const DeckNews& news)
{
    m_deck = news.deck;
    emit deckChanged(news);
}

void Workspace::takeView(const PageView& view)
{
    m_view = view;
    emit viewChanged(view);
}

void Workspace::takeKeys(const QList<KeyView>& keys)
{
    for (const KeyView& key : keys)
        *std::ranges::find(m_view.keys, key.id, &KeyView::id) = key;
    emit keysChanged(keys);
}

void Workspace::takeProviders(const QList<ProviderInfo>& providers)
{
    m_providers = providers;
    emit providersChanged();
}

void Workspace::takeSecrets(const QSet<QString>& filledSlotIds)
{
    m_filledSlotIds = filledSlotIds;
    emit secretsChanged();
}

void Workspace::takeVariables(const QList<LiveVariable>& variables)
{
    m_variables = variables;
    emit variablesChanged();
}

} // namespace qd
