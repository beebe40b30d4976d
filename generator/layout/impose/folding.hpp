// Pages imposed on sheets that are folded once, nested and stapled through the fold.
#pragma once
#include "layout/frame.hpp"

namespace muster {

struct Folding {
    /// Whether the printer turns the sheet about its long edge, so that the backs must be printed upside down.
    bool flips_on_long_edge = false;
    /// How much nearer to the spine each sheet's pages are than those of the sheet around it.
    Points creep = 0;
};

/// The page that upright paper gives when it is folded across. Like the A sizes, metric paper rounds down.
Size half_of(Size paper);

/// Sends the front and the back of each sheet, the outermost first. Blank pages are added at the end.
/// Throws a Fault that has no location if a page is larger than half the paper.
void impose_folded(std::vector<Frame> pages, Size paper, const Folding& folding, const PageSink& sink);

}  // namespace muster
