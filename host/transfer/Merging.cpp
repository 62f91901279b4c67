#include "host/transfer/Merging.h"

#include "host/deck/Members.h"
#include "host/deck/WidgetJson.h"
#include "host/editing/Arranging.h"
#include "host/editing/Edits.h"
#include "host/flows/BlockJson.h"
#include "host/transfer/KeyLinks.h"

#include <QRegularExpression>

namespace qd {
namespace {

/// Hands out ids that neither the deck nor the newcomers have.
class IdPool {
public:
    IdPool(QString stem, std::function<bool(const QString&)> isOnDeck)
        : m_stem(std::move(stem))
        , m_isOnDeck(std::move(isOnDeck))
    {
    }

    void reserve(const QString& id) { m_reserved.insert(id); }

    QString insteadOf(const QString& id)
    {
        QString free = id;
        while (m_isOnDeck(free) || (free != id && m_reserved.contains(free)))
            free = m_stem + QString::number(++m_lastNumber);
        return free;
    }

private:
    QString m_stem;
    std::function<bool(const QString&)> m_isOnDeck;
    QSet<QString> m_reserved;
    qint64 m_lastNumber = 0;
};

QString unusedName(const QString& name, const QStringList& used)
{
    QString free = name;
    for (int number = 2; !name.isEmpty() && used.contains(free, Qt::CaseInsensitive); ++number)
        free = name.left(maxNameLength - 8) + ' ' + QString::number(number);
    return free;
}

/// A page is named by its id, or by its name in any case. Either could mean another page on this deck.
struct NewPageIds {
    QHash<QString, QString> byId;
    QHash<QString, QString> byName;

    void redirect(Json& block) const
    {
        static const Json::json_pointer target("/args/page/text");
        static const QRegularExpression byPosition(R"(\Apage \d+\z)",
                                                   QRegularExpression::CaseInsensitiveOption);
        if (block.value("plugin", Json()) != "deck" || block.value("action", Json()) != "go_to_page" ||
            !block.contains(target))
            return;
        const QString page = block[target].get<QString>().trimmed();
        if (const QString id = byId.value(page, byName.value(page.toCaseFolded()));
            !id.isEmpty() && !page.contains(byPosition))
            block[target] = id;
    }
};

QStringList pagesNamedBy(const Widget& widget)
{
    QStringList names;
    for (const Flow& flow : widget.flows) {
        forEachBlock(flow.blocks, [&](const Block& block) {
            const auto* call = std::get_if<DoAction>(&block.step);
            if (const auto name = call && call->provider == "deck" ? call->fillIn("{{page}}") : std::nullopt)
                names << name->trimmed();
        });
    }
    return names;
}

struct LooseEnds {
    QList<std::pair<QString, QString>> pages;
    QList<std::pair<QString, QString>> keys;
};

Result<QList<PagePtr>> renumbered(const Deck& deck, const QList<PagePtr>& pages, const Catalogue* catalogue,
                                  LooseEnds& looseEnds)
{
    IdPool pageIds(freshIdStem(deck, "page"),
                   [&](const QString& id) { return deck.findPage(id) != nullptr; });
    IdPool widgetIds(freshIdStem(deck, "key"),
                     [&](const QString& id) { return deck.findWidget(id) != nullptr; });
    for (const PagePtr& page : pages) {
        pageIds.reserve(page->id);
        for (const WidgetPtr& widget : page->widgets) {
            widgetIds.reserve(widget.id());
            for (const QString& name : pagesNamedBy(*widget))
                pageIds.reserve(name);
        }
    }
    NewPageIds newIds;
    QHash<QString, QString> newKeyIds;
    for (const PagePtr& page : pages) {
        for (const WidgetPtr& widget : page->widgets)
            newKeyIds[widget.id()] = widgetIds.insteadOf(widget.id());
        newIds.byId[page->id] = pageIds.insteadOf(page->id);
        if (!page->name.isEmpty() && !newIds.byName.contains(page->name.toCaseFolded()))
            newIds.byName[page->name.toCaseFolded()] = newIds.byId[page->id];
    }

    KeyLinks keyLinks(newKeyIds, catalogue);
    QList<PagePtr> copies;
    for (const PagePtr& page : pages) {
        const auto copy = std::make_shared<Page>(*page);
        copy->id = newIds.byId[page->id];
        for (WidgetPtr& widget : copy->widgets) {
            Json json = Json::parse(widget.stored());
            keyLinks.redirectNames(json);
            json["id"] = newKeyIds[widget.id()];
            for (std::size_t i = 0; i < widget->flows.size(); ++i) {
                if (!widget->flows[i].blocks.empty()) {
                    forEachBlockIn(json["flows"][i]["blocks"], [&](Json& block, const QList<int>&) {
                        newIds.redirect(block);
                        keyLinks.redirectArguments(block);
                    });
                }
            }
            const Result<WidgetPtr> read = readWidget(json);
            if (!read)
                return fail(read.error());
            widget = *read;
            for (const QString& name : pagesNamedBy(*widget)) {
                if (deck.findPage(name))
                    looseEnds.pages.emplaceBack(widget.id(), name);
            }
            for (const QString& id : keyLinks.takeStrangers())
                looseEnds.keys.emplaceBack(widget.id(), id);
        }
        copies << copy;
    }
    return copies;
}

/// Keeps what is the same in both, so that the history and the guard see only what differs.
Result<Deck> replaced(const Deck& deck, const DeckFile& file)
{
    QList<Profile> profiles = file.profiles;
    for (Profile& profile : profiles) {
        for (PagePtr& page : profile.pages) {
            const auto copy = std::make_shared<Page>(*page);
            for (WidgetPtr& widget : copy->widgets) {
                if (const Deck::Entry* known = deck.findWidget(widget.id());
                    known && known->widget.stored() == widget.stored())
                    widget = known->widget;
            }
            page = copy;
        }
    }
    const bool hasOtherAutomations =
        file.automations && file.automations->stored != deck.automations().stored;
    return (hasOtherAutomations ? deck.withAutomations(*file.automations) : deck)
        .withSchemaAtLeast(file.schema)
        .withProfiles(std::move(profiles));
}

QList<Profile> withProfile(const Deck& deck, Profile profile)
{
    QStringList names;
    std::ranges::transform(deck.profiles(), std::back_inserter(names), &Profile::name);
    profile.name = unusedName(profile.name, names);
    profile.id = IdPool("profile-", [&](const QString& id) {
                     return id.isEmpty() || deck.findProfile(id);
                 }).insteadOf(profile.id);
    return deck.profiles() + QList{profile};
}

QList<Profile> withPage(const Deck& deck, Page page, const QString& neighbourPageId)
{
    const PagePtr neighbour = deck.sharePage(neighbourPageId);
    const Profile& home = neighbour ? deck.profileOf(*neighbour) : deck.profiles().first();
    const QSize span = spanOf({std::make_shared<Page>(page)});
    if (!home.grid.cells().contains(QRect({}, span))) {
        Grid grid = home.grid;
        grid.cols = std::max(grid.cols, span.width());
        grid.rows = std::max(grid.rows, span.height());
        return withProfile(deck, {{}, page.name, grid, {std::make_shared<Page>(page)}});
    }
    QStringList names;
    std::ranges::transform(home.pages, std::back_inserter(names), &Page::name);
    page.name = unusedName(page.name, names);
    QList<Profile> profiles = deck.profiles();
    profiles[&home - deck.profiles().constData()].pages.insert(
        neighbour ? home.pages.indexOf(neighbour) + 1 : home.pages.size(), std::make_shared<Page>(page));
    return profiles;
}

} // namespace

Result<Merged> mergeInto(const Deck& deck, const DeckFile& file, const QString& neighbourPageId,
                         const Catalogue* catalogue)
{
    LooseEnds looseEnds;
    const auto with = [&](const QList<PagePtr>& pages, const Result<Deck>& merged) {
        QStringList ids;
        std::ranges::transform(pages, std::back_inserter(ids), &Page::id);
        return merged.map([&](const Deck& whole) {
            return Merged{whole, ids, looseEnds.pages, looseEnds.keys};
        });
    };
    if (file.scope == DeckFile::Scope::Deck) {
        return replaced(deck, file).and_then([&](const Deck& whole) {
            return with(whole.allPages(), whole);
        });
    }

    Profile profile = file.profiles.first();
    return renumbered(deck, profile.pages, catalogue, looseEnds).and_then([&](const QList<PagePtr>& pages) {
        profile.pages = pages;
        return with(pages, deck.withProfiles(file.scope == DeckFile::Scope::Page
                                                 ? withPage(deck, *pages.first(), neighbourPageId)
                                                 : withProfile(deck, profile)));
    });
}

} // namespace qd
