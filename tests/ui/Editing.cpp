#include "tests/ui/Editing.h"

#include <QComboBox>
#include <QFileDialog>
#include <QListView>
#include <QMenu>
#include <QTest>

namespace qd::test {
namespace {

QWidget* keyboardOwner()
{
    require(waitUntil([] { return QApplication::focusWidget() != nullptr; }), "find the keyboard's owner");
    return QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                             : QApplication::focusWidget();
}

} // namespace

Editing::Editing() : Desktop(withAgent)
{
    activate();
    click("Edit");
    settle();
}

void Editing::activate()
{
    window().activateWindow();
    require(QTest::qWaitForWindowActive(&window()), "activate the window");
}

QPoint Editing::pointOf(QPoint cell)
{
    return static_cast<DeckView*>(grid().parent())->areaOf({cell, QSize(1, 1)}).center();
}

void Editing::clickCell(QPoint cell, Qt::KeyboardModifiers modifiers)
{
    settle();
    // With no window manager, a prompt that has come and gone leaves no window active.
    activate();
    QTest::mouseClick(&grid(), Qt::LeftButton, modifiers, pointOf(cell));
}

void Editing::beginDrag(QPoint fromPoint, QPoint toPoint)
{
    settle();
    QTest::mousePress(&grid(), Qt::LeftButton, {}, fromPoint);
    QTest::mouseMove(&grid(), (fromPoint + toPoint) / 2);
    QTest::mouseMove(&grid(), toPoint);
}

void Editing::drag(QPoint fromPoint, QPoint toPoint)
{
    beginDrag(fromPoint, toPoint);
    QTest::mouseRelease(&grid(), Qt::LeftButton, {}, toPoint);
}

void Editing::dragAction(const QString& title, QPoint cell)
{
    settle();
    auto& list = find<QListView>("Actions");
    const QModelIndex action =
        list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, title, 1, Qt::MatchExactly).value(0);
    require(action.isValid(), qPrintable("find the action " + title));
    list.scrollTo(action);
    const QPoint target = list.viewport()->mapFromGlobal(grid().mapToGlobal(pointOf(cell)));
    QTest::mousePress(list.viewport(), Qt::LeftButton, {}, list.visualRect(action).center());
    QTest::mouseMove(list.viewport(), target);
    QTest::mouseRelease(list.viewport(), Qt::LeftButton, {}, target);
    settle();
}

void Editing::press(const char* keys)
{
    for (const QString& combination : QString(keys).split(' '))
        QTest::keySequence(keyboardOwner(), QKeySequence(combination));
}

void Editing::type(const QString& text)
{
    for (const QChar character : text)
        QTest::keyClicks(keyboardOwner(), character);
}

void Editing::enter(const QString& field, const QString& text)
{
    QTest::mouseClick(find<TextBox>(field).viewport(), Qt::LeftButton);
    press("Ctrl+A Backspace");
    type(text);
    if (QApplication::activePopupWidget())
        press("Escape");
    press("Return");
    settle();
}

void Editing::choose(const QString& list, const QString& entry)
{
    auto& box = find<QComboBox>(list);
    require(box.findText(entry) >= 0, qPrintable("find the choice " + entry));
    QTest::mouseClick(&box, Qt::LeftButton);
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int row = 0; row < box.findText(entry); ++row)
        QTest::keyClick(box.view(), Qt::Key_Down);
    QTest::keyClick(box.view(), Qt::Key_Return);
    settle();
}

void Editing::pick(const QString& entry)
{
    QMenu* menu = nullptr;
    require(
        waitFor([&] { return (menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) != nullptr; }),
        "see a menu");
    const QList<QAction*> actions = menu->actions();
    const auto action = std::ranges::find(actions, entry, &QAction::text);
    require(action != actions.end() && (*action)->isEnabled(), qPrintable("find the menu entry " + entry));
    // Not by a click, which Qt 6.8 ignores until the real pointer has moved over the menu.
    menu->setActiveAction(*action);
    QTest::keyClick(menu, Qt::Key_Return);
    settle();
}

void Editing::searchAndChoose(const QString& query)
{
    require(waitUntil([] {
                return QApplication::activeModalWidget() &&
                       QApplication::activeModalWidget()->isActiveWindow();
            }),
            "see a search");
    type(query);
    press("Return");
    if (!QApplication::activeModalWidget())
        activate();
    settle();
}

void Editing::chooseFile(const QString& path)
{
    QFileDialog* dialog = nullptr;
    require(waitUntil([&] {
                return (dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) != nullptr;
            }),
            "see a file dialog");
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    if (!QApplication::activeModalWidget())
        activate();
}

void Editing::awaitFocusOn(const QString& name)
{
    require(waitFor([&] {
                return QApplication::focusWidget() && QApplication::focusWidget()->accessibleName() == name;
            }),
            qPrintable("see the keyboard go to " + name));
}

void Editing::settle()
{
    // An edit that changes nothing queues behind all others. The second round is for what their answers set
    // off.
    for (int round = 0; round < 2; ++round) {
        bool isDone = false;
        workspace()
            .ask(&Workbench::write, Write{.edit = [](const Deck& deck) { return deck; }})
            .then(&window(), [&](const Deck&) { isDone = true; });
        require(waitUntil([&] { return isDone; }), "hear from the host");
        host.advance(Surface::frame);
        QCoreApplication::processEvents();
    }
}

Json Editing::keyAt(QPoint cell)
{
    settle();
    for (const WidgetPtr& key : workspace().page().widgets) {
        if (key->cells.contains(cell))
            return host.savedWidget(key->id);
    }
    return {};
}

QString Editing::map()
{
    settle();
    const Grid& size = workspace().profile().grid;
    QStringList rows(size.rows, QString(size.cols, '.'));
    for (const KeyView& key : workspace().view().keys) {
        for (int y = key.cells.top(); y <= key.cells.bottom(); ++y) {
            rows[y].replace(key.cells.x(), key.cells.width(),
                            QString(key.cells.width(), (key.name + '?').front()));
        }
    }
    return rows.join(' ');
}

Json Editing::automations()
{
    settle();
    return Json::parse(host.deck().automations().stored)["automations"];
}

} // namespace qd::test
