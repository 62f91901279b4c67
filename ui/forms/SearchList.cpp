#include "ui/forms/SearchList.h"

#include <QApplication>
#include <QKeyEvent>

namespace qd {

SearchList::SearchList(const QString& name, const QString& placeholder)
    : m_search(new QLineEdit)
    , m_list(withRole("plain", new QListView))
    , m_nothing(mutedLabel(tr("Nothing matches. Try another word.")))
    , m_top(row({m_search}, 6))
{
    m_search->setAccessibleName(placeholder);
    m_search->setPlaceholderText(placeholder);
    m_search->addAction(theme::icon("magnify"), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    m_list->installEventFilter(this);
    m_list->setAccessibleName(name);
    m_list->setModel(&m_model);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setIconSize({26, 26});
    m_nothing->setAlignment(Qt::AlignCenter);
    setFocusProxy(m_search);
    connect(m_search, &QLineEdit::textChanged, this, &SearchList::showMatches);
    connect(m_list, &QListView::doubleClicked, this,
            [this](const QModelIndex& index) { emit chosen(keyOf(index)); });

    QVBoxLayout* layout = column(this, 0, 6);
    layout->addLayout(m_top);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_nothing, 1);
}

void SearchList::chooseOnClick()
{
    disconnect(m_list, &QListView::doubleClicked, this, nullptr);
    connect(m_list, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit chosen(keyOf(index)); });
}

void SearchList::setCellSize(QSize size)
{
    m_list->setGridSize(size);
    for (int row = 0; row < m_model.rowCount(); ++row)
        m_model.item(row)->setSizeHint(size);
}

void SearchList::setEntries(const QList<Entry>& entries)
{
    m_entries = entries;
    showMatches();
}

void SearchList::showMatches()
{
    const QString query = m_search->text().simplified();
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    // Those that start with it, those that have it in their name, and the rest.
    std::array<QList<QStandardItem*>, 3> ranks;
    for (const Entry& entry : std::as_const(m_entries)) {
        const QString all = entry.title + ' ' + entry.tip + ' ' + entry.keywords;
        if (!std::ranges::all_of(
                words, [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); }))
            continue;
        auto* item = new QStandardItem(entry.icon, entry.title);
        item->setData(entry.key, Qt::UserRole);
        if (m_list->gridSize().isValid())
            item->setSizeHint(m_list->gridSize());
        item->setToolTip(entry.title.isEmpty() ? entry.tip : plainToolTip(entry.tip));
        item->setAccessibleText(entry.title.isEmpty() ? entry.tip : entry.title);
        const qsizetype position = item->accessibleText().indexOf(query, 0, Qt::CaseInsensitive);
        ranks.at(position < 0 ? 2 : position > 0 ? 1 : 0) << item;
    }
    m_model.clear();
    m_model.appendColumn(ranks[0] + ranks[1] + ranks[2]);
    m_list->setCurrentIndex(m_model.index(query.isEmpty() ? -1 : 0, 0));
    m_list->setVisible(m_model.rowCount() > 0);
    m_nothing->setVisible(m_model.rowCount() == 0);
}

bool SearchList::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (m_list->currentIndex().isValid())
            emit chosen(keyOf(m_list->currentIndex()));
        return true;
    }
    if (watched != m_search || (key != Qt::Key_Down && key != Qt::Key_Up))
        return false;
    const int next = m_list->currentIndex().row() + (key == Qt::Key_Down ? 1 : -1);
    m_list->setCurrentIndex(m_model.index(std::max(std::min(next, m_model.rowCount() - 1), 0), 0));
    return true;
}

QDialog* openPicker(QWidget& owner, const QString& title, QWidget* content, QSize size)
{
    auto* dialog = new QDialog(&owner);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    column(dialog, 14)->addWidget(content);
    dialog->resize(size);
    dialog->open();
    dialog->activateWindow();
    content->setFocus();
    return dialog;
}

} // namespace qd
