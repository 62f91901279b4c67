#include "host/plugins/diagnostics/RefusalLog.h"

#include "host/base/Log.h"
#include "host/plugins/diagnostics/Explanations.h"
#include "host/plugins/diagnostics/Masking.h"
#include "host/plugins/protocol/Identifiers.h"

namespace qd {

RefusalLog::RefusalLog(Clock& clock) : m_clock(clock), m_publish(clock, [this] { publish(); }) {}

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

void RefusalLog::publish()
{
    // The log is all that a headless host has. Repeats are left out of it.
    if (!m_entries.isEmpty() && m_entries.first().count == 1) {
        const RefusalEntry& newest = m_entries.first();
        const Explanation why = explain(newest.cause);
        qCInfo(logPlugins).noquote()
            << QString("Refused %1 %2").arg(newest.request, newest.pluginId).trimmed() << "with"
            << QString::number(newest.status) + '.' << why.cause.english() << why.remedy.english();
    }
    announce();
}

} // namespace qd
