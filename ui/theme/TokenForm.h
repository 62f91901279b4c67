#pragma once

#include <QFrame>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTabBar;

namespace qd {

/// Names a new token, then shows it once, ready to copy.
class TokenForm : public QWidget {
    Q_OBJECT

public:
    struct Snippet {
        QString title; ///< For its tab, where there are several.
        QString hint;
        QString text;
    };

    /// `option` is an extra field beside the name, if any.
    explicit TokenForm(const QString& namePlaceholder, QWidget* option = nullptr);

    void reveal(const QList<Snippet>& snippets);

signals:
    void createRequested(const QString& name);

private:
    QFrame* buildCard();
    void showSnippet(int index);
    void forgetToken();

    QLineEdit* m_name;
    QTabBar* m_tabs;
    QLabel* m_hint;
    QPlainTextEdit* m_text;
    QPushButton* m_copy;
    QFrame* m_card;
    QList<Snippet> m_snippets;
};

} // namespace qd
