#pragma once

#include <QPlainTextEdit>

class QCompleter;
class QStandardItemModel;

namespace qd {

/// What could stand at the cursor.
struct Suggestions {
    struct Entry {
        QString shown;
        QString inserted;
    };

    QList<Entry> entries;
    int from = 0; ///< They replace the text from here to the cursor.
    /// They are whole values: one ends the editing, and none is chosen until the person picks it.
    bool areValues = false;
};

/// A text field that grows with its text, so that a long command is never out of sight.
class TextBox : public QPlainTextEdit {
    Q_OBJECT

public:
    TextBox();

    QString text() const;
    /// Without counting as an edit.
    void showText(const QString& text);
    /// Shift+Enter then breaks the line.
    void allowLineBreaks() { m_allowsLineBreaks = true; }
    void suggest(const Suggestions& suggestions);
    bool isSuggesting() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {40, sizeHint().height()}; }

signals:
    void edited();
    /// By Enter, or as the keyboard goes elsewhere.
    void finished();
    /// Another window has come to the front.
    void interrupted();
    void escaped();
    void suggestionsWanted();
    void focused();

private:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    void accept(int row);

    Suggestions m_suggestions;
    QCompleter* m_completer = nullptr;
    QStandardItemModel* m_model = nullptr;
    bool m_allowsLineBreaks = false;
    bool m_isBeingSet = false;
};

} // namespace qd
