// The marks that show where to cut and fold.
#pragma once
#include "layout/impose/card_grid.hpp"

namespace muster {

/// Marks for the first `cards` slots of a sheet. Those in the margin stay within `printable`.
Items cut_marks(const CardGrid& grid, const SheetRules& rules, int cards, const Rect& printable);

/// Ticks in line with each side of every cut, in the margin between `covered` and the edge of `printable`.
Item margin_ticks(const std::vector<Rect>& cuts, const Rect& covered, const Rect& printable);

}  // namespace muster
