// A drawing that must be true to size, shared among pages that overlap.
#pragma once
#include "layout/frame.hpp"

namespace muster {

inline constexpr int most_tiles = 200;

class Tiling {
public:
    /// `room` is what one page can show. Throws a Fault that has no location if the tiles would be too many.
    Tiling(Size drawing, Size room, Points overlap);

    int rows() const { return down_.count; }
    int columns() const { return across_.count; }
    int count() const { return rows() * columns(); }
    /// What one page shows. Along the middle of each overlap runs a line with marks, which both pages carry.
    Group tile(std::shared_ptr<const Frame> drawing, int row, int column) const;

private:
    struct Axis {
        Axis(Points length, Points room, Points overlap);
        int count = 1;
        /// Each tile shows `window` of the drawing, from `step` further along than the last.
        Points window, step = 0;
    };
    Size room_;
    Points overlap_;
    Axis across_, down_;
};

}  // namespace muster
