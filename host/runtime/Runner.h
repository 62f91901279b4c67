#pragma once

#include "host/editing/DeckEditor.h"

namespace qd {

/// Runs what keys do. Runs go side by side; within one, each step waits for the one before.
class Runner : public QObject {
    Q_OBJECT

public:
    Runner(const DeckEditor& editor, const Catalogue& catalogue) : m_editor(editor), m_catalogue(catalogue) {}

    /// `done` follows the last step, or the first failure.
    void press(const QString& widgetId, Gesture gesture, Callback<> done = {});

signals:
    void failed(const qd::Text& message);

private:
    struct Run;

    void advance(const std::shared_ptr<Run>& run);
    void finish(const Run& run, const Result<>& outcome);

    const DeckEditor& m_editor;
    const Catalogue& m_catalogue;
};

} // namespace qd
