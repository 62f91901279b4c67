#pragma once

#include "host/desktop/FocusWatcher.h"
#include "host/surfaces/Surface.h"

namespace qd {

/// Turns a surface to the page that names the application in front, and back once no page does.
class PageFollower : public QObject {
public:
    PageFollower(const DeckEditor& editor, Surface& surface, FocusWatcher& focus);

    /// So that the page stays put while it is being edited.
    void setPaused(bool isPaused) { m_isPaused = isPaused; }

private:
    void watchIfWanted(const Page& page);
    void follow(const QString& application);

    const DeckEditor& m_editor;
    Surface& m_surface;
    FocusWatcher& m_focus;
    bool m_isWatching = false;
    bool m_isPaused = false;
    QString m_returnPageId; ///< Blank unless an application has turned the page.
};

} // namespace qd
