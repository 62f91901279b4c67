#include "tests/endurance/Subject.h"

#include "host/base/Crypto.h"
#include "tests/endurance/Descendants.h"
#include "tests/endurance/Endurance.h"
#include "tests/support/PackageRig.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace qd::test {

Subject::Subject() : agent(*this, startForToken()) {}

Instance::Token Subject::startForToken()
{
    tieToThisProcess(process);
    start();
    return newAgentToken();
}

Json Subject::state() const
{
    const auto read = [this](const char* tool, const Json& arguments = Json::object()) {
        const ToolOutcome outcome = agent.call(tool, arguments);
        expect(outcome.refusal.isEmpty(), tool + (" failed: " + outcome.refusal));
        return outcome.value;
    };
    Json all{{"deck", read("get_deck")},
             {"automations", read("get_automations")},
             {"history", read("get_history").at("entries")},
             {"variables", read("list_variables", {{"prefix", "vars."}})},
             {"plugins", plugins()}};
    for (Json& entry : all["history"])
        entry.erase("time");
    static const QRegularExpression picture("img:([0-9a-f]{64})");
    const QString deck = QString::fromStdString(all["deck"].dump());
    for (const QRegularExpressionMatch& match : picture.globalMatch(deck)) {
        all["pictures"][match.captured().toStdString()] =
            digestOf(contentsOf(dataFolder() + "/pictures/" + match.captured(1) + ".png"));
    }
    return all;
}

Json Subject::plugins() const
{
    Json all{{"listed", Json::object()}, {"files", Json::object()}};
    for (const Json& plugin : admin("GET", "/api/installed-plugins").json().value("plugins", Json()))
        all["listed"][plugin["id"].get<std::string>()] = {plugin.value("version", ""), plugin.at("state")};
    const QDir folder(dataFolder() + "/plugins");
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString name = folder.relativeFilePath(files.next());
        // What a plugin writes depends on how often it was started.
        if (!name.contains("/data/") || name.endsWith("/kept"))
            all["files"][name.toStdString()] = digestOf(contentsOf(files.filePath()));
    }
    return all;
}

void Subject::givePluginsData() const
{
    const Json installed = plugins();
    for (const auto& plugin : installed["listed"].items())
        writeFile(tracesOf(*this, QString::fromStdString(plugin.key())).file("kept"), "Kept.");
}

std::unique_ptr<HttpClient> Subject::beginAdmin(const QByteArray& method, const QByteArray& path,
                                                const Json& body) const
{
    auto client = std::make_unique<HttpClient>(privatePort());
    client->send({method, path, body, bearer(adminToken())});
    return client;
}

} // namespace qd::test
