#pragma once

#include "host/approvals/Question.h"

#include <QObject>

#include <map>

namespace qd {

enum class Verdict { Allowed, Denied, Expired };

/// Questions waiting for a person. Only the window is connected to `answer`: no API reaches it.
class Approvals : public QObject {
    Q_OBJECT

public:
    Approvals(Clock& clock, bool hasWindow) : m_clock(clock), m_hasWindow(hasWindow) {}

    /// Without a window nobody could answer, so whatever would ask must refuse instead.
    bool canAsk() const { return m_hasWindow; }
    bool isAsking() const { return !m_pending.empty(); }

    /// `decided` runs later, once, unless the question is withdrawn first.
    QuestionId ask(Subject subject, Duration lifetime, std::function<void(Verdict)> decided);
    void withdraw(QuestionId id);
    void answer(QuestionId id, bool allowed);

    void announce();

signals:
    void pendingChanged(const QList<qd::Question>& questions);

private:
    struct Pending {
        Subject subject;
        Instant deadline;
        std::function<void(Verdict)> decided;
        Timer expiry;
    };

    void decide(QuestionId id, Verdict verdict);

    Clock& m_clock;
    bool m_hasWindow;
    std::map<QuestionId, Pending> m_pending;
    QuestionId m_lastId = 0;
};

} // namespace qd
