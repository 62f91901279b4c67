#include "ui/editor/PageList.h"

#include <QComboBox>
#include <QListView>
#include <QMenu>
#include <QScopedValueRollback>

namespace qd {
namespace {

QStringList namesOf(const QList<Destination>& destinations)
{
    QStringList names;
    for (const Destination& each : destinations)
        names << revealHidden(each.name);
    return names;
}

} // namespace

PageList::PageList(Workspace& workspace)
    : m_workspace(workspace)
    , m_profiles(new QComboBox)
    , m_pages(withRole("pages", new QListView))
{
    m_profiles->setAccessibleName(tr("Profile"));
    m_profiles->setToolTip(tr("Profile"));
    m_profiles->setFocusPolicy(Qt::TabFocus);
    m_profiles->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setModel(&m_names);
    m_pages->setUniformItemSizes(true);
    m_pages->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pages->setContextMenuPolicy(Qt::CustomContextMenu);
    m_pages->setFocusPolicy(Qt::TabFocus);
    m_pages->setMinimumHeight(64);
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const Commands& commands = workspace.commands();
    QToolButton* more = iconButton(tr("Pages and profiles"), "dots-vertical");
    opensMenu(*more, [this](QMenu& menu) { fillMenu(menu); });

    QHBoxLayout* top = row({m_profiles, iconButton(commands[Command::AddPage]), more}, 0);
    top->setStretch(0, 1);
    top->insertSpacing(1, 4);
    QVBoxLayout* layout = column(this, 0, 4);
    layout->setContentsMargins(0, 6, 0, 6);
    layout->addLayout(top);
    layout->addWidget(m_pages, 1);

    const auto turnTo = [this](const Destination& destination) {
        if (m_isBeingSet)
            return;
        m_workspace.turnTo(destination.pageId);
        emit used();
    };
    connect(m_profiles, &QComboBox::currentIndexChanged, this,
            [this, turnTo](int index) { turnTo(m_view.profiles.value(index)); });
    connect(m_pages->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, turnTo](const QModelIndex& index) { turnTo(m_view.pages.value(index.row())); });
    connect(m_pages, &QListView::clicked, this, &PageList::used);
    connect(m_pages, &QListView::doubleClicked, commands[Command::PageSettings], &QAction::trigger);
    connect(m_pages, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        popUpMenu(*this, m_pages->viewport()->mapToGlobal(point), [this](QMenu& menu) { fillMenu(menu); });
    });
    connect(&workspace, &Workspace::viewChanged, this, &PageList::showView);
}

void PageList::showView(const PageView& view)
{
    const QScopedValueRollback quietly(m_isBeingSet, true);
    if (view.profiles != m_view.profiles) {
        m_profiles->clear();
        m_profiles->addItems(namesOf(view.profiles));
        m_profiles->view()->setMinimumWidth(std::min(m_profiles->view()->sizeHintForColumn(0) + 32, 400));
    }
    if (view.pages != m_view.pages)
        m_names.setStringList(namesOf(view.pages));
    m_view = view;
    m_profiles->setCurrentIndex(static_cast<int>(view.profileIndex));
    if (m_pages->currentIndex().row() != view.pageIndex)
        m_pages->setCurrentIndex(m_names.index(static_cast<int>(view.pageIndex)));
}

void PageList::fillMenu(QMenu& menu) const
{
    using enum Command;
    m_workspace.commands().fill(menu,
                                {{AddPage, PageSettings, DuplicatePage, MovePageUp, MovePageDown, DeletePage},
                                 {AddStreamingPage, AddMeetingPage, AddMusicPage, AddSystemMonitorPage},
                                 {AddProfile, DuplicateProfile, DeleteProfile},
                                 {Import, ExportPage, ExportProfile, ExportDeck}});
}

} // namespace qd
