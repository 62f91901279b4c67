#pragma once

#include "ui/workspace/Workspace.h"

namespace qd {

/// What the commands for pages, profiles and files do. They act on the page in view.
class PageCommands : public QObject {
    Q_OBJECT

public:
    PageCommands(Workspace& workspace, QWidget& window);

signals:
    /// The page or the profile in view is new, and the person will want to name it.
    void added(qd::DeckFile::Scope what);

private:
    /// Shows the first page that the edit has made.
    void add(const DeckEdit& edit, std::optional<DeckFile::Scope> toName = {});
    void addReady(ReadyPage which);
    void duplicate(DeckFile::Scope scope);
    void shiftPage(qsizetype places);
    void remove(const DeckEdit& edit, const Text& report);
    void exportFile(DeckFile::Scope scope);
    void importFile();
    void updateEnabled(const PageView& view);
    QString idOf(DeckFile::Scope scope) const;

    Workspace& m_workspace;
    QWidget& m_window;
    QString m_awaitedPageId;
    std::optional<DeckFile::Scope> m_toName;
};

} // namespace qd
