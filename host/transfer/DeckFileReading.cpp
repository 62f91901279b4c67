#include "host/base/JsonFolding.h"
#include "host/base/Unicode.h"
#include "host/deck/DeckJson.h"
#include "host/deck/Layout.h"
#include "host/deck/Weight.h"
#include "host/deck/WidgetJson.h"
#include "host/transfer/DeckFile.h"

namespace qd {
namespace {

Text tooManyParts()
{
    return Text::tr("A deck may have %1 widgets and %2 pages.").arg(Deck::maxWidgets, Deck::maxPages);
}

/// Reads each widget while the file is parsed, and leaves a stand-in, since its JSON would take far more
/// room.
class WidgetFolder {
public:
    Result<bool> fold(Json& item)
    {
        // The first bad one stays, to be refused by its place. Nothing behind it will be reached.
        if (m_hasMetBadOne) {
            item = nullptr;
            return true;
        }
        const Result<WidgetPtr> widget = readWidget(item);
        m_hasMetBadOne = !widget;
        if (!widget)
            return false;
        if (m_widgets.size() == Deck::maxWidgets)
            return fail(Fault::Invalid, tooManyParts());
        item = {{"id", (*widget)->id}, {"folded", Json::binary({}, m_widgets.size())}};
        m_widgets << *widget;
        m_weight += weightOf(*widget);
        return checkDeckWeight(m_weight).map([] { return true; });
    }

    WidgetPtr widgetFor(const Field& item) const
    {
        if (const Field mark = item["folded"]; mark && mark.json().is_binary())
            return m_widgets[static_cast<qsizetype>(mark.json().get_binary().subtype())];
        return readWidget(item, item.object().dump());
    }

private:
    QList<WidgetPtr> m_widgets;
    qint64 m_weight = 0;
    bool m_hasMetBadOne = false;
};

/// Checks as it reads what the write path would check later, so that a refusal can say where.
class DeckFileReader {
public:
    explicit DeckFileReader(const WidgetFolder& folder) : m_folder(folder) {}

    DeckFile read(const Field& json)
    {
        if (json["quarterdeck"]) {
            readBundle(json);
        } else if (json["profiles"] || json["schema"]) {
            readDeck(json);
        } else if (json["pages"] || json["grid"]) {
            readLoneProfile(json);
        } else if (json["widgets"]) {
            readLonePage(json);
        } else {
            json.reject(
                Text::tr("This is no deck, profile or page: it has none of profiles, pages and widgets."));
        }
        return std::move(m_file);
    }

private:
    void readBundle(const Field& json)
    {
        if (json["quarterdeck"].integer(1) > 1)
            json["quarterdeck"].reject(Text::tr("A newer Quarterdeck made this file. Update to import it."));
        if (json["deck"]) {
            json.allowOnly({"quarterdeck", "deck", "automations", "pictures"});
            readDeck(json["deck"]);
            if (json["automations"])
                m_file.automations = readAutomations(json["automations"]);
        } else if (json["profile"]) {
            json.allowOnly({"quarterdeck", "profile", "pictures"});
            readLoneProfile(json["profile"]);
        } else {
            json.allowOnly({"quarterdeck", "page", "pictures"});
            readLonePage(json["page"]);
        }
        for (const auto& [icon, base64] : json["pictures"].members()) {
            m_file.pictures[icon] = QByteArray::fromBase64(base64.text().toLatin1());
            base64.accept(Pictures::check(icon, m_file.pictures[icon]));
        }
    }

    void readDeck(const Field& json)
    {
        if (json["automations"]) {
            json["automations"].reject(
                Text::tr("Automations are imported with their deck, from a .quarterdeck file."));
        }
        json.allowOnly({"schema", "rev", "profiles"});
        m_file.schema = json["schema"].smallInteger(Deck::oldestSchema, Deck::newestSchema);
        for (const Field& profile : json["profiles"].items())
            m_file.profiles << readProfile(profile);
        if (m_file.profiles.isEmpty())
            json["profiles"].reject(Text::tr("A deck needs a profile, and each profile at least one page."));
    }

    void readLoneProfile(const Field& json)
    {
        m_file.scope = DeckFile::Scope::Profile;
        m_file.profiles << readProfile(json);
    }

    void readLonePage(const Field& json)
    {
        const Grid widest{Deck::maxGridSpan, Deck::maxGridSpan};
        m_file.scope = DeckFile::Scope::Page;
        m_file.profiles << Profile{.pages = {readPage(json, widest)}};
    }

    Profile readProfile(const Field& json)
    {
        Profile profile = readOwnMembersOfProfile(json);
        claim(m_profileIds, json["id"], Text::tr("There are two profiles with the id %1."));
        for (const Field& page : json["pages"].items())
            profile.pages << readPage(page, profile.grid);
        if (profile.pages.isEmpty())
            json["pages"].reject(Text::tr("A deck needs a profile, and each profile at least one page."));
        return profile;
    }

    PagePtr readPage(const Field& json, const Grid& grid)
    {
        const auto page = std::make_shared<Page>(readOwnMembersOfPage(json));
        claim(m_pageIds, json["id"], Text::tr("There are two pages with the id %1."));
        for (const Field& each : json["widgets"].items()) {
            const WidgetPtr widget = m_folder.widgetFor(each);
            claim(m_widgetIds, each["id"], m_repeatedWidget);
            each.accept(checkPlacement(grid, *page, *widget));
            page->widgets << widget;
        }
        if (m_pageIds.size() > Deck::maxPages)
            json.reject(tooManyParts());
        return page;
    }

    static void claim(QSet<QString>& ids, const Field& id, const Text& problem)
    {
        if (ids.contains(id.text()))
            id.reject(problem.arg(inQuotes(id.text())));
        ids.insert(id.text());
    }

    const WidgetFolder& m_folder;
    const Text m_repeatedWidget = Text::tr("There are two widgets with the id %1.");
    DeckFile m_file;
    QSet<QString> m_profileIds;
    QSet<QString> m_pageIds;
    QSet<QString> m_widgetIds;
};

Result<QByteArray> readAsUtf8(const QString& path)
{
    QFile file(path);
    // Opening a pipe could wait for ever.
    if (QFileInfo(path).exists() && !QFileInfo(path).isFile())
        return fail(Fault::Invalid, Text::tr("It is not a file."));
    if (!file.open(QIODevice::ReadOnly))
        return fail(Fault::NotFound, Text(file.errorString() + '.'));
    if (file.size() > DeckFile::maxBytes) {
        return fail(Fault::Invalid,
                    Text::tr("A file may have %1 MiB.").arg(DeckFile::maxBytes / 1024 / 1024));
    }
    return toPlainUtf8(file.readAll());
}

} // namespace

Result<DeckFile> readDeckFile(const QString& path)
{
    WidgetFolder folder;
    const JsonFolding folding{"widgets", [&](Json& item) { return folder.fold(item); }};
    const Result<Json> json = readAsUtf8(path).and_then(
        [&](const QByteArray& text) { return parseFoldingJson(text, DeckFile::maxValues, folding); });
    if (!json)
        return fail(json.error());
    return readJson<DeckFile>(*json, [&](const Field& root) { return DeckFileReader(folder).read(root); });
}

} // namespace qd
