#include "host/catalogue/SourceUse.h"
#include "host/deck/DeckJson.h"
#include "host/deck/WidgetJson.h"
#include "host/flows/BlockJson.h"
#include "host/storage/Files.h"
#include "host/transfer/DeckFile.h"

#include <QRegularExpression>
#include <QSaveFile>

namespace qd {
namespace {

QStringList secretsGivenIn(const QString& provider, const QString& actionId, const Catalogue& catalogue)
{
    QStringList names;
    const ActionSpec* action = catalogue.action(provider, actionId);
    for (const ArgumentSpec& argument : action ? action->arguments : QList<ArgumentSpec>()) {
        if (argument.kind == ArgumentKind::Secret)
            names << argument.name;
    }
    return names;
}

bool holdsSecret(const Flow& flow, const Catalogue& catalogue)
{
    bool holds = false;
    forEachBlock(flow.blocks, [&](const Block& block) {
        if (const auto* call = std::get_if<DoAction>(&block.step)) {
            for (const QString& name : secretsGivenIn(call->provider, call->action, catalogue))
                holds |= call->argument(name) != nullptr;
        }
    });
    return holds;
}

/// `holders` are flows or automations, with their blocks in the member `list`.
void dropSecretsIn(Json& holders, const char* list, const Catalogue& catalogue)
{
    for (Json& holder : holders) {
        forEachBlockIn(holder[list], [&](Json& block, const QList<int>&) {
            if (block["block"] != "doAction" || !block.value("args", Json()).is_object())
                return;
            for (const QString& name :
                 secretsGivenIn(block["plugin"].get<QString>(), block["action"].get<QString>(), catalogue))
                block["args"].erase(name.toStdString());
        });
    }
}

Json plainJsonOf(const DeckFile& file)
{
    if (file.scope == DeckFile::Scope::Page)
        return Json::parse(textOf(file.profiles.first().pages.first()));
    if (file.scope == DeckFile::Scope::Profile)
        return Json::parse(textOf(file.profiles.first()));
    Json deck{{"schema", file.schema}};
    for (const Profile& profile : file.profiles)
        deck["profiles"].push_back(Json::parse(textOf(profile)));
    return deck;
}

Json bundleOf(const DeckFile& file, const Pictures& pictures, QList<Text>& omissions)
{
    constexpr std::array scopeNames{"deck", "profile", "page"};
    Json bundle{{"quarterdeck", 1}, {"pictures", Json::object()}};
    bundle[scopeNames.at(static_cast<std::size_t>(file.scope))] = plainJsonOf(file);
    if (file.automations)
        bundle["automations"] = Json::parse(file.automations->stored);
    qsizetype missing = 0;
    for (const QString& icon : picturesUsedBy(file)) {
        if (QFile png(pictures.pathOf(icon)); png.open(QIODevice::ReadOnly)) {
            bundle["pictures"][icon.toStdString()] = png.readAll().toBase64();
        } else {
            ++missing;
        }
    }
    if (missing > 0)
        omissions << Text::tr("Pictures left out, because they are not on this computer: %1.").arg(missing);
    return bundle;
}

} // namespace

Result<DeckFile> extract(const Deck& deck, DeckFile::Scope scope, const QString& id)
{
    if (scope == DeckFile::Scope::Deck)
        return DeckFile{scope, deck.profiles(), deck.schema(), deck.automations()};
    if (const Profile* profile = deck.findProfile(id); profile && scope == DeckFile::Scope::Profile)
        return DeckFile{scope, {*profile}};
    if (const PagePtr page = deck.sharePage(id); page && scope == DeckFile::Scope::Page)
        return DeckFile{scope, {Profile{.pages = {page}}}};
    return fail(scope == DeckFile::Scope::Page ? noSuchPage(deck, id) : noSuchProfile(deck, id));
}

void dropSecrets(DeckFile& file, const Catalogue& catalogue)
{
    const auto isTainted = [&](const Flow& flow) { return holdsSecret(flow, catalogue); };
    for (Profile& profile : file.profiles) {
        for (PagePtr& page : profile.pages) {
            const auto clean = std::make_shared<Page>(*page);
            for (WidgetPtr& widget : clean->widgets) {
                if (std::ranges::any_of(widget->flows, isTainted)) {
                    Json json = Json::parse(widget.stored());
                    dropSecretsIn(json["flows"], "blocks", catalogue);
                    widget = readWidget(json).value();
                }
                for (const QString& name : SourceUse::ofVariable(widget->sourcePrefix).secretsIn(catalogue)) {
                    Json json = Json::parse(widget.stored());
                    json["sources"][0]["args"].erase(name.toStdString());
                    widget = readWidget(json).value();
                }
            }
            page = clean;
        }
    }
    if (file.automations && std::ranges::any_of(file.automations->all, isTainted, &Automation::flow)) {
        Json json = Json::parse(file.automations->stored);
        dropSecretsIn(json["automations"], "body", catalogue);
        file.automations = readJson<Automations>(json, readAutomations).value();
    }
}

QSet<QString> picturesUsedBy(const DeckFile& file)
{
    // Wherever it stands, since a template or a variable can choose a picture as well as an icon can.
    static const QRegularExpression reference("img:[0-9a-f]{64}");
    QSet<QString> icons;
    const auto search = [&](const JsonText& text) {
        if (text.find("img:") == JsonText::npos)
            return;
        const QString searched = QString::fromStdString(text);
        for (const QRegularExpressionMatch& found : reference.globalMatch(searched))
            icons.insert(found.captured());
    };
    for (const Profile& profile : file.profiles) {
        for (const PagePtr& page : profile.pages) {
            for (const WidgetPtr& widget : page->widgets)
                search(widget.stored());
        }
    }
    if (file.automations)
        search(file.automations->stored);
    return icons;
}

Result<QList<Text>> writeDeckFile(const QString& path, const DeckFile& file, const Pictures& pictures)
{
    const bool isPlain = path.endsWith(".json", Qt::CaseInsensitive);
    QList<Text> omissions;
    if (isPlain &&
        (!picturesUsedBy(file).isEmpty() || (file.automations && !file.automations->all.isEmpty())))
        omissions << Text::tr("Plain JSON has no pictures or automations. A .quarterdeck file has both.");
    const JsonText text =
        (isPlain ? plainJsonOf(file) : bundleOf(file, pictures, omissions)).dump(1, '\t') + '\n';
    if (std::ssize(text) > DeckFile::maxBytes) {
        return fail(
            Fault::Invalid,
            Text::tr(
                "A file of over %1 MiB could not be imported again. Export one profile or page at a time.")
                .arg(DeckFile::maxBytes / 1024 / 1024));
    }
    QSaveFile saved(path);
    if (!saved.open(QIODevice::WriteOnly) || !writeAndCommit(saved, text))
        return fail(Fault::Failed, Text::tr("Cannot write %1: %2").arg(path, saved.errorString()));
    return omissions;
}

} // namespace qd
