// Flowing content as a stream of slices: strips that no page break falls inside.
#pragma once
#include <deque>

#include "layout/flow/box.hpp"

namespace muster {

struct Wrapper;

struct Slice {
    /// With y measured from the slice's top.
    Items items;
    Points height = 0;
    /// Dropped at the top of a page.
    Points space_before = 0;
    bool keep_with_next = false;
    /// Set on the later strips of a row that is taller than a page, which get no rule above them.
    bool continues_row = false;
    bool is_header = false;
    /// Set on the copies of a header that start later columns.
    bool is_repeat = false;
    BoxStyle::Break break_before = BoxStyle::Break::none;
    const Wrapper* wrapper = nullptr;
    const Box* box = nullptr;
};

/// What a run of slices shares. It is drawn once around as many of them as land on one page.
struct Wrapper {
    const Wrapper* parent = nullptr;
    Points x = 0, width = 0;
    /// The box whose paint and borders are wanted, if any.
    const Box* painted = nullptr;
    /// A table's rules, and the places of those between its columns.
    Stroke row_rule, column_rule;
    std::vector<Points> column_edges;
    /// Repeated at the top of each page that the run continues on.
    std::vector<Slice> header;
};

/// Cuts boxes into slices. It must outlive them.
class Slicer {
public:
    /// `page_height` is the most that a slice may take; without one, no row is ever divided.
    Slicer(Layouter& layouter, std::optional<Points> page_height, std::function<void(Slice)> sink)
        : layouter(layouter), page_height(page_height), sink_(std::move(sink)) {}

    /// Slices a box that has the stretch from `x` to `x + room` to itself.
    void add(const Box& box, Points x, Points room);
    void emit(Slice slice);
    void space(Points amount) { space_ = std::max(space_, amount); }
    void keep_with_next();
    /// Passes on the last slice, which is held back in case it must keep with the next.
    void flush();

    /// Slices emitted from now until `close` belong to the wrapper.
    Wrapper& open(Wrapper wrapper);
    void close() { wrapper_ = wrapper_->parent; }

    Layouter& layouter;
    const std::optional<Points> page_height;
    /// What repeated headers take from each page.
    Points reserved_height = 0;
    /// Drawn at the top of the next slice.
    Items with_next;

private:
    void add_broken(const Box& box, Points x, Points width);

    std::function<void(Slice)> sink_;
    std::optional<Slice> held_;
    std::deque<Wrapper> wrappers_;
    const Wrapper* wrapper_ = nullptr;
    Points space_ = 0;
    BoxStyle::Break break_ = BoxStyle::Break::none;
};

/// Sets slices one under another from `origin`, with their wrappers, and returns the height. It empties them.
Points stack(std::span<Slice> slices, Point origin, Items& items);

}  // namespace muster
