#pragma once

#include "tests/runner/Suite.h"
#include "ui/theme/Table.h"
#include "ui/window/MainWindow.h"

#include <QAbstractButton>

namespace qd::test {

/// The real window, wired to a TestHost as the program wires it, and a person to use it.
class Desktop {
public:
    Desktop();
    /// With `host.agent` connected, and the notice of that dismissed.
    static constexpr struct WithAgent {
    } withAgent{};
    explicit Desktop(WithAgent);

    /// Closes the window and the host, and starts both anew on the same folder.
    void restart(const std::function<void()>& whileStopped = {});

    MainWindow& window() { return *m_window; }
    Workspace& workspace() { return *m_workspace; }

    /// Lets the host's throttled updates through while it waits.
    bool waitFor(const std::function<bool()>& condition);

    /// Waits for a visible widget with this text or accessible name.
    template <typename Widget = QAbstractButton>
    Widget& find(const QString& name, QWidget* within = nullptr)
    {
        return static_cast<Widget&>(findNamed(Widget::staticMetaObject, name, within ? *within : *m_window));
    }

    void click(const QString& name, QWidget* within = nullptr);
    void clickTab(const QString& title);
    /// Waits for a row with a cell that contains `text`.
    void clickRow(const QString& table, const QString& text);
    void createToken(const QString& name);

    static QList<Prompt*> prompts();
    Prompt& awaitPrompt(const QString& titleStart);
    /// Waits out the guard on Allow, and clicks it.
    void allow(Prompt& prompt);

    /// All the text that is visible in it.
    static QString textOf(const QWidget& widget);
    bool waitForText(const QString& text);

    /// Saves a picture in QUARTERDECK_SCREENSHOTS, if that is set.
    static void screenshot(QWidget& widget, const QString& name);

    FakeClock clock;

private:
    void openWindow();
    QWidget& findNamed(const QMetaObject& type, const QString& name, const QWidget& within);

    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;

public:
    Rig host; ///< Last, so that it stops before the window goes.
};

} // namespace qd::test
