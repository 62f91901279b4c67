#pragma once

#include "host/base/Throttle.h"
#include "host/runtime/Engine.h"

namespace qd {

struct DeckNews {
    Deck deck;
    /// Who changed or removed a key since the last news, by its id. The person's own changes are not listed.
    QHash<QString, QString> changersOfKeys;
    QString changerOfAutomations;
    QString lastChanger;
};

/// Tells the window of the saved deck, at most once a frame.
class DeckFeed : public QObject {
    Q_OBJECT

public:
    DeckFeed(const DeckEditor& editor, Clock& clock);

    /// Sends what is owed at once.
    void flush();

signals:
    void news(const qd::DeckNews& news);

private:
    void note(const Changes& changes, const Author& author);

    const DeckEditor& m_editor;
    DeckNews m_owed;
    Throttle m_frames;
};

} // namespace qd
