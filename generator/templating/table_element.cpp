// `table`, with its `columns`, `cell` look and `header`.
#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "layout/flow/table.hpp"
#include "templating/cell_looks.hpp"
#include "templating/element_kinds.hpp"

namespace muster {
namespace {

class InTable final : public Parent {
public:
    InTable(const CellLooks& looks, std::function<void(TableBox::Row)> sink) : looks_(looks), sink_(std::move(sink)) {}
    Look start() const override { return {looks_.table}; }
    const CellLooks* cell_looks() const override { return &looks_; }

    void add(BoxPtr box) override {
        if (!dynamic_cast<RowBox*>(box.get()))
            fail(box->where(), "a table holds only rows", "write a row as a list of cells, or as \"row: [...]\"");
        std::size_t cells = 0;
        for (const auto& cell : static_cast<RowBox&>(*box).children) cells += cell->style.span;
        if (cells > looks_.columns.size())
            fail(box->where(),
                 fmt::format("this row has more cells than the table's {} columns", looks_.columns.size()));
        sink_(TableBox::Row(static_cast<RowBox*>(box.release())));
    }

private:
    const CellLooks& looks_;
    std::function<void(TableBox::Row)> sink_;
};

class TableElement final : public Element {
public:
    TableElement(const Node& content, Keys& keys, Theme& theme) : rows_(content, theme) {
        keys.required("columns", [&](const Node& columns) {
            for (const auto& column : columns.items()) read_column(column, theme);
        });
        keys.optional("cell", [&](const Node& look) { cell_ = Settings::read(look, theme); });
        keys.optional("header", [&](const Node& header) { header_ = read_element(header, theme); });
    }

private:
    struct Column {
        Repetition repetition;
        Settings settings;
    };

    void read_column(const Node& node, Theme& theme) {
        const auto map = node.is_map() ? node : node.under(symbol<"width">());
        Keys keys(map, "a column", *theme.diagnostics);
        columns_.push_back({theme.repetition(keys), Settings(keys, map, theme)});
        keys.finish();
    }

    void make(Builder& builder, Parent& parent) const override {
        auto look = look_in(builder, parent);
        auto table = std::make_unique<TableBox>();
        table->row_rule = look.row_rule;
        table->column_rule = look.column_rule;
        CellLooks cells{look.text};
        for (const auto& column : columns_) {
            column.repetition.run(builder.scope, [&] {
                builder.scope.spend(100);
                auto& cell = cells.columns.emplace_back(Look{look.text});
                cell_.apply(cell, builder.scope, builder.theme);
                column.settings.apply(cell, builder.scope, builder.theme);
                table->columns.push_back(std::exchange(cell.box.width, {}));
            });
        }
        InTable head(cells, [&](TableBox::Row row) { table->rows.push_back(std::move(row)); });
        if (header_) header_->build(builder, head);
        table->header_rows = table->rows.size();
        const auto make_rows = [&](const std::function<void(TableBox::Row)>& sink) {
            InTable inside(cells, sink);
            rows_.build(builder, inside);
        };
        const auto is_fitted = [](const Extent& width) { return width.unit == Extent::Unit::content; };
        const bool flows = parent.lays_out_at_once() && !look.box.extra().is_placed() &&
                           look.box.extra().rotation == 0 && !is_fitted(look.box.width);
        if (flows && std::none_of(table->columns.begin(), table->columns.end(), is_fitted))
            table->make_rows = make_rows;
        else
            make_rows([&](TableBox::Row row) { table->rows.push_back(std::move(row)); });
        add_box(std::move(table), look, builder, parent);
    }

    void inspect_content(Inspection& inside) const override {
        for (const auto& column : columns_) {
            auto in_column = inside;
            in_column.names = column.repetition.checked(inside.names);
            cell_.inspect(in_column);
            column.settings.inspect(in_column);
        }
        if (header_) header_->inspect(inside);
        rows_.inspect(inside);
    }

    std::vector<Column> columns_;
    Settings cell_;
    ElementPtr header_;
    Elements rows_;
};

}  // namespace

std::unique_ptr<Element> read_table(const Node& content, Keys& keys, Theme& theme) {
    return std::make_unique<TableElement>(content, keys, theme);
}

}  // namespace muster
