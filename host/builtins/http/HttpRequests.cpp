#include "host/builtins/http/HttpRequests.h"

namespace qd {
namespace {

const QString secretName = "secret";

Result<> addBody(WebRequest& request, const Pieces& pieces, const QString& format)
{
    const Result<QByteArray> body = format == "json"   ? toJsonBody(pieces)
                                    : format == "form" ? toFormBody(pieces)
                                                       : toTextBody(pieces);
    if (!body || body->isEmpty())
        return body.map([](const QByteArray&) {});
    if (request.method == "GET")
        return fail(Fault::Invalid, Text::tr("A GET request has no body."));
    request.body = *body;
    // First, so that the author's own takes its place.
    request.headers.prepend({"Content-Type", format == "json"   ? "application/json"
                                             : format == "form" ? "application/x-www-form-urlencoded"
                                                                : "text/plain; charset=utf-8"});
    return {};
}

/// What a prompt shows and what is sent both come from here.
Result<WebRequest> requestFor(const Json& arguments)
{
    const Piece secret{Piece::Kind::Secret, arguments.value("secret", secretName)};
    const auto pieces = [&](const char* name) {
        return fillPlaceholders(piecesOf(arguments.value(name, Json())), {{secretName, secret}});
    };
    WebRequest request{.method = arguments.at("method").get<QString>().toLatin1(), .isCommand = true};
    return toAddress(pieces("url"))
        .and_then([&](const QUrl& address) {
            request.address = address;
            return toHeaders(pieces("headers"));
        })
        .and_then([&](const WebHeaders& headers) {
            request.headers = headers;
            return addBody(request, pieces("body"), arguments.at("format").get<QString>());
        })
        .map([&] { return request; });
}

QList<Fact> explainRequest(const Json& arguments)
{
    const QString url = arguments.value("url", QString());
    // In its encoded form, in which one host cannot pass for another that looks the same.
    QList<Fact> facts{{Text::tr("Server"), toAddress(ownText(url)).map(originOf).value_or(url)},
                      {Text::tr("Request"), arguments.at("method").get<QString>() + ' ' + url}};
    for (const auto& [label, name] :
         {std::pair(Text::tr("Headers"), "headers"), std::pair(Text::tr("Body"), "body")}) {
        if (const QString text = arguments.value(name, QString()); !text.isEmpty())
            facts.append({label, text});
    }
    return facts;
}

ActionSpec requestAction()
{
    const QList<ArgumentSpec> arguments{
        {.name = "method",
         .label = Text::tr("Method"),
         .kind = ArgumentKind::Choice,
         .description = Text::tr("Most webhooks take POST."),
         .choices = {"GET", "POST", "PUT", "PATCH", "DELETE"},
         .defaultValue = "POST"},
        {.name = "url",
         .label = Text::tr("Address"),
         .description = Text::tr(
             "With http:// or https://. A template can fill in its path and query, but not its host."),
         .example = "http://homeassistant.local:8123/api/webhook/lights",
         .isRequired = true,
         .check = [](const QString& text) { return toAddress(ownText(text)).map([](const QUrl&) {}); },
         .takesPieces = true},
        {.name = "headers",
         .label = Text::tr("Headers"),
         .description = Text::tr("One on each line."),
         .example = "Authorization: Bearer {secret}",
         .check = [](const QString& text) { return toHeaders(ownText(text)).map([](const WebHeaders&) {}); },
         .entry = TextEntry::Lines,
         .takesPieces = true},
        {.name = "body",
         .label = Text::tr("Body"),
         .description = Text::tr("What a template fills in is encoded for the format."),
         .example = R"({"brightness": {{input.value}}})",
         .entry = TextEntry::Lines,
         .takesPieces = true},
        {.name = "format",
         .label = Text::tr("Format of the body"),
         .kind = ArgumentKind::Choice,
         .description = Text::tr("A form has one name=value on each line."),
         .choices = {"json", "form", "text"},
         .defaultValue = "json"},
        {.name = secretName,
         .label = Text::tr("Secret"),
         .kind = ArgumentKind::Secret,
         .description = Text::tr("It goes wherever the address, a header or the body has {secret}.")},
    };
    return {.id = "request",
            .icon = "webhook",
            .name = Text::tr("Send a web request"),
            .description = Text::tr("Sends one HTTP request, and fails unless the server reports success."),
            .arguments = arguments,
            .effect = Effect::Request,
            .explain = explainRequest};
}

} // namespace

HttpRequests::HttpRequests(WebClient& web)
    : BuiltIn({.id = "http",
               .name = Text::tr("Web requests"),
               .description = Text::tr("For webhooks and home automation."),
               .actions = {requestAction()}})
    , m_web(web)
{
}

Result<> HttpRequests::foresee(const ActionCall& call) const
{
    return requestFor(call.arguments).map([](const WebRequest&) {});
}

void HttpRequests::run(ActionCall call, ActionCallback done)
{
    const Result<WebRequest> request = requestFor(call.arguments);
    if (!request)
        return done(fail(request.error()));
    const auto isOver = std::make_shared<bool>(false);
    const std::shared_ptr<void> exchange =
        m_web.send(*request, [done, isOver, secrets = textsIn(call.arguments.value("secret", Json()))](
                                 const Result<QByteArray>& answer) {
            *isOver = true;
            done(answer.map([](const QByteArray&) { return QString(); }).map_error([&](const Error& problem) {
                return withoutSecrets(problem, secrets);
            }));
        });
    // The run keeps the exchange, so stopping the one gives up the other.
    if (const auto abandon = call.run.lock(); abandon && !*isOver)
        *abandon = [exchange] {};
}

} // namespace qd
