#include "host/builtins/notifications/Notifications.h"

namespace qd {

Notifications::Notifications(std::unique_ptr<Notifier> notifier)
    : BuiltIn({.id = "notifications",
               .name = Text::tr("Notifications"),
               .description = Text::tr("Messages on the desktop."),
               .actions = {{.id = "notify",
                            .icon = "bell",
                            .name = Text::tr("Show a notification"),
                            .description = Text::tr("Shows plain text as a desktop notification."),
                            .arguments = {{.name = "title",
                                           .label = Text::tr("Title"),
                                           .description = Text::tr("Its first line."),
                                           .example = "Tea is ready",
                                           .isRequired = true},
                                          {.name = "body",
                                           .label = Text::tr("Text"),
                                           .description = Text::tr("The rest.")}},
                            .effect = Effect::Harmless}}})
    , m_notifier(std::move(notifier))
{
}

void Notifications::run(ActionCall call, ActionCallback done)
{
    m_notifier->show(call.text("title"), call.text("body"), stateless(done));
}

} // namespace qd
