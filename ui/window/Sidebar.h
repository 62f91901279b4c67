#pragma once

#include <QScrollArea>

class QStackedWidget;
class QVBoxLayout;

namespace qd {

/// The window's pages, and the buttons that lead to them. A page is built when it is first opened, to keep it
/// out of the start-up time.
class Sidebar : public QScrollArea {
    Q_OBJECT

public:
    Sidebar();

    /// The returned action opens the page, as its button does.
    QAction* addPage(const QString& title, const QString& icon, const std::function<QWidget*()>& build);
    void addSection(const QString& title);
    /// It takes the spare height.
    void addList(QWidget* list);

    /// For the caller to lay out.
    QStackedWidget* pages() const { return m_pages; }
    const QList<QAction*>& pageActions() const { return m_actions; }

private:
    QVBoxLayout* m_layout;
    QStackedWidget* m_pages;
    QList<QAction*> m_actions;
};

} // namespace qd
