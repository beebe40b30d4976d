#include "layout/pages.hpp"

#include <fmt/core.h>

#include <utility>

namespace muster {
namespace {

void add_headers(const Wrapper* wrapper, std::vector<Slice>& slices) {
    if (!wrapper) return;
    add_headers(wrapper->parent, slices);
    slices.insert(slices.end(), wrapper->header.begin(), wrapper->header.end());
}

}  // namespace

Paginator::Paginator(const PageSetup& setup, Diagnostics& diagnostics, std::function<void(Frame)> sink)
    : setup_(setup),
      layouter_{diagnostics},
      slicer_(layouter_, setup.body().height, [this](Slice slice) { take(std::move(slice)); }),
      sink_(std::move(sink)) {}

void Paginator::add(const Box& box) { slicer_.add(box, 0, setup_.column_width()); }

void Paginator::finish() {
    slicer_.flush();
    place_group();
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
    Points height = 0;
    for (const auto& slice : group_) height += slice.space_before + slice.height;
    // A group that no page can hold is broken wherever it must be.
    if (!column_.empty() && height > room() &&
        height - group_.front().space_before <= setup_.body().height + length_tolerance)
        end_column();
    for (auto& slice : group_) place_slice(std::move(slice));
    group_.clear();
}

void Paginator::place_slice(Slice slice) {
    if (!column_.empty() && slice.space_before + slice.height > room()) end_column();
    if (column_.empty()) {
        slice.space_before = 0;
        add_headers(slice.is_header ? slice.wrapper->parent : slice.wrapper, column_);
        for (const auto& header : column_) used_ += header.height;
        if (slice.height > room())
            layouter_.misfit(slice.box->where(),
                             fmt::format("this is {:.1f} mm too tall for the page, and cannot be divided",
                                         (slice.height - room()) / millimetres(1)),
                             "");
    }
    used_ += slice.space_before + slice.height;
    column_.push_back(std::move(slice));
}

void Paginator::end_column() {
    stack(column_, setup_.body().origin() + Point{column_index_ * (setup_.column_width() + setup_.column_gap), 0},
          page_);
    column_.clear();
    used_ = 0;
    layouter_.work = 0;
    if (++column_index_ == setup_.columns) end_page();
}

void Paginator::end_page() {
    if (!column_.empty()) end_column();
    if (column_index_ == 0) return;
    column_index_ = 0;
    any_page_ = true;
    sink_({setup_.size, std::exchange(page_, {})});
}

}  // namespace muster
