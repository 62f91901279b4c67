#pragma once

#include "ui/theme/Parts.h"

#include <QDialog>
#include <QLineEdit>
#include <QListView>
#include <QStandardItemModel>

namespace qd {

/// A list under a search field. The arrow keys and Enter reach the list from the field.
class SearchList : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString key;
        QString title;
        QIcon icon;
        QString tip;
        QString keywords; ///< Searched as well as the title and the tip.
    };

    SearchList(const QString& name, const QString& placeholder);

    void setEntries(const QList<Entry>& entries);
    QLineEdit& search() const { return *m_search; }
    QListView& list() const { return *m_list; }
    /// Empty for an invalid index.
    static QString keyOf(const QModelIndex& index) { return index.data(Qt::UserRole).toString(); }
    /// For a list in a pop-up. Any other takes a double click.
    void chooseOnClick();

    void addBesideSearch(QWidget* widget) { m_top->addWidget(widget); }
    /// For a list that flows in rows.
    void setCellSize(QSize size);

signals:
    void chosen(const QString& key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMatches();

    QList<Entry> m_entries;
    QStandardItemModel m_model;
    QLineEdit* m_search;
    QListView* m_list;
    QLabel* m_nothing;
    QHBoxLayout* m_top;
};

/// Opens `content` in a small window over `owner`'s, which Escape closes. It is deleted once closed.
QDialog* openPicker(QWidget& owner, const QString& title, QWidget* content, QSize size);

} // namespace qd
