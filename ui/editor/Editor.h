#pragma once

#include "ui/editor/Selection.h"

namespace qd {

class ActionLibrary;
class DeckView;
class GridEditor;
class InspectorPanel;

/// The tools that come out around the live grid for editing, and what passes between them.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor(Workspace& workspace, DeckView& view);

    // For the caller to lay out.
    QWidget* library() const;
    QWidget* inspector() const;

    void setActive(bool isActive);
    Selection& selection() { return m_selection; }
    void findAction();
    /// Goes to the name of the page in view, or of its profile.
    void name(DeckFile::Scope what);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void bindCommands(QWidget& window);
    void updateEnabled();

    Workspace& m_workspace;
    DeckView& m_view;
    Selection m_selection;
    GridEditor* m_grid;
    ActionLibrary* m_library;
    InspectorPanel* m_inspector;
    bool m_isActive = false;
};

} // namespace qd
