#include "host/admin/AdminApi.h"

#include "host/admin/AdminReplies.h"
#include "host/catalogue/VariableSearch.h"
#include "host/flows/TriggerJson.h"

namespace qd {
namespace {

Callback<> answeringWhenRun(const Reply& reply)
{
    return [reply](const Result<>& ran) {
        reply.send(ran ? Response{200, R"({"outcome":"completed"})"} : toResponse(ran.error()));
    };
}

/// A name without a dot can only be one of the user's own.
QString variableNamedBy(const Request& request)
{
    return request.argument.contains('.') ? request.argument : UserVariables::fullName(request.argument);
}

} // namespace

void AdminApi::press(const Request& request, const Reply& reply)
{
    withBody(request, reply, [&](const Field& body) {
        body.allowOnly({"gesture", "value"});
        const Deck& deck = m_services.engine.editor.deck();
        const Deck::Entry* entry = deck.findWidget(request.argument);
        if (!entry)
            return reply.send(toResponse(noSuchWidget(deck, request.argument)));
        const WidgetPtr widget = entry->widget;
        Keys& keys = m_services.engine.keys;
        if (!body["value"]) {
            return body["gesture"]
                       ? keys.perform(widget, readGesture(body["gesture"]), answeringWhenRun(reply))
                       : keys.tap(widget, answeringWhenRun(reply));
        }
        if (body["gesture"] || !widget->slider)
            body["value"].reject(Text::tr("A value is for a slider, and goes without a gesture."));
        keys.slide(widget, body["value"].number(), answeringWhenRun(reply));
    });
}

void AdminApi::listVariables(const Request&, const Reply& reply) const
{
    searchVariables(m_services.engine.variables, {.limit = std::numeric_limits<qsizetype>::max()},
                    [reply](const Json& found) { reply.send(Response::json(200, found)); });
}

void AdminApi::getVariable(const Request& request, const Reply& reply) const
{
    const Variables& variables = m_services.engine.variables;
    const QString name = variableNamedBy(request);
    variables.whenKnown({name}, [&variables, name, reply] {
        reply.send(Response::json(200, {{"value", toJson(variables.read(name))}}));
    });
}

void AdminApi::setVariable(const Request& request, const Reply& reply)
{
    withBody(request, reply, [&](const Field& body) {
        body.allowOnly({"value", "text"});
        if (body.object().size() != 1)
            body.reject(Text::tr("Send either value, or text to have it read as a person would mean it."));
        UserVariables& variables = *m_services.engine.userVariables;
        const QString name = variableNamedBy(request);
        Result<> written;
        if (body.object().contains("text")) {
            written =
                variables.write({name, UserVariables::interpret(body["text"].text(), variables.read(name))});
        } else if (body["value"]) {
            written = variables.write({name, readScalar(body["value"])});
        } else {
            written = UserVariables::checkName(name).map([&] { variables.forget(name); });
        }
        if (!written)
            return reply.send(toResponse(written.error()));
        variables.saveNow([reply, value = toJson(variables.read(name))](const Result<>& saved) {
            reply.send(saved ? Response::json(200, {{"value", value}}) : toResponse(saved.error()));
        });
    });
}

void AdminApi::runAutomation(const Request& request, const Reply& reply)
{
    m_services.engine.triggers.runNow(request.argument, answeringWhenRun(reply));
}

void AdminApi::listRuns(const Request&, const Reply& reply) const
{
    Json runs = Json::array();
    for (const RunRecordPtr& record : m_services.engine.runner.log().records())
        runs.push_back(record->toJson());
    reply.send(Response::json(200, {{"runs", runs}}));
}

void AdminApi::stopRun(const Request& request, const Reply& reply)
{
    const bool isForAll = request.argument == "all";
    const int stopped = isForAll ? m_services.engine.triggers.stopEverything()
                                 : m_services.engine.runner.stop(request.argument.toLongLong());
    if (stopped == 0 && !isForAll) {
        return reply.send(toResponse(
            {Fault::NotFound, Text::tr("No run %1 is under way.").arg(inQuotes(request.argument))}));
    }
    reply.send(Response::json(200, {{"stopped", stopped}}));
}

} // namespace qd
