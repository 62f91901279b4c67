#pragma once

#include "host/flows/Flow.h"

namespace qd {

enum class Outcome { Completed, Cancelled, LimitReached, Failed };

constexpr std::array<std::string_view, 4> outcomeNames{"completed", "cancelled", "limitReached", "failed"};

struct Ending {
    Outcome outcome = Outcome::Completed;
    Error problem; ///< Unless completed.

    bool isFailure() const { return outcome == Outcome::Failed || outcome == Outcome::LimitReached; }
    Result<> result() const { return outcome == Outcome::Completed ? Result<>() : fail(problem); }
};

/// A condition is unknown when it depends on a value that is unset.
struct Truth {
    std::optional<bool> value;
    QString unsetName;
};

/// What a run did. It points into the run's flow, and is put into words only when someone reads it.
class Trace {
public:
    struct Checked {
        const Condition* condition;
        Truth truth;
    };
    struct Ran {
        const DoAction* call;
        Arguments input; ///< As given, without defaults or secrets.
        QString state;
        // From its declaration, which may be gone by the time that this is read.
        Text name;
        QList<ArgumentSpec> declared;
    };
    struct Repeated {
        int times;
    };
    using Entry = std::variant<Checked, Ran, Assignment, Duration, Repeated>;

    void add(Entry entry);
    /// For the action that was added last.
    void noteState(const QString& state);

    /// At most 256 bytes a string and 32 KiB in all.
    Json toJson(const std::optional<Ending>& ending) const;
    QList<Text> toLines() const;

private:
    std::vector<Entry> m_entries;
    qsizetype m_omitted = 0;
};

} // namespace qd
