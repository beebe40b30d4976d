#include "layout/flow/column.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "layout/flow/place.hpp"
#include "layout/flow/slice.hpp"

namespace muster {

Widths ColumnBox::content_widths(double scale) const {
    Widths widest;
    for (const auto& child : children) {
        const auto widths = widths_of(*child, scale);
        widest = {std::max(widest.natural, widths.natural), std::max(widest.least, widths.least)};
    }
    return widest;
}

Points ColumnBox::draw_content(Layouter& layouter, const Area& area, Items& items) const {
    const auto space_before = [&](std::size_t i) {
        return i == 0 ? 0 : std::max({style.gap, children[i - 1]->style.below, children[i]->style.above});
    };
    const auto share_of = [&](const Box& child) {
        return area.height && child.style.height.unit == Extent::Unit::share ? child.style.height.amount : 0;
    };
    const auto draw_child = [&](const Box& child, Points y, std::optional<Points> height, Items& into) {
        const auto [width, x] = fit_across(child, area.origin.x, area.width, layouter.scale);
        if (width > area.width + length_tolerance)
            layouter.misfit(
                child.where(),
                fmt::format("this is {:.1f} mm wider than the room for it", (width - area.width) / millimetres(1)), "");
        return place(child, layouter, {{x, y}, width, height ? height : child.style.height.within(area.height)}, into);
    };

    double shares = 0;
    for (const auto& child : children) shares += share_of(*child);
    // What the other children leave is known only once they are drawn, so they are drawn aside and moved in after.
    std::vector<Frame> drawn(shares > 0 ? children.size() : 0);
    Points spare = area.height.value_or(0);
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        if (share_of(*children[i]) == 0) drawn[i].size.height = draw_child(*children[i], 0, {}, drawn[i].items);
        spare -= space_before(i) + drawn[i].size.height;
    }

    Points y = area.origin.y;
    for (std::size_t i = 0; i < children.size(); ++i) {
        const auto& child = *children[i];
        y += space_before(i);
        if (shares == 0) {
            y += draw_child(child, y, {}, items);
        } else if (share_of(child) > 0) {
            y += draw_child(child, y, std::max<Points>(spare * share_of(child) / shares, child.style.least_height),
                            items);
        } else {
            shift(drawn[i].items, {0, y});
            std::move(drawn[i].items.begin(), drawn[i].items.end(), std::back_inserter(items));
            y += drawn[i].size.height;
        }
    }
    return y - area.origin.y;
}

void ColumnBox::slice_content(Slicer& slicer, Points x, Points width) const {
    for (const auto& child : children) {
        if (&child != children.data()) slicer.space(style.gap);
        slicer.add(*child, x, width);
    }
}

}  // namespace muster
