#include "app/program/QuitSignals.h"

#include <QCoreApplication>
#include <QWindow>

#include <windows.h>

namespace qd {
namespace {

/// On a thread of its own.
BOOL WINAPI onConsoleEvent(DWORD event)
{
    if (auto* application = QCoreApplication::instance())
        QMetaObject::invokeMethod(application, [] { QCoreApplication::exit(0); });
    // When the console closes, Windows ends the process as soon as this returns, and otherwise after 5 s.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

void quitOnSignals()
{
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
    // A logout is told to windows alone, and a headless or hidden start has made none.
    auto* listener = new QWindow;
    listener->create();
    QObject::connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, listener,
                     &QObject::deleteLater);
}

} // namespace qd
