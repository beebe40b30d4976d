#include "layout/flow/pages.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"

namespace muster {
namespace {

void add_headers(const Wrapper* wrapper, std::vector<Slice>& slices) {
    if (!wrapper) return;
    add_headers(wrapper->parent, slices);
    for (const auto& header : wrapper->header) slices.emplace_back(header).is_repeat = true;
}

/// The wrapper whose headers, with its parents', go above the slice when it starts a column.
const Wrapper* headed_by(const Slice& slice) { return slice.is_header ? slice.wrapper->parent : slice.wrapper; }

/// Whether the slices go into columns of this height, without parting any that keep together.
bool fit_in(const std::vector<const Slice*>& slices, int columns, Points height) {
    std::optional<Points> used;
    for (auto slice = slices.begin(); slice != slices.end();) {
        const auto& first = **slice;
        Points group = 0;
        for (bool more = true; more && slice != slices.end(); ++slice) {
            group += (*slice)->space_before + (*slice)->height;
            more = (*slice)->keep_with_next;
        }
        if (used && *used + group <= height) {
            *used += group;
            continue;
        }
        used = group - first.space_before;
        for (const auto* wrapper = headed_by(first); wrapper; wrapper = wrapper->parent) {
            for (const auto& header : wrapper->header) *used += header.height;
        }
        if (--columns < 0 || *used > height) return false;
    }
    return true;
}

}  // namespace

Paginator::Paginator(const PageSetup& setup, Diagnostics& diagnostics, std::function<void(Frame)> sink)
    : setup_(setup),
      layouter_{diagnostics},
      slicer_(layouter_, setup.body().height,
              [this](Slice slice) {
                  ++slices_taken_;
                  take(std::move(slice));
              }),
      sink_(std::move(sink)),
      column_height_(setup.body().height) {}

void Paginator::add(BoxPtr box) {
    slicer_.add(*box, 0, setup_.column_width());
    // The slicer holds one slice back.
    boxes_.emplace_back(slices_taken_ + 1, std::move(box));
    while (boxes_.front().first <= slices_sent_) boxes_.pop_front();
}

void Paginator::finish() {
    slicer_.flush();
    place_group();
    if (setup_.columns > 1) balance();
    end_page();
    if (!any_page_) sink_({setup_.size});
    layouter_.report();
}

void Paginator::take(Slice slice) {
    if (slice.break_before != BoxStyle::Break::none) {
        place_group();
        if (slice.break_before == BoxStyle::Break::page)
            end_page();
        else if (!column_.empty())
            end_column();
    }
    const bool ends_group = !slice.keep_with_next;
    group_.push_back(std::move(slice));
    if (ends_group) place_group();
}

void Paginator::place_group() {
    if (group_.empty()) return;
    Points height = 0;
    for (const auto& slice : group_) height += slice.space_before + slice.height;
    // A group that no page can hold is broken wherever it must be.
    if (!column_.empty() && height > room() &&
        height - group_.front().space_before <= column_height_ + length_tolerance)
        end_column();
    for (auto& slice : group_) place_slice(std::move(slice));
    group_.clear();
}

void Paginator::place_slice(Slice slice) {
    if (!column_.empty() && slice.space_before + slice.height > room()) end_column();
    if (column_.empty()) {
        add_headers(headed_by(slice), column_);
        for (const auto& header : column_) used_ += header.height;
        if (slice.height > room())
            layouter_.misfit(slice.box->where(),
                             fmt::format("this is {:.1f} mm too tall for the page, and cannot be divided",
                                         (slice.height - room()) / millimetres(1)),
                             "");
        // Space is dropped at the top of a column, but remembered in case the columns are balanced.
        if (!column_.empty()) slice.space_before = 0;
        used_ -= slice.space_before;
    }
    used_ += slice.space_before + slice.height;
    column_.push_back(std::move(slice));
}

void Paginator::end_column() {
    columns_.push_back(std::exchange(column_, {}));
    used_ = 0;
    layouter_.work = 0;
    if (std::ssize(columns_) == setup_.columns) end_page();
}

void Paginator::end_page() {
    if (!column_.empty()) end_column();
    if (columns_.empty()) return;
    Frame page{setup_.size};
    auto origin = setup_.body().origin();
    for (auto& column : columns_) {
        stack(column, origin, page.items);
        origin.x += setup_.column_width() + setup_.column_gap;
        for (const auto& slice : column) slices_sent_ += slice.is_repeat ? 0 : 1;
    }
    columns_.clear();
    any_page_ = true;
    sink_(std::move(page));
}

/// Flows the page again, into the shortest columns that hold it. Breaks that the template chose are left alone.
void Paginator::balance() {
    auto columns = std::exchange(columns_, {});
    columns.push_back(std::exchange(column_, {}));
    std::vector<const Slice*> slices;
    for (const auto& column : columns) {
        for (const auto& slice : column) {
            if (!slice.is_repeat) slices.push_back(&slice);
        }
    }
    const auto is_broken = [](const Slice* slice) { return slice->break_before == BoxStyle::Break::column; };
    if (std::any_of(slices.begin(), slices.end(), is_broken) || !fit_in(slices, setup_.columns, column_height_)) {
        column_ = std::move(columns.back());
        columns.pop_back();
        columns_ = std::move(columns);
        return;
    }
    for (Points too_short = 0; column_height_ - too_short > 1;) {
        const Points middle = (too_short + column_height_) / 2;
        (fit_in(slices, setup_.columns, middle) ? column_height_ : too_short) = middle;
    }
    used_ = 0;
    for (const auto* slice : slices) take(*slice);
    place_group();
}

}  // namespace muster
