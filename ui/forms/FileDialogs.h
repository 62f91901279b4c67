#pragma once

#include <QWidget>

namespace qd {

// None of these blocks, and `chosen` does not run if the person cancels.
using PathChosen = std::function<void(const QString& path)>;

void askForFile(QWidget& owner, const QString& title, const QString& filter, const PathChosen& chosen);
void askForFolder(QWidget& owner, const QString& title, const PathChosen& chosen);
/// Each filter ends in one pattern, such as "(*.json)", whose suffix a name without one gets.
void askWhereToSave(QWidget& owner, const QString& title, const QString& name, const QStringList& filters,
                    const PathChosen& chosen);

} // namespace qd
