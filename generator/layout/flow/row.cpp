#include "layout/flow/row.hpp"

#include <numeric>

#include "base/format.hpp"
#include "layout/flow/place.hpp"
#include "layout/flow/slice.hpp"

namespace muster {

std::vector<Points> divide_width(std::span<const Extent> extents, Points room,
                                 const std::function<Widths(std::size_t)>& content) {
    const auto share_of = [](const Extent& extent) {
        return !extent ? 1 : extent.unit == Extent::Unit::share ? extent.amount : 0;
    };
    std::vector<Points> widths(extents.size()), give(extents.size());
    double shares = 0;
    for (std::size_t i = 0; i < extents.size(); ++i) {
        shares += share_of(extents[i]);
        if (extents[i].unit == Extent::Unit::content) {
            const auto wanted = content(i);
            widths[i] = wanted.natural;
            give[i] = wanted.natural - std::min(wanted.least, room / static_cast<double>(extents.size()));
        } else {
            widths[i] = extents[i].within(room).value_or(0);
        }
    }
    const Points can_give = std::accumulate(give.begin(), give.end(), 0.0);
    Points spare = room - std::accumulate(widths.begin(), widths.end(), 0.0);
    // Long content may not squeeze the shared columns to nothing.
    const Points kept_for_shares = shares > 0 ? room / 4 : 0;
    if (const Points taken = std::min(kept_for_shares - spare, can_give); taken > 0) {
        for (std::size_t i = 0; i < extents.size(); ++i) widths[i] -= taken * give[i] / can_give;
        spare += taken;
    }
    for (std::size_t i = 0; shares > 0 && i < extents.size(); ++i)
        widths[i] += std::max(spare, 0.0) * share_of(extents[i]) / shares;
    return widths;
}

Widths RowBox::content_widths(double scale) const {
    const Points gaps = children.empty() ? 0 : style.gap * static_cast<double>(children.size() - 1);
    Widths total{gaps, gaps};
    for (const auto& child : children) {
        const auto widths = widths_of(*child, scale);
        total = {total.natural + widths.natural, total.least + widths.least};
    }
    return total;
}

std::vector<Track> RowBox::tracks(Layouter& layouter, Points x, Points width) const {
    std::vector<Track> tracks;
    tracks.reserve(children.size());
    if (!table_columns.empty()) {
        auto column = table_columns.begin();
        for (const auto& child : children) {
            tracks.push_back({x, std::accumulate(column, column + child->style.span, 0.0)});
            column += child->style.span;
            x += tracks.back().width;
        }
        return tracks;
    }
    std::vector<Extent> extents;
    for (const auto& child : children) extents.push_back(child->style.width);
    const Points room = width - style.gap * (static_cast<double>(children.size()) - 1);
    const auto widths =
        divide_width(extents, room, [&](std::size_t i) { return widths_of(*children[i], layouter.scale); });
    const Points spare = room - std::accumulate(widths.begin(), widths.end(), 0.0);
    if (spare < -length_tolerance * static_cast<double>(widths.size() + 1)) {
        layouter.cramped = true;
        layouter.misfit(where(),
                        fmt::format("this row is {:.1f} mm wider than the room for it", -spare / millimetres(1)), "");
    }
    if (!style.width) x += spare * (style.place == Align::centre ? 0.5 : style.place == Align::right ? 1 : 0);
    for (const Points each : widths) {
        tracks.push_back({x, each});
        x += each + style.gap;
    }
    return tracks;
}

Points RowBox::draw_content(Layouter& layouter, const Area& area, Items& items) const {
    const auto cells = tracks(layouter, area.origin.x, area.width);
    std::vector<Placement> placements;
    placements.reserve(children.size());
    Points tallest = area.height.value_or(std::max(style.least_height - style.padding.down(), 0.0));
    for (std::size_t i = 0; i < children.size(); ++i) {
        const auto own_height = children[i]->style.height.within(area.height);
        const auto& placement = placements.emplace_back(
            *children[i], layouter,
            Area{{cells[i].x, area.origin.y}, cells[i].width, own_height ? own_height : area.height}, items);
        tallest = std::max(tallest, placement.height());
    }
    for (std::size_t i = 0; i < children.size(); ++i) {
        if (!children[i]->style.height) {
            placements[i].finish(tallest, layouter, items);
            continue;
        }
        const Points spare = tallest - placements[i].height();
        placements[i].lower(style.valign == VerticalAlign::middle   ? spare / 2
                            : style.valign == VerticalAlign::bottom ? spare
                                                                    : 0,
                            items);
        placements[i].finish(placements[i].height(), layouter, items);
    }
    return tallest;
}

/// A row that is taller than a page goes out a line at a time, each strip holding the next slice of every cell.
void RowBox::slice_content(Slicer& slicer, Points x, Points width) const {
    const auto cells = tracks(slicer.layouter, x, width);
    std::vector<Slice> strips;
    for (std::size_t i = 0; i < children.size(); ++i) {
        std::size_t next = 0;
        Slicer cell_slicer(slicer.layouter, Points{0}, [&](Slice slice) {
            if (next == strips.size()) strips.push_back({.continues_row = next > 0, .box = this});
            auto& strip = strips[next++];
            strip.height =
                std::max(strip.height, slice.space_before + stack({&slice, 1}, {0, slice.space_before}, strip.items));
        });
        cell_slicer.add(*children[i], cells[i].x, cells[i].width);
        cell_slicer.flush();
    }
    for (auto& strip : strips) slicer.emit(std::move(strip));
}

}  // namespace muster
