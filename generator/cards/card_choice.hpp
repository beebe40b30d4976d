// Printing only some of a deck.
#pragma once
#include "cards/deck.hpp"

namespace muster {

/// Leaves copies only to the cards that are named, or numbered as "7" or "4-9".
void choose_cards(const Node& names, Deck& deck, Diagnostics& diagnostics);

}  // namespace muster
