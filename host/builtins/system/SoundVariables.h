#pragma once

#include "host/builtins/system/Soundscape.h"
#include "host/catalogue/Provider.h"

namespace qd {

inline const QString soundPrefix = QStringLiteral("system.audio.");

/// Such as `system.audio.app.firefox.`.
QString variablePrefixOf(const SoundTarget& target);

/// As they are declared, with `<name>` and `<exe>`.
QList<VariableSpec> declaredSoundVariables();
/// Those of the default devices, and of all else that `sound` has. It may be null.
QList<VariableSpec> soundVariablesIn(const Soundscape* sound);

/// Fails with the reason if what it speaks of is missing, and is unset if it names nothing of the kind.
Result<MaybeValue> readSoundVariable(const Soundscape& sound, const QString& name);

} // namespace qd
