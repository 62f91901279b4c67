#include "ui/theme/Table.h"

#include "host/base/Text.h"
#include "ui/theme/Theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>

namespace qd {

Table::Table(const QString& name, const QStringList& headers, int wideColumn, QString emptyText)
    : m_emptyText(std::move(emptyText))
{
    setAccessibleName(name);
    setHeaderLabels(headers);
    setRootIsDecorated(false);
    setMinimumWidth(600);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &Table::selectionUpdated);
}

void Table::setLines(const QList<Line>& lines)
{
    const QString selected = selectedKey();
    const int scrolled = verticalScrollBar()->value();
    {
        const QSignalBlocker quiet(this);
        clear();
        for (const Line& line : lines) {
            addLine(line);
            if (line.key == selected)
                setCurrentItem(topLevelItem(topLevelItemCount() - 1));
        }
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    emit selectionUpdated();
}

void Table::addLine(const Line& line)
{
    QStringList cells;
    for (const QString& cell : line.cells) {
        // One long value must not push the other columns out of sight.
        constexpr int widestFittedCell = 200;
        const bool isFitted =
            header()->sectionResizeMode(static_cast<int>(cells.size())) != QHeaderView::Stretch;
        cells << (isFitted ? fontMetrics().elidedText(revealHidden(cell), Qt::ElideMiddle, widestFittedCell)
                           : revealHidden(cell));
    }
    auto* item = new QTreeWidgetItem(cells);
    item->setData(0, Qt::UserRole, line.key);
    item->setIcon(0, line.icon);
    addTopLevelItem(item);
}

QString Table::selectedKey() const
{
    const QList<QTreeWidgetItem*> items = selectedItems();
    return items.isEmpty() ? QString() : items.first()->data(0, Qt::UserRole).toString();
}

QString Table::firstKey() const
{
    return topLevelItemCount() == 0 ? QString() : topLevelItem(0)->data(0, Qt::UserRole).toString();
}

void Table::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::muted);
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

} // namespace qd
