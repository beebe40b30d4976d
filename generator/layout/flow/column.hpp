// Boxes one under another.
#pragma once
#include "layout/flow/box.hpp"

namespace muster {

/// In a column of fixed height, children whose height is a share divide what the others leave.
class ColumnBox final : public Container {
public:
    Widths content_widths(double scale) const override;
    Points draw_content(Layouter& layouter, const Area& area, Items& items) const override;
    bool is_breakable() const override { return !children.empty(); }
    void slice_content(Slicer& slicer, Points x, Points width) const override;
};

}  // namespace muster
