// How a deck is printed, as a deck document or a rule pack's paper says.
#pragma once
#include "data/keys.hpp"
#include "layout/impose/card_grid.hpp"

namespace muster {

struct DeckSettings {
    enum class Layout : std::uint8_t { sheets, fold, single, png, tabletop };

    /// Takes the keys that are a deck's settings. `layout`, if there is one, replaces the deck's own.
    static DeckSettings read(Keys& keys, const Node& layout = {});
    /// For what is shown in help.
    static const Strings& layout_names();

    Layout layout = Layout::sheets;
    SheetRules sheet;
    bool ruler = true;
    /// Each is a template written out, or text that gives a template's or a picture's name for each card.
    Node front, back;
    /// The column that says how many copies.
    Node quantity;
    /// Blamed when the cards do not fit the paper.
    Location size_where;
};

/// Reads the way in which a printer turns the paper over.
bool flips_on_short_edge(const Node& edge);

}  // namespace muster
