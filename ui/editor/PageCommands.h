#pragma once

#include "ui/workspace/Workspace.h"

namespace qd {

/// What the commands for pages, profiles and files do. They act on the page in view.
class PageCommands : public QObject {
    Q_OBJECT

public:
    PageCommands(Workspace& workspace, QWidget& window);

signals:
    /// The page in view is one that the person will want to name.
    void pageAdded();

private:
    /// Shows the first page that the edit has made.
    void add(const DeckEdit& edit, bool wantsName = false);
    void duplicate(DeckFile::Scope scope);
    void shiftPage(qsizetype places);
    void remove(const DeckEdit& edit, const Text& report);
    void exportFile(DeckFile::Scope scope);
    void importFile();
    void updateEnabled(const PageView& view);
    QString idOf(DeckFile::Scope scope) const;

    Workspace& m_workspace;
    QWidget& m_window;
};

} // namespace qd
