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
    Json block;                         ///< An action's has no arguments yet.
    const ActionSpec* action = nullptr; ///< Good until the providers change.
};

QList<StepKind> stepKinds(const Workspace& workspace);
/// Ready to add. A harmless action gets examples, so that it works at once; nothing is ever launched or typed
/// by default.
std::optional<StepKind> stepKind(const Workspace& workspace, const QString& key);
QList<SearchList::Entry> entriesFor(const QList<StepKind>& kinds);

/// A whole key that takes this step when it is used.
Json newKeyFor(const StepKind& kind, const Workspace& workspace);
/// One that keeps its value in a variable of its own.
Json newSlider(const Deck& deck);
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
