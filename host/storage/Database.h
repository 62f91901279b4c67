#pragma once

#include "host/base/Background.h"

#include <QDateTime>
#include <QVariantList>

#include <memory>

namespace qd {

struct Statement {
    QString sql;
    QVariantList values;
};

using Row = QVariantList;

/// The SQLite file, behind a thread of its own so that nothing else waits for the disk.
class Database : public QObject {
    Q_OBJECT

public:
    /// Opens the file and applies the `migrations` that it lacks. A newer or a damaged file is refused
    /// untouched.
    static Result<std::unique_ptr<Database>> open(const QString& path, const QList<QStringList>& migrations);
    /// Checks nothing, and cannot change the file.
    static Result<std::unique_ptr<Database>> openToRead(const QString& path);
    ~Database() override;
    Q_DISABLE_COPY_MOVE(Database)

    /// Runs the statements as one transaction, after all earlier ones. `done` follows the sync to disk.
    void commit(QList<Statement> statements, Callback<> done = {});

    /// For a change that already holds in memory and must not be given up, such as a revocation. If it
    /// cannot be saved now, it goes ahead of every later commit, and is tried again on closing.
    void commitOrOwe(QList<Statement> statements, Callback<> done);
    /// `done` gets `answer` if nothing is owed, or once what is owed has been saved.
    template <typename T>
    void settleThen(Error answer, Callback<T> done)
    {
        commitOrOwe({}, [answer = std::move(answer), done = std::move(done)](const Result<>& settled) {
            done(fail(settled ? answer : settled.error()));
        });
    }

    /// Sees all that was committed before it.
    void fetch(Statement query, Callback<QList<Row>> done);

    using RowReader = std::function<Result<>(const Row&)>;

    /// These block, and are for start-up and background work. `readEach` holds one row at a time, and stops
    /// at a failure.
    Result<> commitNow(const QList<Statement>& statements);
    Result<QList<Row>> read(const Statement& query);
    Result<> readEach(const Statement& query, const RowReader& reader);

signals:
    // For direct connections only.
    void changing();
    /// Follows `commitOrOwe`.
    void accessWithdrawn(const QList<qd::Statement>& statements);

private:
    class Connection;
    Database();

    std::unique_ptr<Connection> m_connection; ///< Touched on the storage thread only.
    Background m_thread{"storage"};
};

/// The database's own file, and those that SQLite keeps beside it.
inline QStringList filesOfDatabase(const QString& path)
{
    return {path + "-wal", path + "-shm", path + "-journal", path};
}

/// Times are stored as milliseconds since 1970, and "never" as NULL.
QVariant toColumn(const QDateTime& time);
QDateTime timeFromColumn(const QVariant& column);

} // namespace qd
