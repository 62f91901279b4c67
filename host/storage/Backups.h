#pragma once

#include "host/base/Clock.h"
#include "host/storage/DataFolder.h"
#include "host/storage/Database.h"

namespace qd {

struct Backup {
    QString path;
    QDateTime time;
};

/// Newest first.
QList<Backup> backupsIn(const DataFolder& folder);

/// Keeps rolling copies of the database: soon after a change, then at intervals while changes go on, and on
/// closing. Each is checked before it counts.
class Backups : public QObject {
    Q_OBJECT

public:
    static constexpr Duration delay = 2s;
    static constexpr Duration spacing = 5min;

    Backups(const DataFolder& folder, Database& database, Clock& clock);
    ~Backups() override;
    Q_DISABLE_COPY_MOVE(Backups)

    QList<Backup> list() const { return backupsIn(m_folder); }
    void takeNow(Callback<> done);

signals:
    /// Of one that nobody asked for.
    void failed(const qd::Error& cause);

private:
    void noteChange();
    void takeIfOwed();
    void withdrawAccess(const QList<Statement>& statements);
    Result<> catchUpOnWithdrawals();

    const DataFolder& m_folder;
    Database& m_database;
    Clock& m_clock;
    bool m_isOwed = false;
    QList<Statement>
        m_unwithdrawn; ///< Access that some backup may still give. Touched on their own thread only.
    Timer m_timer;
    Background m_thread{"backups"};
};

} // namespace qd
