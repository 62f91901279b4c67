#include "tests/benchmarks/probe/Tools.h"

#include "tests/benchmarks/probe/Timing.h"
#include "tests/benchmarks/probe/Wire.h"
#include "tests/support/Instance.h"
#include "tests/support/Waiting.h"

#include <QSqlDatabase>
#include <QSqlQuery>

namespace qd::test {

void timeToolCalls(int port, const QString& token, const QString& callsPath)
{
    Wire wire = Wire::connectTo(port);
    std::map<std::string, std::vector<qint64>> samples;
    for (const QByteArray& line : contentsOf(callsPath).split('\n')) {
        const Json call = Json::parse(line);
        const QByteArray request = HttpRequest{"POST", "/mcp", call, bearer(token.toUtf8())}.toBytes(port);
        Wire::Response response;
        samples[call["params"]["name"].get<std::string>()].push_back(nanosecondsFor([&] {
            wire.write(request);
            response = wire.readResponse();
        }));
        require(response.body.contains(R"("result":{"content")") && !response.body.contains(R"("isError")"),
                response.body.left(300).prepend("call a tool. ").constData());
    }
    Json medians;
    for (auto& [tool, times] : samples)
        medians[tool] = percentileOf(times, 50);
    std::cout << medians << std::endl;
}

void timeBareCommit(const QString& folder)
{
    const QTemporaryDir scratch(folder + "/bare");
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE");
    database.setDatabaseName(scratch.filePath("bare.sqlite"));
    require(database.open(), "open a database");
    QSqlQuery query;
    for (const char* sql : {"PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL",
                            "CREATE TABLE rows (id INTEGER PRIMARY KEY, json TEXT)"})
        require(query.exec(sql), sql);
    query.prepare("INSERT OR REPLACE INTO rows VALUES (1, ?)");
    const auto commit = [&](int i) {
        query.bindValue(0, QString::number(i).leftJustified(400, 'x'));
        return nanosecondsFor([&] { require(query.exec(), "commit"); });
    };
    // The log is still growing for the first thousand, which makes them slower.
    for (int i = 0; i < 1100; ++i)
        commit(i);
    report(commit, 600);
}

} // namespace qd::test
