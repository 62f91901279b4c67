#include "host/plugins/hostapi/HostCall.h"

// The kinds behind these calls are declined. But the SDK makes them all the same as it starts, and would skip
// the rest of the plugin's start-up at the first that fails.

namespace qd {
namespace {

void acknowledge(const HostCall& call, const Field&)
{
    call.answer(Json());
}

void registerItem(const HostCall& call, const Field& arguments, const std::string& item)
{
    call.answer(Json{{item + "Id", call.link.id + "::" + arguments[item]["id"].text()},
                     {"providerId", call.link.id}});
}

void registerResource(const HostCall& call, const Field& arguments)
{
    call.answer(Json{{"resource",
                      {{"resourceId", call.link.id + "::" + arguments["name"].text()},
                       {"contentHash", arguments["contentHash"].text()},
                       {"mediaType", arguments["mediaType"].text()},
                       {"byteLength", 0}}}});
}

} // namespace

QList<HostOperation> registrationOperations()
{
    QList<HostOperation> operations{
        {"widget-types/register",
         [](const HostCall& call, const Field& given) { registerItem(call, given, "widgetType"); }},
        {"folder-views/register",
         [](const HostCall& call, const Field& given) { registerItem(call, given, "folderView"); }},
        {"screensavers/register",
         [](const HostCall& call, const Field& given) { registerItem(call, given, "screenSaver"); }},
        {"ui/register-resource", registerResource}};
    for (const char* name : {"widget-types/unregister", "folder-views/unregister", "screensavers/unregister",
                             "ui/remove-resource"})
        operations.append({name, acknowledge});
    return operations;
}

} // namespace qd
