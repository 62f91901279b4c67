#pragma once

#include "ui/workspace/Workspace.h"

class QStackedWidget;

namespace qd {

class SourceForm;
class Table;

/// The data sources, and a form for each. A form keeps what was typed in it while another is on show.
class SourcesTab : public QWidget {
    Q_OBJECT

public:
    explicit SourcesTab(Workspace& workspace);

private:
    void refresh();
    void showSources(const QList<Source>& sources);
    void showList();
    void showSelected();
    void add();
    void remove();

    struct Entry {
        std::optional<Source> saved;
        SourceForm* form = nullptr; ///< From when it is first chosen.
    };

    Workspace& m_workspace;
    std::map<QString, Entry> m_entries; ///< By id. The one that is new has one that no source can have.
    Table* m_list;
    QToolButton* m_remove;
    QStackedWidget* m_forms;
    Banner* m_question;
};

} // namespace qd
