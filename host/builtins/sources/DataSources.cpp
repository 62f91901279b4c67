#include "host/builtins/sources/DataSources.h"

#include "host/base/Countdown.h"

namespace qd {
namespace {

const QString sourcesPrefix = SourceUse::providerId + '.';

QString fieldOf(const QString& name)
{
    return name.section('.', -1);
}

/// The id in `src.<source>.@<widgetId>.<field>`; empty for another form.
QString keyNamedIn(const QString& name)
{
    const QString middle = name.section('.', 2, -2);
    return middle.startsWith('@') ? middle.sliced(1) : QString();
}

ProviderInfo sourcesInfo()
{
    const ActionSpec refresh{.id = "refresh",
                             .icon = "refresh",
                             .name = Text::tr("Refresh a data source"),
                             .description =
                                 Text::tr("Reads a source again without waiting for its interval."),
                             .arguments = {{.name = "source",
                                            .label = Text::tr("Data source"),
                                            .description = Text::tr("Its id."),
                                            .example = "weather",
                                            .isRequired = true,
                                            .hasLiveChoices = true}},
                             .effect = Effect::Harmless,
                             .changes = "src.{{source}}"};
    return {
        .id = SourceUse::providerId,
        .name = Text::tr("Data sources"),
        .description = Text::tr("JSON from the web, which the user defines under Setup > Connections. A key "
                                "that names one in its sources reads a field as this.<field>."),
        .actions = {refresh},
        .variables = {{"src.<source>.<field>", VariableKind::Text,
                       Text::tr("A field, which is text, a number or a bool as the answer has it")},
                      {"src.<source>.ok", VariableKind::Bool,
                       Text::tr("Whether the source answered when it was last asked")},
                      {"src.<source>.error", VariableKind::Text, Text::tr("Why the source did not answer")},
                      {"src.<source>.updated", VariableKind::Number,
                       Text::tr("When the source last answered, from 1970"), "s"}}};
}

} // namespace

DataSources::DataSources(const Services& services)
    : BuiltIn(sourcesInfo())
    , m_services(services)
    , m_list(services.database, services.secrets)
    , m_reader(services.web, services.secrets)
{
    connect(&m_list, &SourceList::changed, this, &DataSources::followDefinitions);
    connect(&services.secrets, &SecretStore::slotChanged, this, &DataSources::followSecret);
    connect(&services.editor, &DeckEditor::changed, this, [this] {
        if (m_isAnyNamedByKey)
            m_watchNews.request();
    });
}

Result<SourceUse> DataSources::useOf(const QString& name) const
{
    SourceUse use = SourceUse::ofVariable(name);
    const Source* source = m_list.find(use.source);
    if (!source)
        return fail(Fault::NotFound, m_list.noSuchSource(use.source));
    const QString widgetId = keyNamedIn(name);
    const QString field =
        widgetId.isEmpty() ? name.section('.', use.arguments.empty() ? 2 : 3) : fieldOf(name);
    if (!source->fields.contains(field) && !Source::statusFields().contains(field)) {
        const Text problem =
            Text::tr("The source %1 has no field %2.").arg(inQuotes(use.source), inQuotes(field));
        return fail(Fault::NotFound, withNearest(problem, field, source->spec().fields));
    }
    if (widgetId.isEmpty())
        return use;
    const Deck::Entry* entry = m_services.editor.deck().findWidget(widgetId);
    if (!entry || !entry->widget->sourcePrefix.startsWith(use.prefix())) {
        return fail(
            Fault::NotFound,
            Text::tr("There is no key %1 with the source %2.").arg(inQuotes(widgetId), inQuotes(use.source)));
    }
    return SourceUse::ofVariable(entry->widget->sourcePrefix);
}

Feed* DataSources::findFeed(const QString& name) const
{
    const Result<SourceUse> use = useOf(name);
    const auto found = use ? m_feeds.find(use->prefix()) : m_feeds.end();
    return found == m_feeds.end() ? nullptr : found->second.get();
}

bool DataSources::hasRoomForUnfollowed(const QString& sourceId) const
{
    return std::ranges::count_if(m_feeds, [&](const auto& entry) {
               const Feed& feed = *entry.second;
               return feed.source().id == sourceId && !feed.isWanted() && !feed.isDue();
           }) < maxUnfollowedFeeds;
}

Feed* DataSources::openFeed(const QString& name, bool isFollowed) const
{
    const Result<SourceUse> use = useOf(name);
    if (Feed* known = findFeed(name); known || !use)
        return known;
    if (!isFollowed && !hasRoomForUnfollowed(use->source))
        return nullptr;
    if (m_feeds.size() >= maxFeeds) {
        std::erase_if(m_feeds, [&](const auto& entry) {
            return entry.second.use_count() == 1 &&
                   (isFollowed ? entry.second->isIdle() : entry.second->isDue());
        });
    }
    if (m_feeds.size() >= maxFeeds)
        return nullptr;
    const auto changed = [&variables = m_services.variables, prefix = SourceUse{use->source}.prefix()] {
        variables.refreshAll(prefix);
    };
    return (m_feeds[use->prefix()] =
                std::make_shared<Feed>(Feed::Services{m_reader, m_services.web, m_services.clock},
                                       *m_list.find(use->source), use->arguments, changed))
        .get();
}

void DataSources::fetch(const QStringList& names, const std::function<void()>& ready) const
{
    const auto answered = countdown(names.size(), ready);
    for (const QString& name : names) {
        Feed* feed = openFeed(name, false);
        feed ? feed->whenCurrent(answered) : answered();
    }
}

void DataSources::followWatches()
{
    const QStringList names = m_services.variables.watchedUnder(sourcesPrefix);
    m_isAnyNamedByKey =
        std::ranges::any_of(names, [](const QString& name) { return !keyNamedIn(name).isEmpty(); });
    QSet<const Feed*> wanted;
    std::ranges::transform(names, std::inserter(wanted, wanted.end()),
                           std::bind_front(&DataSources::findFeed, this));
    for (const auto& entry : Feeds(m_feeds))
        entry.second->setWanted(wanted.contains(entry.second.get()));
    for (const QString& name : names) {
        if (Feed* feed = openFeed(name, true))
            feed->setWanted(true);
    }
    m_services.variables.refreshAll(sourcesPrefix);
}

void DataSources::followDefinitions()
{
    QList<SourceSpec> specs;
    for (const Source& source : m_list.all())
        specs << source.spec();
    setSources(specs);
    for (const auto& [prefix, feed] : Feeds(m_feeds)) {
        const Source* source = m_list.find(feed->source().id);
        if (!source) {
            m_feeds.erase(prefix);
            feed->setWanted(false);
        }
        if (!source || *source != feed->source())
            feed->redefine(source ? *source : Source());
    }
    m_services.catalogue.publish(shared_from_this());
    m_watchNews.request();
}

void DataSources::followSecret(const QString& slotId)
{
    for (const auto& entry : Feeds(m_feeds)) {
        const Source source = entry.second->source();
        if (std::ranges::any_of(source.secretNames(),
                                [&](const QString& name) { return source.slotOf(name).id == slotId; }))
            entry.second->redefine(source);
    }
    m_watchNews.request();
}

MaybeValue DataSources::readToShow(const QString& name) const
{
    const Feed* feed = findFeed(name);
    return feed ? feed->valueOf(fieldOf(name)) : std::nullopt;
}

bool DataSources::knows(const QString& name) const
{
    const Feed* feed = findFeed(name);
    return feed &&
           (feed->isFresh() || (Source::statusFields().contains(fieldOf(name)) && feed->valueOf("ok")));
}

MaybeValue DataSources::read(const QString& name) const
{
    return knows(name) ? readToShow(name) : std::nullopt;
}

Text DataSources::doubt(const QString& name) const
{
    const Result<SourceUse> use = useOf(name);
    if (!use)
        return use.error().message;
    const Feed* feed = findFeed(name);
    const bool isFull =
        !feed && m_feeds.size() >= maxFeeds &&
        std::ranges::none_of(m_feeds, [](const auto& entry) { return entry.second->isIdle(); });
    if (isFull || (!feed && !hasRoomForUnfollowed(use->source)))
        return Text::tr("Too many different sets of arguments are being read just now.");
    if (!feed || knows(name))
        return {};
    const QString source = inQuotes(feed->source().name);
    if (!feed->valueOf("updated")) {
        return feed->failure().isEmpty()
                   ? Text()
                   : Text::tr("The source %1 cannot be read. %2").arg(source, feed->failure());
    }
    return feed->failure().isEmpty()
               ? Text::tr("This is out of date, and %1 is being read again.").arg(source)
               : Text::tr("This is out of date, because %1 cannot be read. %2").arg(source, feed->failure());
}

QList<VariableSpec> DataSources::variables() const
{
    QList<VariableSpec> specs;
    const auto add = [&](const Source& source, const QString& prefix) {
        for (VariableSpec status : info().variables.sliced(1)) {
            status.name = prefix + fieldOf(status.name);
            specs << status;
        }
        for (const auto& field : source.fields) {
            const MaybeValue value = readToShow(prefix + field.first);
            specs.append(
                {prefix + field.first, value ? kindOf(*value) : VariableKind::Text, Text(source.name)});
        }
    };
    for (const Source& source : m_list.all())
        add(source, SourceUse{source.id}.prefix());
    for (const auto& [prefix, feed] : m_feeds) {
        if (feed->isWanted() && prefix.contains('?'))
            add(feed->source(), prefix);
    }
    return specs;
}

void DataSources::choices(const ChoiceQuery&, const Callback<QList<Choice>>& done) const
{
    QList<Choice> all;
    for (const Source& source : m_list.all())
        all.append({source.id, source.name});
    done(all);
}

void DataSources::run(ActionCall call, ActionCallback done)
{
    const QString id = call.text("source");
    if (!m_list.find(id))
        return done(fail(Fault::NotFound, m_list.noSuchSource(id)));
    Feeds feeds = m_feeds;
    std::erase_if(feeds, [&](const auto& entry) { return entry.second->source().id != id; });
    const auto answered = countdown(feeds.size() + 1, [done] { done(QString()); });
    for (const auto& entry : feeds)
        entry.second->refresh(answered);
    answered();
}

void DataSources::test(SourceReader::Query query, const Callback<SourceReading>& done)
{
    query.wantsSamples = true;
    const auto job = std::make_shared<std::shared_ptr<void>>();
    const auto entry = m_tests.insert(m_tests.end(), job);
    *job = m_reader.read(std::move(query), [this, entry, done](const Result<SourceReading>& reading) {
        done(reading);
        m_tests.erase(entry);
    });
}

} // namespace qd
