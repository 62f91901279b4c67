#pragma once

#include "host/deck/Deck.h"

namespace qd {

Deck firstRunDeck();

} // namespace qd
