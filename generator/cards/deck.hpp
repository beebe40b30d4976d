// A deck: records, and the settings that turn them into cards.
#pragma once
#include <unordered_map>

#include "cards/deck_settings.hpp"
#include "printing/document.hpp"

namespace muster {

namespace limits {
/// Copies count.
inline constexpr int cards_in_a_deck = 20'000;
}  // namespace limits

struct DeckCard {
    /// A map.
    Value record;
    /// Its row in the data, if it has one.
    Location where;
    int copies = 1;
    /// Its place among the deck's records, from 1.
    int serial = 0;
};

struct Deck {
    /// Takes each record's copies from its `quantity` field, unless that is empty. Records faults in `diagnostics`.
    void add(Value record, const Node& row, Symbol quantity, Diagnostics& diagnostics);
    /// The card's title, or "".
    std::string name_of(const DeckCard& card) const;

    std::string name;
    DeckSettings settings;
    std::vector<DeckCard> cards;
    int total_copies = 0;
    /// What each column is for: see card_columns.hpp.
    Map columns;
    /// What templates see besides the card.
    Map view;
    /// If set, it is printed on this paper whatever the job's is.
    std::optional<Size> paper;
    std::shared_ptr<Tallies> tallies;
};

Printout deck_printout(std::shared_ptr<const Deck> deck, std::string owner, std::string what);
/// A two-sided page for measuring how far a printer shifts its backs.
Printout calibration_printout(std::shared_ptr<const Deck> deck);

}  // namespace muster
