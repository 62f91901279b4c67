#pragma once

#include "host/runtime/Runner.h"
#include "host/surfaces/PageView.h"

namespace qd {

/// One viewer's connection to the deck: the page goes out, presses come in.
class Surface : public QObject {
    Q_OBJECT

public:
    Surface(const DeckEditor& editor, const Catalogue& catalogue, Runner& runner);

    void press(const QString& widgetId);
    void announce();

signals:
    /// Only when something visible has changed.
    void viewChanged(const qd::PageView& view);

private:
    PageView currentView() const;
    void refresh();

    const DeckEditor& m_editor;
    const Catalogue& m_catalogue;
    Runner& m_runner;
    PageView m_view;
};

} // namespace qd
