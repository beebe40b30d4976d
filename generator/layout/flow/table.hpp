// Rows that share their columns, break across pages and repeat their header.
#pragma once
#include "layout/flow/row.hpp"

namespace muster {

class TableBox final : public Box {
public:
    Widths content_widths(double scale) const override;
    Points draw_content(Layouter& layouter, const Area& area, Items& items) const override;
    bool is_breakable() const override { return true; }
    void slice_content(Slicer& slicer, Points x, Points width) const override;

    std::vector<Extent> columns;
    /// No row spans more columns than there are.
    using Row = std::unique_ptr<RowBox>;
    /// The first `header_rows` are the header.
    mutable std::vector<Row> rows;
    std::size_t header_rows = 0;
    /// If set, it makes the other rows while the table is being sliced, so that the first pages are drawn before the
    /// last rows exist. No column may then be as wide as its content.
    std::function<void(const std::function<void(Row)>&)> make_rows;
    Stroke row_rule, column_rule;

private:
    Widths column_widths(std::size_t column, double scale) const;
};

}  // namespace muster
