// Printing only some of a deck: the cards that are asked for, or those that have changed.
#pragma once
#include "app/deck.hpp"

namespace muster {

/// Leaves copies only to the cards that are named, or numbered as "7" or "4-9".
void choose_cards(const Node& names, Deck& deck, Diagnostics& diagnostics);

/// Has the deck note what it lays out and, if `only_changed`, leave out what was printed before. Returns what to
/// call once its files are written. If only a `part` is printed, the rest of the deck is remembered as it was.
std::function<void()> keep_tally(Deck& deck, const Path& document, bool only_changed, bool part);

}  // namespace muster
