#pragma once

#include "host/runtime/Engine.h"

namespace qd {

struct Problem {
    enum class Kind { CannotRun, Failed, Doubtful };

    Kind kind = Kind::CannotRun;
    Owner owner;
    Text text;
};

/// Finds what is wrong with saved keys and automations, a page at a time, so that no press waits for it.
class ProblemSearch : public QObject {
public:
    static constexpr qsizetype maxProblems = 500;
    using Found = std::function<void(const QList<Problem>&)>;

    explicit ProblemSearch(const Engine& engine) : m_engine(engine) {}

    /// The gravest come first.
    void find(const QStringList& pageIds, bool withAutomations, const Found& done);

private:
    void goOn(QStringList pageIds, QList<Problem> problems, const Found& done);

    const Engine& m_engine;
};

} // namespace qd
