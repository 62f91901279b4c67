#pragma once

#include "tests/support/Process.h"

#include <QDeadlineTimer>

namespace qd::test {

/// Zombies too.
QList<qint64> descendantsOf(qint64 processId);

/// So that it does not outlive a run that aborts.
void tieToThisProcess(Process& process);

/// Adopts whatever a killed program leaves behind, and sees that it ends by itself.
class Orphanage {
public:
    Orphanage();

    /// Those that still run, which leaves out the given programs and theirs. Fails if one has had its time.
    qsizetype count(const QList<qint64>& programs);
    qsizetype adopted() const { return m_adopted; }

private:
    QHash<qint64, QDeadlineTimer> m_deadlines;
    qsizetype m_adopted = 0;
};

} // namespace qd::test
