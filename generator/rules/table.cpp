#include "rules/table.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "data/keys.hpp"

namespace muster {
namespace {

/// "3, 7-9" for 3, 7, 8 and 9.
std::string describe_rolls(const std::vector<std::int64_t>& rolls) {
    Strings parts;
    for (std::size_t first = 0, last = 0; first < rolls.size(); first = ++last) {
        while (last + 1 < rolls.size() && rolls[last + 1] == rolls[last] + 1) ++last;
        parts.push_back(first == last ? std::to_string(rolls[first]) : fmt::format("{}-{}", rolls[first], rolls[last]));
    }
    return join(parts, ", ");
}

}  // namespace

Table Table::read(const NodeEntry& entry, Diagnostics& diagnostics) {
    Table table{entry.name, entry.key.where()};
    Keys keys(entry.value, "a table", diagnostics);
    table.title = keys.text("title", capitalised(replace_all(entry.name.text(), "_", " ")));
    table.note = keys.text("note");
    auto source = Provenance::published;
    keys.optional("source", [&](const Node& word) {
        source = static_cast<Provenance>(word.one_of({"published", "house"}, "source"));
    });
    keys.optional("roll", [&](const Node& dice) { table.roll = dice.blame([&] { return Dice::parse(dice.text()); }); });
    const auto add_column = [&](const Node& column) {
        if (contains(table.columns, column.name()))
            column.fail(fmt::format("the column \"{}\" is given twice", column.text()));
        table.columns.push_back(column.name());
    };
    if (keys["columns"].is_map())
        keys.each_entry("columns", [&](const NodeEntry& column) { add_column(column.key); });
    else
        keys.each_item("columns", add_column);
    if (table.roll && table.columns.empty()) table.columns.emplace_back("result");
    keys.required("rows", [&](const Node& rows) {
        for (const auto& row : rows.entries())
            diagnostics.attempt([&] { table.fill(table.add_row(row), row.value, source, nullptr); });
    });
    table.read_types(keys["cells"], keys["columns"], diagnostics);
    keys.finish();
    return table;
}

void Table::read_types(const Node& of_all, const Node& of_columns, Diagnostics& diagnostics) {
    for (std::size_t i = 0; i < std::max<std::size_t>(columns.size(), 1); ++i) {
        std::vector<const Cell*> cells;
        for (const auto& row : rows) cells.push_back(&row.cells[i]);
        auto& type = types.emplace_back(field_like(columns.empty() ? name : columns[i], cells));
        // Among other results, "No" is only a word.
        if (roll && i == 0 && type.type == Field::Type::any &&
            std::none_of(cells.begin(), cells.end(),
                         [](const Cell* cell) { return cell->value.is_list() || cell->value.is_map(); }))
            type.type = Field::Type::text;
        for (const auto& declared : {of_all, of_columns[type.name]}) {
            if (!declared) continue;
            Keys keys(declared.is_scalar() ? declared.under(symbol<"type">()) : declared, "a column", diagnostics);
            declare_type(type, keys);
            keys.finish();
        }
        for (auto& row : rows) diagnostics.attempt([&] { row.cells[i].conform_to(type); });
    }
}

Row& Table::add_row(const NodeEntry& entry) {
    const auto band = Band::parse(entry.name.text());
    if (roll && !band)
        entry.key.fail(fmt::format("\"{}\" is not a result of {}", entry.name.text(), roll->notation()),
                       "name a row like 7, 3-6 or 16+");
    Row row{entry.name, entry.key.where(), std::vector<Cell>(std::max<std::size_t>(columns.size(), 1)),
            band.value_or(Band{})};
    const auto later =
        std::find_if(rows.begin(), rows.end(), [&](const Row& other) { return roll && other.band.low > row.band.low; });
    return *rows.insert(later, std::move(row));
}

std::size_t Table::column_named(const NodeEntry& entry) const { return entry.key.one_of(spellings(columns), "column"); }

void Table::fill(Row& row, const Node& cells, Provenance source, std::vector<CellChange>* changes) const {
    const auto put = [&](std::size_t column, const Node& node) {
        auto cell = Cell::read(node, source);
        const auto& old = row.cells[column].value;
        const bool may_be_blank = !node && std::any_of(rows.begin(), rows.end(), [&](const Row& other) {
            return &other != &row && !other.cells[column].written;
        });
        if (changes && !may_be_blank) {
            if (!node && types[column].type != Field::Type::any) types[column].read_plain(node);
            cell.conform_to(types[column]);
        }
        if (changes && !(old == cell.value))
            changes->push_back({row.key, columns.empty() ? Symbol() : columns[column], old, cell.value});
        if (changes && old == cell.value && source == Provenance::house_rule) return;
        row.cells[column] = std::move(cell);
    };
    if (columns.empty()) return put(0, cells);
    if (cells.is_map()) {
        for (const auto& entry : cells.entries()) put(column_named(entry), entry.value);
        return;
    }
    // Rows of a roll table often leave out their last columns; in any other table that is a slip.
    const auto given = cells.items();
    if (given.size() > columns.size() || (!roll && given.size() < columns.size()))
        cells.fail(fmt::format("this row has {} cells, and the table has {} columns", given.size(), columns.size()),
                   "its columns are " + join_sentence(spellings(columns), "and"));
    for (std::size_t i = 0; i < given.size(); ++i) put(i, given[i]);
}

std::vector<CellChange> Table::amend(const Node& amended, Provenance source, Diagnostics& diagnostics) {
    std::vector<CellChange> changes;
    for (const auto& entry : amended.entries()) {
        diagnostics.attempt([&] {
            const auto row =
                std::find_if(rows.begin(), rows.end(), [&](const Row& known) { return known.key == entry.name; });
            const bool removed = entry.value.is_scalar() && entry.value.name() == symbol<"removed">();
            if (row != rows.end() && !removed) return fill(*row, entry.value, source, &changes);
            if (row != rows.end()) {
                changes.push_back({row->key, {}, "there", "removed"});
                rows.erase(row);
                return;
            }
            Strings known;
            for (const auto& other : rows) known.push_back(other.key.text());
            const auto near = roll ? "" : nearest(entry.name.text(), known);
            const bool partial = !roll && entry.value.is_map() && entry.value.entries().size() < columns.size();
            if (removed || partial)
                entry.key.fail(fmt::format("the table \"{}\" has no row \"{}\"", name.text(), entry.name.text()),
                               near.empty() ? "a new row needs every column" : suggest(entry.name.text(), known));
            if (!near.empty())
                diagnostics.warn(entry.key.where(),
                                 fmt::format("this adds a new row to \"{}\", and changes none", name.text()),
                                 suggest(entry.name.text(), known));
            fill(add_row(entry), entry.value, source, &changes);
        });
    }
    return changes;
}

void Table::check_rolls(Diagnostics& diagnostics) const {
    if (!roll) return;
    const auto odds = roll->odds();
    std::vector<std::int64_t> gaps;
    for (const auto& outcome : odds.ways) {
        if (!row_for(outcome.first)) gaps.push_back(outcome.first);
    }
    if (!gaps.empty())
        diagnostics.error(
            where, fmt::format("the table \"{}\" has no row for a roll of {}", name.text(), describe_rolls(gaps)));
    for (const auto& row : rows) {
        const auto first = odds.ways.lower_bound(row.band.low), last = odds.ways.upper_bound(row.band.high);
        if (first == last)
            diagnostics.error(row.where, fmt::format("{} cannot give {}", roll->notation(), row.key.text()));
        const auto shared =
            std::find_if(first, last, [&](const auto& outcome) { return row_for(outcome.first) != &row; });
        if (shared != last)
            diagnostics.add({row.where,
                             fmt::format("two rows of \"{}\" have a roll of {}", name.text(), shared->first),
                             "a house rule can take the old row out, as in \"3-6: removed\"",
                             {{row_for(shared->first)->where, "this is the other"}}});
    }
}

Value Table::row_value(const Row& row) const {
    if (columns.empty()) return row.cells.front().value;
    Map cells;
    for (std::size_t i = 0; i < columns.size(); ++i) cells.add(columns[i], row.cells[i].value);
    return cells;
}

Value Table::value() const {
    Map all;
    for (const auto& row : rows) all.add(row.key, row_value(row));
    return all;
}

const Cell* Table::cell(const Row& row, Symbol column) const {
    const auto index = static_cast<std::size_t>(std::find(columns.begin(), columns.end(), column) - columns.begin());
    return index < columns.size() && !row.cells[index].value.is_nothing() ? &row.cells[index] : nullptr;
}

const Row* Table::row_for(std::int64_t value) const {
    const auto found = std::find_if(rows.begin(), rows.end(), [&](const Row& row) { return row.band.contains(value); });
    return found == rows.end() ? nullptr : &*found;
}

Value Table::view() const {
    const auto row_view = [&](const Row& row) {
        return Map{{"key", row.key}, {"cells", list_of(row.cells, [](const Cell& cell) {
                                          return Map{{"value", cell.value}, {"source", name_of(cell.source)}};
                                      })}};
    };
    return Map{{"name", name},
               {"title", title},
               {"note", note},
               {"roll", roll ? Value(roll->notation()) : Value()},
               {"columns", list_of(columns)},
               {"rows", list_of(rows, row_view)}};
}

}  // namespace muster
