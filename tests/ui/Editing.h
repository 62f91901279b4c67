#pragma once

#include "tests/ui/Desktop.h"
#include "ui/editor/GridEditor.h"
#include "ui/forms/TextBox.h"

#include <QApplication>
#include <QLineEdit>

namespace qd::test {

/// A person at the window with the editor open, and an agent connected. What they type goes to whatever has
/// the keyboard.
class Editing : public Desktop {
public:
    Editing();

    void activate();
    GridEditor& grid() { return find<GridEditor>(GridEditor::tr("Grid")); }
    QPoint pointOf(QPoint cell);
    void clickCell(QPoint cell, Qt::KeyboardModifiers modifiers = {});
    /// Leaves the button down.
    void beginDrag(QPoint fromPoint, QPoint toPoint);
    void drag(QPoint fromPoint, QPoint toPoint);
    void dragAction(const QString& title, QPoint cell);

    static void press(const char* keys);
    static void type(const QString& text);
    /// Clicks the field, replaces its text, and presses Enter.
    void enter(const QString& field, const QString& text);
    void choose(const QString& list, const QString& entry);
    /// From the menu that is open.
    void pick(const QString& entry);
    /// In the search that has just opened.
    void searchAndChoose(const QString& query);
    void chooseFile(const QString& path);
    void awaitFocusOn(const QString& name);

    /// Waits until the host has saved all that was asked of it, and the window shows that.
    void settle();
    /// The saved key that covers this cell of the page in view; null if none.
    Json keyAt(QPoint cell);
    /// The first letters of the labels of the page in view, row by row, with dots for empty cells.
    QString map();
    Json automations();
};

} // namespace qd::test
