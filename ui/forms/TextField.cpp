#include "ui/forms/TextField.h"

#include "host/catalogue/SourceUse.h"
#include "ui/forms/Completion.h"

#include <QStyle>
#include <QUuid>

namespace qd {

TextField::TextField(Workspace& workspace, const QString& name, const QString& text, Save save,
                     Options options)
    : m_workspace(workspace)
    , m_save(std::move(save))
    , m_options(std::move(options))
    , m_box(new TextBox)
    , m_line(row({m_box}, 2))
{
    m_box->setAccessibleName(name);
    m_box->setPlaceholderText(m_options.placeholder);
    if (m_options.hasLines) {
        m_box->allowLineBreaks();
        m_box->setToolTip(tr("Shift+Enter starts a new line."));
    }
    setFocusProxy(m_box);
    column(this, 0, 3)->addLayout(m_line);
    showText(text);

    connect(m_box, &TextBox::edited, this, [this] {
        setTyping(true);
        m_problem = {};
        if (m_options.isLive)
            this->save();
        showNote();
    });
    connect(m_box, &TextBox::finished, this, &TextField::finish);
    if (!m_options.outlastsInterruptions)
        connect(m_box, &TextBox::interrupted, this, &TextField::finish);
    connect(m_box, &TextBox::escaped, this, &TextField::abandon);
    connect(m_box, &TextBox::suggestionsWanted, this, &TextField::suggest);
    if (m_options.syntax == Syntax::Plain)
        return;
    connect(m_box, &TextBox::focused, this, &TextField::showNote);
    connect(&workspace, &Workspace::variablesChanged, this, [this] {
        showNote();
        if (std::exchange(m_awaitsVariables, false) && m_box->hasFocus())
            suggest();
    });
    if (m_options.syntax != Syntax::Expression)
        addVariableButton();
}

void TextField::addVariableButton()
{
    const bool isInserted = m_options.syntax == Syntax::Template;
    QToolButton* button = iconButton(isInserted ? tr("Insert a variable") : tr("Choose a variable"),
                                     isInserted ? "code-braces" : "chevron-down");
    button->setFocusPolicy(Qt::NoFocus); // Typing does the same.
    connect(button, &QToolButton::clicked, this, [this, isInserted] {
        m_box->setFocus();
        if (isInserted) {
            m_box->insertPlainText("{{");
        } else {
            m_box->moveCursor(QTextCursor::Start);
        }
        suggest();
    });
    addButton(button);
}

void TextField::focusAndSelect()
{
    m_box->setFocus();
    m_box->selectAll();
}

TextField::~TextField()
{
    m_box->disconnect(this);
    m_workspace.wantVariables(this, false);
    setTyping(false);
}

void TextField::showText(const QString& text)
{
    if (m_isTyping)
        return;
    m_value = text;
    const auto choice = std::ranges::find(std::as_const(m_choices), text, &Choice::value);
    m_box->showText(choice == m_choices.cend() ? text : choice->label);
}

void TextField::enter(const QString& text)
{
    m_box->setPlainText(text);
    finish();
}

void TextField::setTyping(bool isTyping)
{
    if (std::exchange(m_isTyping, isTyping) != isTyping)
        emit typingChanged(isTyping);
}

void TextField::save()
{
    const auto choice = std::ranges::find(std::as_const(m_choices), m_box->text(), &Choice::label);
    const QString value = choice == m_choices.cend() ? m_box->text() : choice->value;
    if (m_mergeKey.isEmpty())
        m_mergeKey = QUuid::createUuid().toString();
    // Saving can ask every field to finish, and this one already is.
    const bool wasTyping = std::exchange(m_isTyping, false);
    const Result<> saved = value == m_value ? Result<>() : m_save(value, m_mergeKey);
    m_isTyping = wasTyping;
    m_problem = saved ? Text() : saved.error().message;
    if (saved) {
        m_value = value;
        // A live field stays open until it is left, so that nothing replaces it in the middle of a word.
        setTyping(m_options.isLive && m_box->hasFocus());
    }
}

void TextField::finish()
{
    if (m_isTyping)
        save();
    if (m_problem.isEmpty())
        setTyping(false);
    m_mergeKey.clear();
    showNote();
}

void TextField::abandon()
{
    setTyping(false);
    m_problem = {};
    showText(m_value);
    showNote();
}

void TextField::offerChoices(const std::function<void()>& fetch)
{
    QToolButton* open = iconButton(tr("Choose: %1").arg(m_box->accessibleName()), "chevron-down");
    connect(open, &QToolButton::clicked, this, [this, fetch] {
        m_awaitsChoices = true;
        fetch();
    });
    m_line->insertWidget(1, open, 0, Qt::AlignTop);
    fetch();
}

void TextField::setChoices(const Result<QList<Choice>>& choices)
{
    m_choices.clear();
    QSet<QString> labels;
    for (const Choice& choice : choices.value_or(QList<Choice>())) {
        const QString label = choice.label.isEmpty() ? choice.value : choice.label;
        m_choices.append({choice.value, labels.contains(label) ? label + " (" + choice.value + ')' : label});
        labels.insert(label);
    }
    // A short list is in an order that means something, and a long one is searched.
    constexpr qsizetype longestKeptInOrder = 20;
    if (m_choices.size() > longestKeptInOrder) {
        std::sort(m_choices.begin(), m_choices.end(), [](const Choice& one, const Choice& other) {
            return one.label.compare(other.label, Qt::CaseInsensitive) < 0;
        });
    }
    showText(m_value);
    if (!std::exchange(m_awaitsChoices, false))
        return;
    m_box->setFocus();
    suggestChoices({});
    if (m_choices.isEmpty()) {
        m_problem =
            choices ? Text::tr("There is nothing to choose from yet. Type a name.") : choices.error().message;
        showNote();
    }
}

void TextField::suggestChoices(const QString& filter)
{
    Suggestions suggestions{.areValues = true};
    for (const Choice& choice : std::as_const(m_choices)) {
        if (choice.label.contains(filter, Qt::CaseInsensitive) && suggestions.entries.size() < maxSuggestions)
            suggestions.entries.append({revealHidden(choice.label), choice.label});
    }
    m_box->suggest(suggestions);
}

void TextField::suggest()
{
    const std::optional<Suggestions> names =
        completionsAt(m_box->text(), m_box->textCursor().position(), m_options, m_workspace);
    m_awaitsVariables = names && m_workspace.variables().isEmpty();
    if (names)
        return m_box->suggest(*names);
    suggestChoices(m_box->text());
}

void TextField::showNote()
{
    const std::optional<Result<QString>> result = liveResultOf(
        m_box->text(), m_options.syntax, withThis(m_workspace.scope(), m_options.sourcePrefix()));
    if (m_options.syntax != Syntax::Plain)
        m_workspace.wantVariables(this, isVisible() && (m_box->hasFocus() || result));
    // What is still being typed is not yet wrong.
    const Text problem =
        m_problem.isEmpty() && result && !*result && !m_isTyping ? result->error().message : m_problem;
    const QString note = !problem.isEmpty() ? problem.translated()
                         : result && *result
                             ? tr("Now: %1").arg(revealHidden((*result)->left(200).replace('\n', ' ')))
                             : QString();
    m_box->setAccessibleDescription(note);
    if (!m_note && note.isEmpty())
        return;
    if (!m_note) {
        m_note = plainLabel();
        m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout()->addWidget(m_note);
    }
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());
    if (const char* role = problem.isEmpty() ? "muted" : "error"; m_note->property("role") != role)
        style()->polish(withRole(role, m_note));
}

} // namespace qd
