// Where cards go on a sheet of paper.
#pragma once
#include "layout/flow/box.hpp"

namespace muster {

/// Printers cannot reach nearer to the paper's edge than this, and viewers shrink a page that asks them to.
inline constexpr Points printer_margin = inches(0.25);

/// What a deck asks of its sheets.
struct SheetRules {
    enum class Marks : std::uint8_t { crop, lines, none };
    struct Counts {
        int across = 0, down = 0;
    };

    Size card{inches(2.5), inches(3.5)};
    Points bleed = 0;
    /// Between one card's bleed and the next's, across and down.
    Size gap;
    std::optional<bool> landscape;
    /// The least room around the cards. With `grid`, it says exactly where the first card goes.
    std::optional<Sides> margin;
    std::optional<Counts> grid;
    Marks marks = Marks::crop;
    /// Whether backs go beside their fronts, on the other side of a fold, and the distance between the two.
    bool fold = false;
    Points gutter = millimetres(6);
    bool flip_on_short_edge = false;
    Point back_offset;
};

class CardGrid {
public:
    /// Turns the paper whichever way holds most. Throws a Fault that has no location if the cards cannot fit.
    CardGrid(const SheetRules& rules, Size paper);

    Size page() const { return page_; }
    SheetRules::Counts counts() const { return counts_; }
    int capacity() const { return counts_.across * counts_.down; }
    /// Where a card is cut. Slots run in reading order from 0.
    Rect front(int slot) const;
    /// Where its back goes: on the other side of the sheet, or of the fold.
    Rect back(int slot) const;
    /// Whether the paper turns about an upright line. If not, backs are printed upside down to come out upright.
    bool turns_sideways() const { return turns_sideways_; }
    /// All that a full sheet's cards cover, with their bleed and any backs beyond the fold.
    Rect covered() const;

private:
    CardGrid(const SheetRules& rules, Size page, bool turns_sideways);
    Size cell() const { return {rules_.card.width + 2 * rules_.bleed, rules_.card.height + 2 * rules_.bleed}; }

    SheetRules rules_;
    Size page_;
    bool turns_sideways_;
    SheetRules::Counts counts_;
    Rect block_;
};

}  // namespace muster
