#pragma once

#include "tests/support/Instance.h"

namespace qd::test {

struct ToolOutcome {
    Json value;      ///< Null if refused.
    QString refusal; ///< Empty unless refused.

    static ToolOutcome of(const HttpResponse& response);
};

/// A coding agent.
class McpCaller {
public:
    explicit McpCaller(const Instance& instance) : McpCaller(instance, instance.newAgentToken()) {}
    McpCaller(const Instance& instance, Instance::Token credential)
        : token(std::move(credential))
        , m_instance(instance)
    {
    }

    HttpRequest request(const Json& message) const
    {
        return {"POST", "/mcp", message, bearer(token.plaintext)};
    }
    HttpResponse post(const Json& message) const { return fetch(m_instance.privatePort(), request(message)); }
    static Json toolCall(const char* tool, const Json& arguments);

    ToolOutcome call(const char* tool, const Json& arguments = Json::object()) const;
    qint64 rev() const;
    /// At the current revision.
    ToolOutcome upsert(const Json& widget) const;
    /// Sends the same, and leaves the answer to be read later.
    std::unique_ptr<HttpClient> beginUpsert(const Json& widget) const;

    Instance::Token token;

private:
    const Instance& m_instance;
};

Json actionBlock(const QString& plugin, const QString& action, const Json& arguments = Json::object());
/// A key that runs these blocks on a press.
Json keyRunning(const QList<Json>& blocks, const QString& label = "Key");
Json launchKey(const QString& program, const QString& arguments = {});

} // namespace qd::test
