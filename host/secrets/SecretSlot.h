#pragma once

#include "host/flows/Flow.h"

namespace qd {

/// The place of one secret argument: an owner's call of an action, with all its other arguments.
///
/// So a secret is bound to its destination. A copy of the key has none, and changing an argument detaches it
/// until the change is undone.
struct SecretSlot {
    SecretSlot() = default;
    SecretSlot(const Owner& holder, const DoAction& action, const QString& argumentName);

    /// Of a connection, such as OBS. It is bound to `destination`, so pointing that elsewhere detaches it.
    static SecretSlot ofConnection(const QString& connectionId, const QString& name,
                                   const QString& destination, const QString& argumentName);
    static QString idFor(const Json& identity);

    QString id;
    Owner owner;
    QString call; ///< In words, with its arguments.
    QString argument;
};

} // namespace qd
