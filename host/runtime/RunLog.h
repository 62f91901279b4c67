#pragma once

#include "host/base/Throttle.h"
#include "host/runtime/Trace.h"

#include <QObject>

#include <deque>

namespace qd {

using RunId = qint64;
/// Keeps the flow's widget or automation alive through any edit.
using FlowPtr = std::shared_ptr<const Flow>;

struct RunRecord {
    RunId id = 0;
    Owner owner;
    FlowPtr flow;
    QDateTime startedAt;
    std::optional<Ending> ending; ///< Nothing while it runs.
    Trace trace;

    Json toJson() const;
};

using RunRecordPtr = std::shared_ptr<const RunRecord>;

/// The runs under way, and the latest that ended. Failures are kept apart, so a busy key cannot push them
/// out.
class RunLog : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t keptOfEachKind = 100;

    explicit RunLog(Clock& clock);

    /// The record may change until it is ended.
    void begin(RunRecordPtr record);
    void end(RunId id);
    /// A record has grown.
    void touch();

    /// Newest first. They do not change afterwards, so any thread may read them.
    QList<RunRecordPtr> records() const;
    /// `changed` is emitted only while someone is looking.
    void setWatched(bool isWatched);

signals:
    void changed(const QList<qd::RunRecordPtr>& records);

private:
    std::map<RunId, RunRecordPtr> m_running;
    std::deque<RunRecordPtr> m_completed;
    std::deque<RunRecordPtr> m_unsuccessful;
    Throttle m_announcer;
    bool m_isWatched = false;
};

} // namespace qd
