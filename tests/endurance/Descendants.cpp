#include "tests/endurance/Descendants.h"

#include "host/plugins/supervisor/linux/ProcessStatus.h"
#include "tests/endurance/Endurance.h"
#include "tests/support/Instance.h"

#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace qd::test {
namespace {

QMultiHash<qint64, qint64> childrenByParent()
{
    QMultiHash<qint64, qint64> children;
    for (const QString& name : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs, QDir::Unsorted))
        children.insert(statusField(name, StatusField::Parent), name.toLongLong());
    return children;
}

} // namespace

QList<qint64> descendantsOf(qint64 processId)
{
    const QMultiHash<qint64, qint64> children = childrenByParent();
    QList<qint64> found = children.values(processId);
    for (qsizetype i = 0; i < found.size(); ++i)
        found << children.values(found[i]);
    return found;
}

void tieToThisProcess(Process& process)
{
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
}

Orphanage::Orphanage()
{
    require(prctl(PR_SET_CHILD_SUBREAPER, 1) == 0, "become a subreaper");
}

qsizetype Orphanage::count(const QList<qint64>& programs)
{
    constexpr std::chrono::seconds timeToEnd(10); // A warden allows 2.
    for (const qint64 id : childrenByParent().values(getpid())) {
        if (programs.contains(id))
            continue;
        if (!m_deadlines.contains(id)) {
            m_deadlines.insert(id, QDeadlineTimer(timeToEnd));
            ++m_adopted;
        }
        if (waitpid(static_cast<pid_t>(id), nullptr, WNOHANG) == id) {
            m_deadlines.remove(id);
        } else if (m_deadlines[id].hasExpired()) {
            expect(false, QString("Process %1, %2, has outlived Quarterdeck.")
                              .arg(id)
                              .arg(contentsOf(QString("/proc/%1/comm").arg(id)).trimmed()));
        }
    }
    return m_deadlines.size();
}

} // namespace qd::test
