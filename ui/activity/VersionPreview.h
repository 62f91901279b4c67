#pragma once

#include "ui/workspace/Workspace.h"

class QPlainTextEdit;

namespace qd {

class DeckView;

/// One side of a change: the page that it touched, and the steps of the keys or automations that differ.
class VersionPreview : public QFrame {
    Q_OBJECT

public:
    VersionPreview(const Workspace& workspace, const QString& title);

    void showVersion(const Deck& version, const Deck& otherSide, Document document);

signals:
    void restoreRequested(const qd::Deck& version);

private:
    QStringList showPage(const Deck& version, const Deck& otherSide);

    const Workspace& m_workspace;
    QString m_title;
    std::optional<Deck> m_version;
    QLabel* m_heading;
    QPushButton* m_restore;
    DeckView* m_page;
    QPlainTextEdit* m_steps;
};

} // namespace qd
