// An item of a list: boxes one under another, with a marker that hangs beside their first line.
#pragma once
#include "layout/flow/column.hpp"

namespace muster {

class ListItemBox final : public Box {
public:
    Widths content_widths(double scale) const override;
    Points draw_content(Layouter& layouter, const Area& area, Items& items) const override;
    bool is_breakable() const override { return body.is_breakable(); }
    void slice_content(Slicer& slicer, Points x, Points width) const override;

    BoxPtr marker;
    /// The room that the marker has.
    Points hang = 0;
    ColumnBox body;
};

}  // namespace muster
