#pragma once

#include "ui/forms/TextBox.h"
#include "ui/workspace/Workspace.h"

namespace qd {

enum class Syntax { Plain, Template, Expression, VariableName };

/// A text box that saves what is typed, and says beneath it why it cannot, or what a template gives now.
class TextField : public QWidget {
    Q_OBJECT

public:
    /// Saves with the same `mergeKey` belong to one go at the field.
    using Save = std::function<Result<>(const QString& text, const QString& mergeKey)>;

    struct Options {
        QString placeholder;
        Syntax syntax = Syntax::Plain;
        QStringList inputs; ///< Names that a run has besides the variables.
        /// Gives that of its key's data source.
        std::function<QString()> sourcePrefix = [] { return QString(); };
        bool hasLines = false;
        /// It saves at every keystroke. Not for anything that could run half typed.
        bool isLive = false;
        /// A look at another window does not save it, since it could then run half typed.
        bool outlastsInterruptions = false;
    };

    TextField(Workspace& workspace, const QString& name, const QString& text, Save save, Options options);
    ~TextField() override;
    Q_DISABLE_COPY_MOVE(TextField)

    /// As it was last saved.
    const QString& value() const { return m_value; }
    /// What it holds could not be saved.
    bool hasProblem() const { return m_isTyping && !m_problem.isEmpty(); }
    /// Does nothing while the person is typing.
    void showText(const QString& text);
    /// As if it had been typed, and Enter pressed.
    void enter(const QString& text);
    void addButton(QToolButton* button) { m_line->addWidget(button, 0, Qt::AlignTop); }
    /// Gives it a list to choose from, which `fetch` brings up to date through `setChoices`. A value that has
    /// a label is shown by it.
    void offerChoices(const std::function<void()>& fetch);
    void setChoices(const Result<QList<Choice>>& choices);

    /// So that typing replaces what it holds.
    void focusAndSelect();
    void finish();
    void abandon();

signals:
    void typingChanged(bool isTyping);

private:
    void showEvent(QShowEvent*) override { showNote(); }
    void hideEvent(QHideEvent*) override { m_workspace.wantVariables(this, false); }

    void setTyping(bool isTyping);
    void save();
    void addVariableButton();
    void suggest();
    void suggestChoices(const QString& filter);
    void showNote();

    Workspace& m_workspace;
    Save m_save;
    Options m_options;
    TextBox* m_box;
    QHBoxLayout* m_line;
    QLabel* m_note = nullptr;

    QString m_value;
    QString m_mergeKey;
    Text m_problem;
    QList<Choice> m_choices;
    bool m_isTyping = false;
    bool m_awaitsChoices = false;
    bool m_awaitsVariables = false;
};

} // namespace qd
