#pragma once

#include "host/base/Clock.h"
#include "host/base/Text.h"

#include <QList>

#include <optional>
#include <variant>

namespace qd {

/// Who owns the far end of a local connection, according to the operating system.
struct VerifiedProcess {
    QString user;
    bool isSameUser = false;
    qint64 processId = 0; ///< 0, with no executable, for a process that we may not look into.
    QString executable;
};

/// A plugin asks for a credential.
struct PairingQuestion {
    // What the plugin says of itself.
    QString pluginId;
    QString displayName;
    QString executablePath;
    std::optional<qint64> processId;
    QString sdkVersion;

    // What the host knows.
    bool cameOnPublicListener = false;
    bool replacesCredential = false;
    std::optional<VerifiedProcess> owner;
    QList<Text> warnings;
};

/// A label of ours beside a value from outside.
struct Fact {
    Text label;
    QString value;
};

struct LaunchDescription {
    QString keyName;
    Text when;
    QList<Fact> facts;
};

/// An agent's edit would let the deck start programs.
struct ChangeQuestion {
    QString agentName;
    QList<LaunchDescription> launches;
    bool followsWithdrawal = false;
};

using QuestionId = quint64;
using Subject = std::variant<PairingQuestion, ChangeQuestion>;

struct Question {
    QuestionId id = 0;
    Subject subject;
    Duration timeLeft{};
};

} // namespace qd
