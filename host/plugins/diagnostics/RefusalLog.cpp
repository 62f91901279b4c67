#include "host/plugins/diagnostics/RefusalLog.h"

#include "host/base/Log.h"
#include "host/plugins/diagnostics/Explanations.h"
#include "host/plugins/diagnostics/Masking.h"
#include "host/plugins/protocol/Identifiers.h"

namespace qd {
namespace {

constexpr int logBurst = 50;
constexpr int logLinesPerSecond = 2;

} // namespace

RefusalLog::RefusalLog(Clock& clock)
    : m_clock(clock)
    , m_publish(clock, [this] { announce(); })
    , m_logRate(clock, logBurst, logLinesPerSecond)
{
}

Response RefusalLog::record(const Request& request, const Refusal& refusal, const QString& claimedPluginId)
{
    // A confused plugin may put a secret anywhere, so only what cannot be one is kept.
    constexpr qsizetype maxRequestLength = 100;
    const QString line = QString::fromLatin1(request.method()) + ' ' + QString::fromLatin1(request.path());
    Response response = toResponse(refusal);
    RefusalEntry entry{maskCredentials(line).left(maxRequestLength),
                       protocol::isPluginId(claimedPluginId) ? maskCredentials(claimedPluginId) : QString(),
                       response.status, refusal.cause, m_clock.wallTime()};

    const auto earlier = std::ranges::find_if(m_entries, [&](const RefusalEntry& each) {
        return each.cause == entry.cause && each.pluginId == entry.pluginId && each.request == entry.request;
    });
    if (earlier != m_entries.end()) {
        entry.count += earlier->count;
        m_entries.erase(earlier);
    } else if (m_entries.size() == maxEntries) {
        m_entries.removeLast();
    }
    m_entries.prepend(entry);
    m_publish.trigger();
    log(entry);
    return response;
}

void RefusalLog::clear()
{
    m_entries.clear();
    announce();
}

void RefusalLog::announce()
{
    emit changed(m_entries);
}

// The log is all that a headless host has.
void RefusalLog::log(const RefusalEntry& entry)
{
    if (!m_logRate.tryTake(1)) {
        ++m_unlogged;
        return;
    }
    if (m_unlogged > 0)
        qCInfo(logPlugins) << std::exchange(m_unlogged, 0) << "refusals came too fast to be logged.";
    const Explanation why = explain(entry.cause);
    const QString caller = entry.pluginId.isEmpty() ? QString() : " from " + entry.pluginId;
    qCInfo(logPlugins).noquote() << "Refused" << entry.request + caller << "with"
                                 << QString::number(entry.status) + '.' << why.cause.english()
                                 << why.remedy.english();
}

} // namespace qd
