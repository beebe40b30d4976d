// What the columns of a card list are for, judged by their names and their cells.
#pragma once
#include "cards/deck.hpp"

namespace muster {

struct CardColumn {
    Symbol key;
    /// As the header spells it.
    std::string label;
};

/// The column that counts copies: the one that `named` names, or else one with a usual name. Empty if there is none.
Symbol quantity_column(const std::vector<CardColumn>& columns, const Node& named);

/// For the default card. `title`, `body`, `kind`, `cost`, `picture`, `colour` and `flavour` each give a key
/// or "". The other columns are listed with `key` and `label`: in `figures` if every cell is short, or else in `notes`.
/// `kinds` lists the different cells of the kind column, if there are few.
Map describe_columns(std::vector<CardColumn> columns, const std::vector<DeckCard>& cards);

/// The keys of the cards' records, in order of first appearance.
std::vector<CardColumn> columns_of(const std::vector<DeckCard>& cards);

/// Whether the default card can take the cell for its colour.
bool is_colour(std::string_view cell);
bool is_picture_name(std::string_view name);

}  // namespace muster
