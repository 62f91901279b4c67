#pragma once

#include "host/base/RateLimit.h"
#include "host/base/Throttle.h"
#include "host/http/Request.h"
#include "host/plugins/auth/Refusal.h"

#include <QObject>

namespace qd {

struct RefusalEntry {
    QString request;  ///< Method and path.
    QString pluginId; ///< As claimed; empty if unknown.
    int status = 0;
    Cause cause = Cause::CredentialMissing;
    QDateTime lastTime;
    qint64 count = 1;
};

/// "Why was it refused?": the latest refusals with their true causes, newest first.
class RefusalLog : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype maxEntries = 100;

    explicit RefusalLog(Clock& clock);

    /// Returns the answer for the wire.
    Response record(const Request& request, const Refusal& refusal, const QString& claimedPluginId = {});
    void clear();
    void announce();

signals:
    void changed(const QList<qd::RefusalEntry>& entries);

private:
    void log(const RefusalEntry& entry);

    Clock& m_clock;
    QList<RefusalEntry> m_entries;
    Throttle m_publish;
    RateLimit m_logRate;
    qint64 m_unlogged = 0;
};

} // namespace qd
