#pragma once

#include "ui/workspace/Workspace.h"

namespace qd {

class KeyInspector;
class PageInspector;

/// The panel beside the grid: one key, what several share, or with none selected the page.
class InspectorPanel : public QFrame {
    Q_OBJECT

public:
    explicit InspectorPanel(Workspace& workspace);

    void showSelection(const QStringList& widgetIds);
    /// Null unless just one is selected.
    KeyInspector* key() const { return m_key; }
    PageInspector& page() const { return *m_page; }

private:
    QWidget* buildGroup(const QStringList& widgetIds);

    Workspace& m_workspace;
    QStringList m_widgetIds;
    PageInspector* m_page;
    KeyInspector* m_key = nullptr;
    QWidget* m_group = nullptr;
    int m_tab = 0;
};

} // namespace qd
