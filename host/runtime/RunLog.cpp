#include "host/runtime/RunLog.h"

#include "host/flows/Descriptions.h"

namespace qd {

Json RunRecord::toJson() const
{
    Json json{{"runId", id},
              {owner.kind == Owner::Kind::Widget ? "widgetId" : "automationId", owner.id},
              {"name", owner.name},
              {"trigger", describe(flow->trigger).english()},
              {"startedAt", startedAt},
              {"outcome", ending ? outcomeNames.at(static_cast<std::size_t>(ending->outcome)) : "running"},
              {"trace", trace.toJson(ending)}};
    if (ending && ending->outcome != Outcome::Completed)
        json["reason"] = ending->problem.message.english();
    return json;
}

RunLog::RunLog(Clock& clock) : m_announcer(clock, [this] { emit changed(records()); }) {}

void RunLog::begin(RunRecordPtr record)
{
    const RunId id = record->id;
    m_running.emplace(id, std::move(record));
}

void RunLog::end(RunId id)
{
    RunRecordPtr record = std::move(m_running.extract(id).mapped());
    auto& kept = record->ending->outcome == Outcome::Completed ? m_completed : m_unsuccessful;
    if (kept.size() == keptOfEachKind)
        kept.pop_front();
    kept.push_back(std::move(record));
    touch();
}

void RunLog::touch()
{
    if (m_isWatched)
        m_announcer.trigger();
}

QList<RunRecordPtr> RunLog::records() const
{
    QList<RunRecordPtr> all(m_completed.begin(), m_completed.end());
    std::ranges::copy(m_unsuccessful, std::back_inserter(all));
    for (const auto& running : m_running)
        all << std::make_shared<RunRecord>(*running.second);
    std::ranges::sort(all, std::greater(), &RunRecord::id);
    return all;
}

void RunLog::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    touch();
}

} // namespace qd
