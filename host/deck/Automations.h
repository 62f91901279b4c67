#pragma once

#include "host/flows/Flow.h"

namespace qd {

struct Automation {
    QString id;
    QString name;
    bool isEnabled = true;
    Flow flow;

    Owner owner() const { return {Owner::Kind::Automation, id, name.isEmpty() ? id : name}; }
    bool operator==(const Automation&) const = default;
};

using AutomationPtr = std::shared_ptr<const Automation>;

/// The automations document.
struct Automations {
    QList<AutomationPtr> all;
    /// The JSON that they were read from.
    JsonText stored = R"({"automations":[],"schema":3})";

    /// Null for an unknown id.
    AutomationPtr find(const QString& id) const;
    Error noSuchAutomation(const QString& id) const;
};

/// The one strict reading of the document. Runs inside `readJson`.
Automations readAutomations(const Field& document);

} // namespace qd
