#include "layout/flow/table.hpp"

#include "base/format.hpp"
#include "base/temporarily.hpp"
#include "layout/flow/place.hpp"
#include "layout/flow/slice.hpp"

namespace muster {

Widths TableBox::column_widths(std::size_t column, double scale) const {
    if (const auto fixed = columns[column].within({})) return {*fixed, *fixed};
    Widths widest;
    for (const auto& row : rows) {
        std::size_t at = 0;
        for (const auto& cell : row->children) {
            if (at == column && cell->style.span == 1) {
                const auto widths = widths_of(*cell, scale);
                widest = {std::max(widest.natural, widths.natural), std::max(widest.least, widths.least)};
            }
            at += cell->style.span;
        }
    }
    return widest;
}

Widths TableBox::content_widths(double scale) const {
    Widths total;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const auto widths = column_widths(i, scale);
        total = {total.natural + widths.natural, total.least + widths.least};
    }
    return total;
}

Points TableBox::draw_content(Layouter& layouter, const Area& area, Items& items) const {
    std::vector<Slice> slices;
    Slicer slicer(layouter, std::nullopt, [&](Slice slice) { slices.push_back(std::move(slice)); });
    slice_content(slicer, 0, area.width);
    slicer.flush();
    return stack(slices, area.origin, items);
}

void TableBox::slice_content(Slicer& slicer, Points x, Points width) const {
    const auto widths =
        divide_width(columns, width, [&](std::size_t i) { return column_widths(i, slicer.layouter.scale); });
    Wrapper rules{nullptr, x, 0, nullptr, row_rule, column_rule};
    for (const Points each : widths) {
        if (rules.width > 0) rules.column_edges.push_back(x + rules.width);
        rules.width += each;
    }
    if (rules.width > width + length_tolerance * static_cast<double>(widths.size() + 1)) {
        slicer.layouter.cramped = true;
        slicer.layouter.misfit(
            where(),
            fmt::format("this table is {:.1f} mm wider than the room for it", (rules.width - width) / millimetres(1)),
            "");
    }
    auto& wrapper = slicer.open(std::move(rules));
    for (const auto& row : std::span(rows).first(header_rows)) {
        const Temporarily in_table(row->table_columns, widths);
        auto& slice = wrapper.header.emplace_back(
            Slice{.keep_with_next = true, .is_header = true, .wrapper = &wrapper, .box = row.get()});
        slice.height = place(*row, slicer.layouter, {{x, 0}, wrapper.width, row->style.height.within({})}, slice.items);
        slicer.reserved_height += slice.height;
        slicer.emit(slice);
    }
    std::size_t done = header_rows;
    const auto slice_rows_before = [&](std::size_t end) {
        for (; done < end; ++done) {
            // One row alone at the foot or head of a page looks like a mistake.
            if (rows.size() > header_rows + 3 && (done == header_rows + 1 || done + 1 == rows.size()))
                slicer.keep_with_next();
            const Temporarily in_table(rows[done]->table_columns, widths);
            slicer.add(*rows[done], x, wrapper.width);
            // Its slices point at the row, but not at its cells.
            if (make_rows) rows[done]->children = Boxes();
        }
    };
    if (make_rows) {
        rows.resize(header_rows);
        make_rows([&](Row row) {
            rows.push_back(std::move(row));
            if (rows.size() > header_rows + 3) slice_rows_before(rows.size() - 1);
        });
    }
    slice_rows_before(rows.size());
    for (const auto& slice : wrapper.header) slicer.reserved_height -= slice.height;
    slicer.close();
}

}  // namespace muster
