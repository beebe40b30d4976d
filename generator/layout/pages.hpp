// Flowing boxes onto pages.
#pragma once
#include "layout/slice.hpp"

namespace muster {

struct PageSetup {
    Size size;
    Sides margin;
    int columns = 1;
    Points column_gap = millimetres(6);

    Rect body() const { return {margin.left, margin.top, size.width - margin.across(), size.height - margin.down()}; }
    Points column_width() const { return (body().width - column_gap * (columns - 1)) / columns; }
};

/// Takes boxes one at a time, and passes each page on as soon as it is full. Boxes must outlive the Paginator.
class Paginator {
public:
    Paginator(const PageSetup& setup, Diagnostics& diagnostics, std::function<void(Frame)> sink);
    void add(const Box& box);
    /// Passes on the last page. There is always at least one.
    void finish();

private:
    void take(Slice slice);
    void place_group();
    void place_slice(Slice slice);
    void end_column();
    void end_page();
    Points room() const { return setup_.body().height - used_ + length_tolerance; }

    PageSetup setup_;
    Layouter layouter_;
    Slicer slicer_;
    std::function<void(Frame)> sink_;
    /// Slices that keep together, and those already in the present column.
    std::vector<Slice> group_, column_;
    Points used_ = 0;
    int column_index_ = 0;
    Items page_;
    bool any_page_ = false;
};

}  // namespace muster
