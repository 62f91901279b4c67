#include "ui/editor/PageCommands.h"

#include "host/editing/Edits.h"
#include "host/surfaces/KeyViews.h"
#include "host/transfer/Merging.h"
#include "ui/forms/FileDialogs.h"

#include <QRegularExpression>

namespace qd {

PageCommands::PageCommands(Workspace& workspace, QWidget& window) : m_workspace(workspace), m_window(window)
{
    using enum Command;
    using Scope = DeckFile::Scope;
    const auto bind = [&](Command command, const std::function<void()>& run) {
        workspace.commands().bind(command, window, run);
    };
    bind(NextPage, [this] { m_workspace.turnBy(1); });
    bind(PreviousPage, [this] { m_workspace.turnBy(-1); });
    bind(AddPage, [this] {
        const QString name = tr("Page %1").arg(m_workspace.profile().pages.size() + 1);
        add([id = idOf(Scope::Profile),
             name](const Deck& deck) { return addPage(deck, id, freshPageId(deck), name); },
            Scope::Page);
    });
    bind(AddStreamingPage, [this] { addReady(ReadyPage::Streaming); });
    bind(AddMeetingPage, [this] { addReady(ReadyPage::Meeting); });
    bind(AddMusicPage, [this] { addReady(ReadyPage::Music); });
    bind(AddSystemMonitorPage, [this] { addReady(ReadyPage::SystemMonitor); });
    bind(AddProfile, [this] {
        const QString name = tr("Profile %1").arg(m_workspace.deck().profiles().size() + 1);
        add([name](const Deck& deck) { return addProfile(deck, name); }, Scope::Profile);
    });
    bind(DuplicatePage, [this] { duplicate(Scope::Page); });
    bind(DuplicateProfile, [this] { duplicate(Scope::Profile); });
    bind(MovePageUp, [this] { shiftPage(-1); });
    bind(MovePageDown, [this] { shiftPage(1); });
    bind(DeletePage, [this] {
        const PageView& view = m_workspace.view();
        remove([id = view.pageId()](const Deck& deck) { return removePage(deck, id); },
               Text::tr("The page %1 is deleted. Undo brings it back.")
                   .arg(inQuotes(view.pages[view.pageIndex].name)));
    });
    bind(DeleteProfile, [this] {
        remove([id = idOf(Scope::Profile)](const Deck& deck) { return removeProfile(deck, id); },
               Text::tr("The profile %1 is deleted. Undo brings it back.")
                   .arg(inQuotes(titleOf(m_workspace.profile()))));
    });
    bind(ExportPage, [this] { exportFile(Scope::Page); });
    bind(ExportProfile, [this] { exportFile(Scope::Profile); });
    bind(ExportDeck, [this] { exportFile(Scope::Deck); });
    bind(Import, [this] { importFile(); });
    connect(&workspace, &Workspace::viewChanged, this, &PageCommands::updateEnabled);
    connect(&workspace, &Workspace::viewChanged, this, [this](const PageView& view) {
        if (m_toName && view.pageId() == m_awaitedPageId)
            emit added(*std::exchange(m_toName, std::nullopt));
    });
}

void PageCommands::updateEnabled(const PageView& view)
{
    using enum Command;
    const Commands& commands = m_workspace.commands();
    const bool isOwn = !view.isReadOnly;
    for (const Command command : {AddPage, PageSettings, DuplicatePage, DuplicateProfile, ExportPage,
                                  ExportProfile, Edit, FindAction})
        commands[command]->setEnabled(isOwn);
    for (const Command command : {NextPage, PreviousPage})
        commands[command]->setEnabled(view.pages.size() > 1);
    commands[DeletePage]->setEnabled(isOwn && view.pages.size() > 1);
    commands[MovePageUp]->setEnabled(isOwn && view.pageIndex > 0);
    commands[MovePageDown]->setEnabled(isOwn && view.pageIndex + 1 < view.pages.size());
    commands[DeleteProfile]->setEnabled(isOwn && m_workspace.deck().profiles().size() > 1);
}

QString PageCommands::idOf(DeckFile::Scope scope) const
{
    return scope == DeckFile::Scope::Page ? m_workspace.page().id : m_workspace.profile().id;
}

void PageCommands::add(const DeckEdit& edit, std::optional<DeckFile::Scope> toName)
{
    m_workspace.edit(edit).then(this, [this, toName, before = m_workspace.deck()](const Deck& after) {
        QList<const Page*> pages = after.pagesNotSharedWith(before);
        pages.removeIf([&](const Page* page) { return before.findPage(page->id); });
        if (pages.isEmpty())
            return;
        m_toName = toName;
        m_awaitedPageId = pages.first()->id;
        m_workspace.turnTo(m_awaitedPageId);
    });
}

void PageCommands::addReady(ReadyPage which)
{
    m_workspace.ask(&Workbench::makeReadyPage, which).then(this, [this](const DeckFile& page) {
        add([page, lastId = m_workspace.profile().pages.last()->id](const Deck& deck) {
            return mergeInto(deck, page, lastId).map([](const Merged& merged) { return merged.deck; });
        });
    });
}

void PageCommands::duplicate(DeckFile::Scope scope)
{
    add([scope, id = idOf(scope), pageId = m_workspace.page().id](const Deck& deck) {
        return extract(deck, scope, id)
            .and_then([&](const DeckFile& copy) { return mergeInto(deck, copy, pageId); })
            .map([](const Merged& merged) { return merged.deck; });
    });
}

void PageCommands::shiftPage(qsizetype places)
{
    const PageView& view = m_workspace.view();
    m_workspace
        .edit([id = view.pageId(), position = view.pageIndex + places](const Deck& deck) {
            return movePage(deck, id, position);
        })
        .send();
}

void PageCommands::remove(const DeckEdit& edit, const Text& report)
{
    m_workspace.edit(edit).then(this, [this, report](const Deck&) {
        emit m_workspace.noticed({Notice::Level::Information, report, Workspace::passingNews}, {});
    });
}

void PageCommands::exportFile(DeckFile::Scope scope)
{
    const PageView& view = m_workspace.view();
    const std::array names{tr("Deck"), titleOf(m_workspace.profile()), view.pages[view.pageIndex].name};
    const QString name = QString(names.at(static_cast<std::size_t>(scope)))
                             .replace(QRegularExpression(R"([\\/:*?"<>|.\p{C}])"), "_");
    const QStringList filters{tr("Quarterdeck file, with pictures and automations (*.quarterdeck)"),
                              tr("Plain JSON (*.json)")};
    askWhereToSave(
        m_window, tr("Export"), name, filters, [this, scope, id = idOf(scope)](const QString& path) {
            m_workspace.ask(&Workbench::exportTo, ExportRequest{path, scope, id})
                .then(this, [this, path](const QList<Text>& omissions) {
                    Text report = Text::tr("Exported to %1. Secrets stay on this computer.").arg(path);
                    for (const Text& omission : omissions)
                        report = Text("%1 %2").arg(report, omission);
                    emit m_workspace.noticed(
                        {omissions.isEmpty() ? Notice::Level::Information : Notice::Level::Warning, report,
                         Workspace::passingNews},
                        {});
                });
        });
}

void PageCommands::importFile()
{
    askForFile(m_window, tr("Import"), tr("Decks, profiles and pages (*.quarterdeck *.json)"),
               [this](const QString& path) {
                   m_workspace.ask(&Workbench::importFrom, ImportRequest{path, m_workspace.page().id})
                       .then(this, [this](const Imported& imported) {
                           m_workspace.turnTo(imported.pageIds.first());
                           if (imported.problems.isEmpty()) {
                               return emit m_workspace.noticed(
                                   {Notice::Level::Information, imported.summary, Workspace::passingNews},
                                   {});
                           }
                           const Text report =
                               Text::tr("%1 Some of it does not work here yet.").arg(imported.summary);
                           emit m_workspace.noticed(
                               {Notice::Level::Warning, report},
                               {tr("Show the problems"), [this] { emit m_workspace.problemsRequested(); }});
                       });
               });
}

} // namespace qd
