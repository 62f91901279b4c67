#include "tests/ui/Desktop.h"

#include "app/wiring/Wiring.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTextEdit>

namespace qd::test {
namespace {

QString nameOf(const QWidget& widget)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return button && widget.accessibleName().isEmpty() ? button->text().remove('&').trimmed()
                                                       : widget.accessibleName();
}

} // namespace

Desktop::Desktop() : host(TestHost::withWindow(), false)
{
    openWindow();
}

Desktop::Desktop(WithAgent)
{
    openWindow();
    click("Dismiss");
}

void Desktop::restart(const std::function<void()>& whileStopped)
{
    host.restart([&] {
        m_window.reset();
        m_workspace.reset();
        if (whileStopped)
            whileStopped();
    });
    openWindow();
}

void Desktop::openWindow()
{
    m_workspace = std::make_unique<Workspace>(clock, host.dataFolder());
    m_window = std::make_unique<MainWindow>(*m_workspace);
    connectWindow(host.thread(), *m_window);
    m_window->start();
    require(QTest::qWaitForWindowExposed(m_window.get()), "show the window");
}

bool Desktop::waitFor(const std::function<bool()>& condition)
{
    return waitUntil([&] {
        if (condition())
            return true;
        host.advance(Throttle::usualPeriod);
        return false;
    });
}

QWidget& Desktop::findNamed(const QMetaObject& type, const QString& name, const QWidget& within)
{
    QWidget* found = nullptr;
    waitFor([&] {
        for (QWidget* widget : within.findChildren<QWidget*>()) {
            if (type.cast(widget) && widget->isVisible() && nameOf(*widget) == name)
                found = widget;
        }
        return found != nullptr;
    });
    require(found != nullptr, qPrintable("find " + name));
    return *found;
}

void Desktop::click(const QString& name, QWidget* within)
{
    QAbstractButton& button = find(name, within);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {10, button.height() / 2});
}

void Desktop::clickTab(const QString& title)
{
    for (QTabBar* bar : m_window->findChildren<QTabBar*>()) {
        for (int i = 0; i < bar->count(); ++i) {
            if (bar->tabText(i) == title)
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(i).center());
        }
    }
}

void Desktop::clickRow(const QString& table, const QString& text)
{
    auto& rows = find<Table>(table);
    QList<QTreeWidgetItem*> matches;
    const bool isFound = waitFor([&] {
        for (int column = 0; column < rows.columnCount(); ++column)
            matches += rows.findItems(text, Qt::MatchContains, column);
        return !matches.isEmpty();
    });
    require(isFound, qPrintable("find the row " + text));
    rows.scrollToItem(matches.first());
    QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, rows.visualItemRect(matches.first()).center());
}

void Desktop::createToken(const QString& name)
{
    QTest::keyClicks(&find<QLineEdit>("Token name"), name);
    click("Create token");
    find("Copy");
}

QList<Prompt*> Desktop::prompts()
{
    QList<Prompt*> shown;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* prompt = qobject_cast<Prompt*>(widget); prompt && prompt->isVisible())
            shown << prompt;
    }
    return shown;
}

Prompt& Desktop::awaitPrompt(const QString& titleStart)
{
    Prompt* found = nullptr;
    waitUntil([&] {
        for (Prompt* prompt : prompts())
            found = prompt->windowTitle().startsWith(titleStart) ? prompt : found;
        return found != nullptr;
    });
    require(found && QTest::qWaitForWindowExposed(found), qPrintable("see the prompt " + titleStart));
    return *found;
}

void Desktop::allow(Prompt& prompt)
{
    clock.advance(Prompt::allowDelay);
    click("Allow", &prompt);
}

QString Desktop::textOf(const QWidget& widget)
{
    QStringList texts;
    for (QWidget* child : widget.findChildren<QWidget*>()) {
        if (!child->isVisible())
            continue;
        if (const auto* label = qobject_cast<QLabel*>(child)) {
            texts << label->text();
        } else if (const auto* sheet = qobject_cast<QTextEdit*>(child)) {
            texts << sheet->toPlainText();
        } else if (const auto* box = qobject_cast<QPlainTextEdit*>(child)) {
            texts << box->toPlainText();
        } else if (auto* table = qobject_cast<Table*>(child)) {
            for (QTreeWidgetItemIterator line(table); *line; ++line) {
                for (int column = 0; column < table->columnCount(); ++column)
                    texts << (*line)->text(column);
            }
        }
    }
    return texts.join('\n');
}

bool Desktop::waitForText(const QString& text)
{
    return waitFor([&] { return textOf(*m_window).contains(text); });
}

void Desktop::screenshot(QWidget& widget, const QString& name)
{
    if (const QString folder = qEnvironmentVariable("QUARTERDECK_SCREENSHOTS"); !folder.isEmpty()) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        widget.grab().save(folder + '/' + name + ".png");
    }
}

} // namespace qd::test
