// Flowing boxes onto pages.
#pragma once
#include "layout/flow/slice.hpp"

namespace muster {

struct PageSetup {
    Size size;
    Sides margin;
    int columns = 1;
    Points column_gap = millimetres(6);

    Rect body() const { return {margin.left, margin.top, size.width - margin.across(), size.height - margin.down()}; }
    Points column_width() const { return (body().width - column_gap * (columns - 1)) / columns; }
};

/// Takes boxes one at a time, and passes each page on as soon as it is full.
class Paginator {
public:
    Paginator(const PageSetup& setup, Diagnostics& diagnostics, std::function<void(Frame)> sink);
    void add(BoxPtr box);
    /// Passes on the last page, with its columns balanced. There is always at least one.
    void finish();

private:
    void take(Slice slice);
    void place_group();
    void place_slice(Slice slice);
    void end_column();
    void end_page();
    void balance();
    Points room() const { return column_height_ - used_ + length_tolerance; }

    PageSetup setup_;
    Layouter layouter_;
    Slicer slicer_;
    std::function<void(Frame)> sink_;
    /// Slices that keep together, and those already in the present column.
    std::vector<Slice> group_, column_;
    /// The finished columns of the present page.
    std::vector<std::vector<Slice>> columns_;
    Points column_height_, used_ = 0;
    /// The boxes that slices may still point to, each with the count of slices that had been made by its end.
    std::deque<std::pair<std::size_t, BoxPtr>> boxes_;
    std::size_t slices_taken_ = 0, slices_sent_ = 0;
    bool any_page_ = false;
};

}  // namespace muster
