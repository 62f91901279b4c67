#include "host/devices/browser/DevicePage.h"

#include <QFile>

namespace qd {
namespace {

Json pageTexts()
{
    const std::initializer_list<std::pair<const char*, Text>> texts{
        {"connecting", Text::tr("Connecting…")},
        {"offline", Text::tr("Offline. Trying again…")},
        {"unpaired", Text::tr("This device is not paired. In Quarterdeck, choose Setup > Devices > Pair a "
                              "device, and scan the code.")},
        {"replaced", Text::tr("The deck is open in another tab.")},
        {"useHere", Text::tr("Use it here")},
        {"reload", Text::tr("Reload")},
        {"locked", Text::tr("The computer is locked, so keys do nothing.")},
        {"empty", Text::tr("This page is empty.")},
        {"page", Text::tr("Page")},
        {"profile", Text::tr("Profile")},
        {"previous", Text::tr("Previous page")},
        {"next", Text::tr("Next page")},
        {"fullScreen", Text::tr("Full screen")},
        {"on", Text::tr("Lit")},
        {"unavailable", Text::tr("Cannot work just now")},
        {"failed", Text::tr("Failed")},
        {"phone", Text::tr("Phone")},
        {"tablet", Text::tr("Tablet")},
        {"browser", Text::tr("Browser")},
        //: The code of this translation's language.
        {"language", Text::tr("en")},
    };
    Json json;
    for (const auto& [name, text] : texts)
        json[name] = text.translated();
    return json;
}

Response pageFile(const QString& name)
{
    static const QHash<QString, std::string_view> types{{"html", "text/html; charset=utf-8"},
                                                        {"js", "text/javascript; charset=utf-8"},
                                                        {"css", "text/css; charset=utf-8"},
                                                        {"png", "image/png"}};
    if (name == "texts.json")
        return Response::json(200, pageTexts());
    QFile file(name == "icon.png" ? ":/icon/128.png" : ":/device/" + name);
    if (name.contains('/') || !types.contains(name.section('.', 1)) || !file.open(QIODevice::ReadOnly))
        return Response::error(404, "There is nothing at this path.");
    return {200,
            file.readAll().toStdString(),
            {{"Content-Security-Policy", "default-src 'self'; connect-src 'self' wss:; base-uri 'none'; "
                                         "form-action 'none'; frame-ancestors 'none'"},
             {"X-Content-Type-Options", "nosniff"}},
            types[name.section('.', 1)]};
}

} // namespace

void addDevicePage(Router& router)
{
    // It covers every path that no other area of this listener does.
    const auto gate = [](const Request& request) -> std::optional<Response> {
        if (request.path() == "/" || request.path().starts_with("/page/"))
            return std::nullopt;
        return Response::error(403, "This port serves only the page for phones and tablets.");
    };
    router.addArea({.path = "/", .isDevicesOnly = true, .gate = gate});
    router.route("GET", "/", [](const Request&, const Reply& reply) { reply.send(pageFile("index.html")); });
    router.route("GET", "/page/<arg>",
                 [](const Request& request, const Reply& reply) { reply.send(pageFile(request.argument)); });
}

} // namespace qd
