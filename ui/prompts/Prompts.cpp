#include "ui/prompts/Prompts.h"

#include "ui/prompts/Wording.h"

#include <QApplication>
#include <QScreen>

namespace qd {

void Prompts::showQuestions(const QList<Question>& questions)
{
    const auto isSettled = [&](const auto& entry) {
        return std::ranges::find(questions, entry.first, &Question::id) == questions.end();
    };
    if (std::erase_if(m_open, isSettled) > 0)
        holdAll();
    for (const Question& question : questions) {
        if (!m_open.contains(question.id))
            open(question);
    }
}

void Prompts::open(const Question& question)
{
    const PromptWording wording =
        std::visit([](const auto& subject) { return wordingOf(subject); }, question.subject);
    Prompt& prompt = *(m_open[question.id] = std::make_unique<Prompt>(wording, question.timeLeft, m_clock));
    connect(&prompt, &QDialog::finished, this, [this, id = question.id](int result) {
        holdAll();
        emit answered(id, result == QDialog::Accepted);
    });
    // Fanned out, so that it is plain that there are several.
    const int step = 28 * static_cast<int>((m_open.size() - 1) % 5);
    prompt.move(prompt.screen()->availableGeometry().center() - prompt.rect().center() + QPoint(step, step));

    // It takes the keyboard from our own window only, and not from someone typing there.
    const QWidget* focus = QApplication::focusWidget();
    const bool mayTakeKeyboard =
        QApplication::activeWindow() && !(focus && focus->testAttribute(Qt::WA_InputMethodEnabled));
    prompt.show();
    prompt.raise();
    if (mayTakeKeyboard)
        prompt.activateWindow();
    prompt.holdAllow();
}

// A prompt that goes away uncovers another, whose Allow may lie under a click meant for the first.
void Prompts::holdAll()
{
    for (const auto& [id, prompt] : m_open)
        prompt->holdAllow();
}

} // namespace qd
