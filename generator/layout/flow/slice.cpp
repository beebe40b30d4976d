#include "layout/flow/slice.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "base/temporarily.hpp"
#include "layout/flow/place.hpp"

namespace muster {
namespace {

/// The part of a wrapper that is on one page.
struct Run {
    const Wrapper* wrapper;
    Points top, bottom;
    std::vector<Points> row_edges;

    Rect rect(Point origin) const { return {origin.x + wrapper->x, origin.y + top, wrapper->width, bottom - top}; }
};

void extend_runs(const Wrapper* wrapper, Points top, Points bottom, bool starts_row, std::vector<Run>& runs) {
    if (!wrapper) return;
    extend_runs(wrapper->parent, top, bottom, false, runs);
    const auto run =
        std::find_if(runs.rbegin(), runs.rend(), [&](const Run& known) { return known.wrapper == wrapper; });
    if (run == runs.rend()) {
        runs.push_back({wrapper, top, bottom});
        return;
    }
    run->bottom = bottom;
    if (starts_row && wrapper->row_rule.visible()) run->row_edges.push_back(top);
}

/// All of a table's rules on a page are one or two paths, which is far less for a PDF to hold than a border a cell.
void add_rules(const Run& run, Point origin, Items& items) {
    const auto& table = *run.wrapper;
    const auto add = [&](const Stroke& stroke, Outline lines) {
        if (stroke.visible() && !lines.segments.empty())
            items.push_back({origin, Shape{std::make_shared<Outline>(std::move(lines)), 1, {Colour::none(), stroke}}});
    };
    Outline across, down;
    for (const Points y : run.row_edges) across.add_line({table.x, y}, {table.x + table.width, y});
    for (const Points x : table.column_edges) down.add_line({x, run.top}, {x, run.bottom});
    add(table.row_rule, std::move(across));
    add(table.column_rule, std::move(down));
}

bool must_stay_whole(const Box& box) {
    const auto& style = box.style;
    return !box.is_breakable() || style.height || style.most_lines > 0 || !box.placed.empty() ||
           style.extra().rotation != 0 || style.extra().clip;
}

}  // namespace

void Slicer::add(const Box& box, Points x, Points room) {
    const auto& style = box.style;
    const Temporarily labelled(layouter.label, style.extra().label.empty() ? layouter.label : style.extra().label);
    space(style.above);
    const bool follows_break = break_ == style.break_before;
    break_ = std::max(break_, style.break_before);
    const auto [width, left] = fit_across(box, x, room, layouter.scale);
    if (width > room + length_tolerance)
        layouter.misfit(box.where(),
                        fmt::format("this is {:.1f} mm wider than the room for it", (width - room) / millimetres(1)),
                        "");

    bool whole = must_stay_whole(box);
    if (whole || box.prefers_to_stay_whole() || style.least_height > 0) {
        const auto misfits = layouter.misfits.size();
        Slice slice{.box = &box};
        slice.height = place(box, layouter, {{left, 0}, width, style.height.within(page_height)}, slice.items);
        // A box that is only a break leaves the top of the next page to what follows. A second one leaves a page blank.
        if (style.break_before != BoxStyle::Break::none && slice.height == 0 && slice.items.empty()) {
            if (follows_break) emit(std::move(slice));
            break_ = std::max(break_, style.break_before);
            return;
        }
        whole = whole || !page_height || slice.height + reserved_height <= *page_height + length_tolerance;
        if (whole)
            emit(std::move(slice));
        else
            layouter.misfits.resize(misfits);
    }
    if (!whole) add_broken(box, left, width);
    if (style.keep_with_next) keep_with_next();
    space(style.below);
}

void Slicer::add_broken(const Box& box, Points x, Points width) {
    const auto& style = box.style;
    const bool painted = style.paint.visible() || style.extras;
    if (painted) open({nullptr, x, width, &box});
    if (!style.extra().landmark.title.empty()) with_next.push_back({{x, 0}, style.extra().landmark});
    if (style.padding.top > 0) emit({.height = style.padding.top, .keep_with_next = true, .box = &box});
    box.slice_content(*this, x + style.padding.left, width - style.padding.across());
    if (style.padding.bottom > 0) {
        keep_with_next();
        space_ = 0;
        emit({.height = style.padding.bottom, .box = &box});
    }
    if (painted) close();
}

void Slicer::emit(Slice slice) {
    flush();
    slice.space_before = std::exchange(space_, 0);
    slice.break_before = std::exchange(break_, BoxStyle::Break::none);
    slice.wrapper = wrapper_;
    slice.items.insert(slice.items.begin(), std::make_move_iterator(with_next.begin()),
                       std::make_move_iterator(with_next.end()));
    with_next.clear();
    held_ = std::move(slice);
}

void Slicer::keep_with_next() {
    if (held_) held_->keep_with_next = true;
}

void Slicer::flush() {
    if (held_) sink_(std::move(*held_));
    held_.reset();
}

Wrapper& Slicer::open(Wrapper wrapper) {
    wrapper.parent = wrapper_;
    auto& kept = wrappers_.emplace_back(std::move(wrapper));
    wrapper_ = &kept;
    return kept;
}

Points stack(std::span<Slice> slices, Point origin, Items& items) {
    std::vector<Run> runs;
    Points y = 0;
    std::size_t count = 0;
    for (auto& slice : slices) {
        if (&slice != slices.data()) y += slice.space_before;
        extend_runs(slice.wrapper, y, y + slice.height, !slice.continues_row, runs);
        shift(slice.items, origin + Point{0, y});
        y += slice.height;
        count += slice.items.size();
    }
    if (items.empty()) items.reserve(count + 3 * runs.size());
    for (const auto& run : runs) {
        const auto* box = run.wrapper->painted;
        if (box && box->style.paint.visible()) items.push_back(background_of(*box, run.rect(origin)));
    }
    for (auto& slice : slices) std::move(slice.items.begin(), slice.items.end(), std::back_inserter(items));
    for (const auto& run : runs) {
        add_rules(run, origin, items);
        if (run.wrapper->painted) add_borders(*run.wrapper->painted, run.rect(origin), items);
    }
    return y;
}

}  // namespace muster
