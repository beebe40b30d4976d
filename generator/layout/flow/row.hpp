// Boxes side by side.
#pragma once
#include "layout/flow/box.hpp"

namespace muster {

/// The left edge and width of a cell.
struct Track {
    Points x = 0, width = 0;
};

/// Divides `room` among columns. `content(i)` is asked only for those that are as wide as their content; they give way,
/// down to their longest word, when there is too little. An unset width is one share.
std::vector<Points> divide_width(std::span<const Extent> extents, Points room,
                                 const std::function<Widths(std::size_t)>& content);

/// Every child is as tall as the tallest, unless it has a height of its own.
class RowBox final : public Container {
public:
    Widths content_widths(double scale) const override;
    Points draw_content(Layouter& layouter, const Area& area, Items& items) const override;
    bool is_breakable() const override { return !children.empty(); }
    bool prefers_to_stay_whole() const override { return true; }
    void slice_content(Slicer& slicer, Points x, Points width) const override;

    /// The widths of the table's columns, while its table is being laid out.
    mutable std::span<const Points> table_columns;

private:
    std::vector<Track> tracks(Layouter& layouter, Points x, Points width) const;
};

}  // namespace muster
