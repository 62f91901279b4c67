#include "host/storage/Database.h"

#include "host/base/Log.h"
#include "host/storage/OwnerOnly.h"

#include <QFile>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QTimeZone>

#include <map>

namespace qd {

class Database::Connection {
public:
    explicit Connection(const QString& path)
        : m_sql(QSqlDatabase::addDatabase("QSQLITE", QString::number(reinterpret_cast<quintptr>(this))))
    {
        m_sql.setDatabaseName(path);
    }

    ~Connection()
    {
        transact({});
        m_prepared.clear();
        const QString name = std::exchange(m_sql, {}).connectionName();
        QSqlDatabase::removeDatabase(name);
    }

    Q_DISABLE_COPY_MOVE(Connection)

    Result<> connect(bool isReadOnly)
    {
        m_prepared.clear();
        m_sql.setConnectOptions(isReadOnly ? "QSQLITE_OPEN_READONLY" : "");
        // In KiB. A start, a check and a backup each read a page once, so a larger cache would only take
        // memory.
        return m_sql.open() ? run({"PRAGMA cache_size = -256"}) : failure(m_sql.lastError());
    }

    Result<> open(const QList<QStringList>& migrations)
    {
        // Closing a connection that may write moves the journal into the file, which a refused file is
        // spared. But only such a connection can roll back a switch to WAL mode that a kill has cut short.
        const QString path = m_sql.databaseName();
        if (Result<> connected = connect(QFile::exists(path) && !QFile::exists(path + "-journal"));
            !connected)
            return connected;
        qsizetype version = 0;
        const auto readVersion = [&](const Row& row) {
            version = row[0].toLongLong();
            return Result<>();
        };
        if (Result<> read = run({"PRAGMA user_version"}, readVersion); !read)
            return read;
        if (version < 0 || version > migrations.size()) {
            return fail(Fault::Failed,
                        Text::tr("%1 was saved by a newer Quarterdeck. It is untouched; update "
                                 "Quarterdeck to open it.")
                            .arg(m_sql.databaseName()));
        }
        const auto readVerdict = [&](const Row& row) {
            return row[0] == "ok" ? Result<>() : failure(Fault::Damaged, row[0].toString());
        };
        if (Result<> sound =
                run({"PRAGMA quick_check(1)"}, readVerdict).and_then([this] { return connect(false); });
            !sound)
            return sound;
        // On macOS a plain fsync stops at the drive's cache. Elsewhere fullfsync changes nothing.
        for (const char* setting :
             {"fullfsync = ON", "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"}) {
            if (Result<> set = run({QString("PRAGMA ") + setting}); !set)
                return set;
        }
        Result<> current = version == migrations.size()
                               ? Result<>()
                               : migrate(migrations.sliced(version), migrations.size());
#ifdef Q_OS_WIN
        // Here the journal takes the permissions of its folder, and not those of the database.
        for (const char* suffix : {"-wal", "-shm"}) {
            if (QFile journal(m_sql.databaseName() + suffix); journal.open(QIODevice::ReadOnly))
                restrictToOwner(journal);
        }
#endif
        return current;
    }

    void owe(const QList<Statement>& statements)
    {
        m_owed += statements;
    }

    Result<> transact(const QList<Statement>& statements)
    {
        if (m_owed.isEmpty() && statements.isEmpty())
            return {};
        auto outcome = run({"BEGIN IMMEDIATE"});
        for (const Statement& statement : m_owed + statements) {
            if (outcome)
                outcome = run(statement);
        }
        if (outcome)
            outcome = run({"COMMIT"});
        if (outcome) {
            m_owed.clear();
            return {};
        }
        qCWarning(logStorage).noquote() << outcome.error().message.english();
        m_sql.rollback();
        return outcome;
    }

    Result<> run(const Statement& statement, const RowReader& reader = {})
    {
        const auto [entry, isNew] = m_prepared.try_emplace(statement.sql, m_sql);
        QSqlQuery& query = entry->second;
        query.setForwardOnly(true);
        if (isNew && !query.prepare(statement.sql))
            return failure(m_prepared.extract(entry).mapped().lastError());
        for (int i = 0; i < statement.values.size(); ++i)
            query.bindValue(i, statement.values[i]);

        Result<> outcome;
        Row row(query.exec() && reader ? query.record().count() : 0);
        while (outcome && !row.isEmpty() && query.next()) {
            for (int i = 0; i < row.size(); ++i)
                row[i] = query.value(i);
            outcome = reader(row);
        }
        if (query.lastError().isValid())
            outcome = failure(query.lastError());
        query.finish();
        return outcome;
    }

    Result<QList<Row>> rowsOf(const Statement& query)
    {
        QList<Row> rows;
        const auto keep = [&](const Row& row) {
            rows << row;
            return Result<>();
        };
        return run(query, keep).map([&] { return rows; });
    }

private:
    Result<> migrate(const QList<QStringList>& steps, qsizetype newVersion)
    {
        QList<Statement> statements;
        for (const QStringList& step : steps) {
            for (const QString& sql : step)
                statements.append({sql});
        }
        statements.append({QString("PRAGMA user_version = %1").arg(newVersion)});
        return transact(statements);
    }

    tl::unexpected<Error> failure(const QSqlError& error) const
    {
        constexpr int corrupt = 11;
        constexpr int notADatabase = 26;
        const int primaryCode = error.nativeErrorCode().toInt() & 0xff;
        return failure(primaryCode == corrupt || primaryCode == notADatabase ? Fault::Damaged : Fault::Failed,
                       error.databaseText().isEmpty() ? error.driverText() : error.databaseText());
    }

    tl::unexpected<Error> failure(Fault fault, const QString& cause) const
    {
        return fail(fault, Text::tr("Cannot use %1: %2.").arg(m_sql.databaseName(), cause));
    }

    QSqlDatabase m_sql;
    std::map<QString, QSqlQuery> m_prepared;
    QList<Statement> m_owed;
};

Database::Database() = default;

Database::~Database()
{
    m_thread.thread().post([this] { m_connection.reset(); });
}

Result<std::unique_ptr<Database>> Database::open(const QString& path, const QList<QStringList>& migrations)
{
    std::unique_ptr<Database> database(new Database);
    const Result<> opened = database->m_thread.thread().await([&] {
        database->m_connection = std::make_unique<Connection>(path);
        return database->m_connection->open(migrations);
    });
    if (!opened)
        return fail(opened.error());
    return database;
}

Result<std::unique_ptr<Database>> Database::openToRead(const QString& path)
{
    std::unique_ptr<Database> database(new Database);
    const Result<> opened = database->m_thread.thread().await([&] {
        database->m_connection = std::make_unique<Connection>(path);
        return database->m_connection->connect(true);
    });
    return opened.map([&] { return std::move(database); });
}

void Database::commit(QList<Statement> statements, Callback<> done)
{
    if (!statements.isEmpty())
        emit changing();
    m_thread.run<void>(
        [this, statements = std::move(statements)] { return m_connection->transact(statements); },
        std::move(done));
}

void Database::commitOrOwe(QList<Statement> statements, Callback<> done)
{
    const auto job = [this, statements] {
        m_connection->owe(statements);
        return m_connection->transact({}).map_error([](const Error& cause) {
            return Error{Fault::Failed, Text::tr("%1 The change holds for now and will be saved with the "
                                                 "next one; until then, a restart could undo it.")
                                            .arg(cause.message)};
        });
    };
    m_thread.run<void>(job, [this, statements, done = std::move(done)](const Result<>& saved) {
        if (!statements.isEmpty())
            emit accessWithdrawn(statements);
        if (done)
            done(saved);
    });
    if (!statements.isEmpty())
        emit changing();
}

void Database::fetch(Statement query, Callback<QList<Row>> done)
{
    m_thread.run<QList<Row>>([this, query = std::move(query)] { return m_connection->rowsOf(query); },
                             std::move(done));
}

Result<> Database::commitNow(const QList<Statement>& statements)
{
    return m_thread.thread().await([&] { return m_connection->transact(statements); });
}

Result<QList<Row>> Database::read(const Statement& query)
{
    return m_thread.thread().await([&] { return m_connection->rowsOf(query); });
}

Result<> Database::readEach(const Statement& query, const RowReader& reader)
{
    return m_thread.thread().await([&] { return m_connection->run(query, reader); });
}

QVariant toColumn(const QDateTime& time)
{
    return time.isValid() ? QVariant(time.toMSecsSinceEpoch()) : QVariant();
}

QDateTime timeFromColumn(const QVariant& column)
{
    return column.isNull() ? QDateTime()
                           : QDateTime::fromMSecsSinceEpoch(column.toLongLong(), QTimeZone::utc());
}

} // namespace qd
