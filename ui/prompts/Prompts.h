#pragma once

#include "ui/prompts/Prompt.h"

#include <map>
#include <memory>

namespace qd {

/// Keeps one prompt open for each question that the host has pending.
class Prompts : public QObject {
    Q_OBJECT

public:
    explicit Prompts(Clock& clock) : m_clock(clock) {}

    void showQuestions(const QList<Question>& questions);

signals:
    void answered(qd::QuestionId id, bool allowed);

private:
    void open(const Question& question);
    void holdAll();

    Clock& m_clock;
    std::map<QuestionId, std::unique_ptr<Prompt>> m_open;
};

} // namespace qd
