#pragma once

#include "host/transfer/DeckFile.h"

namespace qd {

enum class ReadyPage { Streaming, Meeting, Music, SystemMonitor };

/// A page to start from, in the user's language, as if from a file. `scenes` are those of OBS, if it is
/// there.
DeckFile readyPage(ReadyPage which, const Catalogue& catalogue, const QList<Choice>& scenes);

} // namespace qd
