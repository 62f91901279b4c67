#pragma once

#include "host/Host.h"
#include "ui/window/MainWindow.h"

// A connection's third argument decides the thread: lambdas on `&host` run on the host's, and reach the
// window only through `QMetaObject::invokeMethod`.

namespace qd {

/// A callback for the host's thread that shows a failure in the window, and hands a value to `show` there.
template <typename T, typename Show>
Callback<T> inWindow(MainWindow& window, Show show)
{
    return [&window, show](const Result<T>& outcome) {
        QMetaObject::invokeMethod(&window, [&window, show, outcome] {
            if (!outcome.map(show))
                window.notices().add({Notice::Level::Error, outcome.error().message});
        });
    };
}

template <typename T = void>
Callback<T> reportFailure(MainWindow& window)
{
    return inWindow<T>(window, [](const auto&...) {});
}

/// Calls `refresh` on the window's thread after each saved change, while the page is in view.
template <typename Refresh>
void followEdits(Host& host, QWidget& page, Refresh refresh)
{
    QObject::connect(&host.editor(), &DeckEditor::changed, &host, [&page, refresh] {
        QMetaObject::invokeMethod(&page, [&page, refresh] {
            if (page.isVisible())
                refresh();
        });
    });
}

} // namespace qd
