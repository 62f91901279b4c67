#pragma once

#include "ui/forms/SearchList.h"
#include "ui/workspace/Workspace.h"

namespace qd {

/// A kind of step that a person can add: a provider's action, or one of the other blocks.
struct StepKind {
    QString key;
    QString title;
    QString description;
    QString group;
    QString icon;
    QString colour;
    /// Harmless ones start with examples, so that they work at once. Nothing is ever launched or typed by
    /// default.
    Json block;
    const ActionSpec* action = nullptr; ///< Good until the providers change.
};

QList<StepKind> stepKinds(const Workspace& workspace);
std::optional<StepKind> stepKind(const Workspace& workspace, const QString& key);
QList<SearchList::Entry> entriesFor(const QList<StepKind>& kinds);

/// A whole key that takes this step when it is used.
Json newKeyFor(const StepKind& kind, const Workspace& workspace);
Json newCondition();

/// A step as a person would say it.
struct StepWording {
    QIcon icon;
    QString title;
    QString detail;
};

StepWording wordingOf(const Block& block, const Workspace& workspace);
QString wordingOf(const Trigger& trigger, const Workspace& workspace);
/// The trigger and each step on a line, indented as they are nested.
QStringList linesOf(const Flow& flow, const Workspace& workspace);
QString outcomeInWords(const Ending& ending);
QString labelOf(const ArgumentSpec& argument);
/// Its label, or else where it is.
QString nameOf(const Widget& widget);

} // namespace qd
