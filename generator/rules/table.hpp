// A rule table, with the origin of each figure in it.
#pragma once
#include "data/node.hpp"
#include "data/value.hpp"
#include "expr/band.hpp"
#include "expr/dice.hpp"
#include "rules/cell.hpp"

namespace muster {

struct Row {
    Symbol key;
    Location where;
    /// One for each column, or a single one in a table with no columns.
    std::vector<Cell> cells;
    /// In a table that is rolled on.
    Band band{};
};

/// A cell that a house rule changed.
struct CellChange {
    Symbol row, column;
    Value before, after;
};

struct Table {
    static Table read(const NodeEntry& entry, Diagnostics& diagnostics);
    /// Changes, adds or removes the rows and cells that `amended` names.
    std::vector<CellChange> amend(const Node& amended, Provenance source, Diagnostics& diagnostics);
    /// Reports each result of the dice that no row has, or that two have.
    void check_rolls(Diagnostics& diagnostics) const;

    /// As expressions see it: `table[row][column]`, or `table[row]` if it has no columns.
    Value value() const;
    Value row_value(const Row& row) const;
    /// The cell of that column, or null if there is no such column or the cell is blank.
    const Cell* cell(const Row& row, Symbol column) const;
    const Row* row_for(std::int64_t value) const;
    /// For printing: its title, columns and rows, with each cell's source.
    Value view() const;

    Symbol name;
    Location where;
    std::string title, note;
    Symbols columns;
    /// What the cells of each column may be. A table with no columns has one.
    Fields types;
    std::vector<Row> rows;
    std::optional<Dice> roll;

private:
    void read_types(const Node& of_all, const Node& of_columns, Diagnostics& diagnostics);
    Row& add_row(const NodeEntry& entry);
    std::size_t column_named(const NodeEntry& entry) const;
    void fill(Row& row, const Node& cells, Provenance source, std::vector<CellChange>* changes) const;
};

}  // namespace muster
