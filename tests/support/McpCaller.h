#pragma once

#include "tests/support/DeckParts.h"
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
    /// Sends a write at the current revision, and leaves the answer to be read later.
    std::unique_ptr<HttpClient> beginWrite(const char* tool, Json arguments) const;
    std::unique_ptr<HttpClient> beginUpsert(const Json& widget) const
    {
        return beginWrite("upsert_widget", {{"widget", widget}});
    }

    ToolOutcome write(const char* tool, const Json& arguments = Json::object()) const
    {
        return ToolOutcome::of(beginWrite(tool, arguments)->response());
    }
    ToolOutcome upsert(const Json& widget) const { return write("upsert_widget", {{"widget", widget}}); }
    ToolOutcome patch(const QList<Json>& operations) const
    {
        return write("patch_deck", {{"patch", operations}});
    }
    ToolOutcome put(const QList<Json>& automations) const
    {
        return write("put_automations", documentOf(automations));
    }

    Instance::Token token;

private:
    const Instance& m_instance;
};

} // namespace qd::test
