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

    bool operator==(const Fact&) const = default;
};

/// What a flow would be able to do, from the gravest down.
enum class Power { Launch, Request, Keystrokes, PluginAction, Secret, Influence };

/// One flow that needs a person's approval.
struct Grant {
    Power power = Power::Launch;
    bool isUnattended = false;
    Text when;
    QList<Fact> facts; ///< Its steps, and last the key or automation that has them.
};

/// An edit would let the deck start programs, or act with nobody at the keyboard.
struct ChangeQuestion {
    QString agentName; ///< Blank for the person's own undo, redo or import.
    QList<Grant> grants;
    bool followsWithdrawal = false;
    QString importedFrom;
};

/// A package would be installed, and its program run.
struct InstallQuestion {
    // What the package says of itself.
    QString pluginId;
    QString name;
    QString version;
    QString publisher;
    QList<Text> permissions;

    // What the host knows.
    QString path;
    QString signer; ///< The subject of its certificate; empty if it is unsigned.
    QString replacedVersion;
    QString portableProgram; ///< The .dll that would run in place of a program for this computer.
    QList<Text> warnings;
};

using QuestionId = quint64;
using Subject = std::variant<PairingQuestion, ChangeQuestion, InstallQuestion>;

struct Question {
    QuestionId id = 0;
    Subject subject;
    Duration timeLeft{};
};

} // namespace qd
