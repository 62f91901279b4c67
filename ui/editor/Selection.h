#pragma once

#include "host/editing/Arranging.h"
#include "ui/workspace/Workspace.h"

namespace qd {

/// Which keys of the page in view are selected, where the cursor is, and what can be done with them.
class Selection : public QObject {
    Q_OBJECT

public:
    /// These stand beside the kinds of step, for a key that starts with none of them.
    static constexpr const char* blankKey = "blank";
    static constexpr const char* slider = "slider";

    explicit Selection(Workspace& workspace);

    const QStringList& ids() const { return m_ids; }
    QPoint cursor() const { return m_cursor; }
    /// Null for an empty cell.
    WidgetPtr keyAt(QPoint cell) const;

    void select(const QStringList& ids);
    /// Selects what is there, in place of or as well as what is selected.
    void moveCursor(QPoint cell, bool extends = false);
    void toggle(QPoint cell);
    void selectAll();
    /// Selects nothing, and puts the cursor where a new key could go.
    void goToFreeCell();
    /// Turns to its page if need be.
    void reveal(const QString& widgetId);

    void place(const Placement& placement);
    /// Makes a key on an empty cell, and adds a step to the key on any other.
    void dropStep(const QString& kindKey, QPoint cell);
    /// On the free cell nearest to this one.
    void addKeyWith(const QString& kindKey, QPoint cell);
    void copy();
    void paste();
    void duplicate();
    void remove();

signals:
    void changed();
    /// A key has been made or given a step, and is selected.
    void stepAdded();

private:
    void follow();
    /// Selects them once they are saved.
    void add(const QList<Json>& keys, QPoint cell, Write how, bool hasStep = false);
    void add(Write how, bool hasStep = false);

    Workspace& m_workspace;
    QString m_pageId;
    QStringList m_ids;
    QPoint m_cursor;
    QString m_awaitedId; ///< Of a key on a page that is on its way.
    QString m_copiedText;
};

} // namespace qd
