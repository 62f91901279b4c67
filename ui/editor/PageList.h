#pragma once

#include "ui/workspace/Workspace.h"

#include <QStringListModel>

class QComboBox;
class QListView;

namespace qd {

/// The profiles, and the pages of the one in view.
class PageList : public QWidget {
    Q_OBJECT

public:
    explicit PageList(Workspace& workspace);

signals:
    /// The person has chosen a page, which may be the one in view.
    void used();

private:
    void showView(const PageView& view);
    void fillMenu(QMenu& menu) const;

    Workspace& m_workspace;
    QComboBox* m_profiles;
    QListView* m_pages;
    QStringListModel m_names;
    PageView m_view;
    bool m_isBeingSet = false;
};

} // namespace qd
