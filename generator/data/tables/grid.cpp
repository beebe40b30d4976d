#include "data/tables/grid.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/accents.hpp"
#include "base/format.hpp"

namespace muster {
namespace {

using Cell = Grid::Cell;
using Row = Grid::Row;

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), text) != words.end();
}

/// A number, a sentence or a file's path, which no column is likely to be called.
bool looks_like_data(const Cell& cell) {
    constexpr std::size_t longest_name = 60;
    const auto& text = cell.text;
    return Number::parse(text) || count_characters(text) > longest_name || text.ends_with(".png") ||
           text.ends_with(".jpg") || (text.ends_with('.') && std::count(text.begin(), text.end(), ' ') >= 2);
}

bool is_spreadsheet_error(std::string_view text) {
    return text.starts_with('#') &&
           is_one_of(text, {"#N/A", "#DIV/0!", "#REF!", "#NAME?", "#VALUE!", "#NUM!", "#NULL!", "#SPILL!"});
}

class RecordReader {
public:
    RecordReader(Grid& grid, Diagnostics& diagnostics) : grid_(grid), rows_(grid.rows), diagnostics_(diagnostics) {}

    Node read(const HeaderSettings& settings) {
        const auto file = Location::whole_file(grid_.source->name);
        if (rows_.empty()) fail(file, "this file is empty", "its first row should name the columns");
        const auto errors = diagnostics_.error_count();
        const bool says_none = settings.header && (settings.header.name() == symbol<"none">() ||
                                                   parse_flag(settings.header.text()) == false);
        const bool has_header = settings.header ? !says_none : !settings.columns;
        if (has_header) {
            rows_ = rows_.subspan(settings.header ? row_numbered(settings.header) : find_header());
            if (!settings.header) check_is_header();
            if (!settings.columns) take_names(rows_.front());
            rows_ = rows_.subspan(1);
        }
        if (settings.columns)
            take_names(settings.columns);
        else if (!has_header)
            name_by_letters();
        diagnostics_.stop_if_errors(errors);
        if (rows_.size() * blank_record_.size() > limits::values_in_a_file)
            fail(file, fmt::format("this table has more than the limit of {} cells", limits::values_in_a_file));

        std::vector<Node> records;
        records.reserve(rows_.size());
        for (auto& row : rows_) {
            if (!repeats_header(row)) records.push_back(record_of(row, has_header));
        }
        diagnostics_.stop_if_errors(errors);
        return Node::list(std::move(records), file);
    }

private:
    Location where(const Cell& cell) const { return {grid_.source, cell.offset, cell.length}; }
    Location where(const Row& row) const {
        const auto start = row.cells.front().offset;
        return {grid_.source, start, row.cells.back().offset + row.cells.back().length - start};
    }

    std::size_t row_numbered(const Node& number) const {
        const auto wanted = static_cast<std::size_t>(number.whole(1));
        const auto found =
            std::find_if(rows_.begin(), rows_.end(), [&](const Row& row) { return row.number == wanted; });
        if (found == rows_.end()) number.fail(fmt::format("row {} of {} is empty", wanted, grid_.source->name));
        return static_cast<std::size_t>(found - rows_.begin());
    }

    /// The first row, unless what comes first is plainly a title: narrower than the table, and set apart from it.
    std::size_t find_header() const {
        std::size_t widest_above = 0;
        for (std::size_t i = 1; i < std::min(rows_.size(), most_title_rows); ++i) {
            const auto &above = rows_[i - 1].cells, &cells = rows_[i].cells;
            if (std::any_of(above.begin(), above.end(), is_usual_name)) break;
            widest_above = std::max(widest_above, above.size());
            const bool after_gap = rows_[i].number > rows_[i - 1].number + 1;
            const bool has_usual_name = std::any_of(cells.begin(), cells.end(), is_usual_name);
            const bool is_wider = cells.size() > widest_above;
            const bool stands_apart =
                after_gap && has_usual_name && (is_wider || (widest_above == cells.size() && widest_above <= 2));
            const bool under_title = is_wider && widest_above == 1 && (after_gap || has_usual_name || cells.size() > 2);
            if (!stands_apart && !under_title && !(is_wider && widest_above == 2 && after_gap)) continue;
            if (widest_above > 1)
                diagnostics_.warn(
                    where(rows_[i]), "this row is taken as the header, and those above it are left out",
                    fmt::format("the document can say which row it is, as in \"header: {}\"", rows_[i].number));
            return i;
        }
        return 0;
    }

    void check_is_header() const {
        const auto& cells = rows_.front().cells;
        if (std::any_of(cells.begin(), cells.end(), is_usual_name)) return;
        std::map<std::size_t, const Cell*> names;
        for (const auto& cell : cells) names[cell.column] = &cell;
        std::set<const Cell*> repeated;
        for (const auto& row : rows_.subspan(1)) {
            for (const auto& cell : row.cells) {
                if (const auto name = names.find(cell.column); name != names.end() && name->second->text == cell.text)
                    repeated.insert(name->second);
            }
        }
        const auto comes_again = [&](const Cell& name) { return repeated.contains(&name); };
        auto odd = std::find_if(cells.begin(), cells.end(), looks_like_data);
        if (odd == cells.end()) odd = std::find_if(cells.begin(), cells.end(), comes_again);
        if (odd != cells.end())
            fail(
                where(*odd),
                fmt::format("this table seems to have no header: \"{}\" looks like data, not a column's name",
                            odd->text),
                fmt::format(
                    "add a row of names, or give them in the document, as in \"columns: [name, text]\"; if this row is "
                    "the header, say \"header: {}\"",
                    rows_.front().number));
    }

    void name_column(std::size_t column, const Node& key) {
        if (blank_record_.size() == limits::named_columns)
            key.fail(fmt::format("this table has more than the limit of {} columns", limits::named_columns));
        const Symbol name(lower_case(key.text()));
        for (const auto& earlier : blank_record_) {
            if (earlier.name == name)
                diagnostics_.add({key.where(),
                                  fmt::format("two columns are named \"{}\"", key.text()),
                                  "rename one of them",
                                  {{earlier.key.where(), "this is the other"}}});
        }
        places_[column] = blank_record_.size();
        blank_record_.push_back({name, key, {}});
        width_ = column + 1;
    }

    void take_names(const Row& header) {
        for (const auto& cell : header.cells) name_column(cell.column, Node::scalar(cell.text, where(cell)));
    }

    void take_names(const Node& names) {
        std::size_t column = 0;
        for (const auto& name : names.items()) {
            if (name && !trim(name.text()).empty())
                name_column(column, name);
            else
                places_[column] = left_out;
            ++column;
        }
    }

    void name_by_letters() {
        std::map<std::size_t, const Cell*> first_cells;
        for (const auto& row : rows_) {
            for (const auto& cell : row.cells) first_cells.emplace(cell.column, &cell);
        }
        for (const auto& [column, cell] : first_cells)
            name_column(column, Node::scalar(column_letters(column), where(*cell)));
    }

    void report_unnamed(const Row& row, const Cell& cell, bool has_header) {
        if (row.typed && cell.column >= width_ && has_header)
            return diagnostics_.error(
                where(cell), fmt::format("this row has {} cells, but the header names {}", cell.column + 1, width_),
                "put quotes around a cell that has a separator in it, or name the column; if the header is "
                "on a later row, the document can say which, as in \"header: 2\"");
        places_[cell.column] = left_out;
        diagnostics_.error(where(cell),
                           fmt::format("this is in column {}, which has no name", column_letters(cell.column)),
                           has_header ? "name it in the header; if the header is on a later row, the document can say "
                                        "which, as in \"header: 2\""
                                      : "add its name to \"columns\", or \"\" to leave it out");
    }

    /// As it does where two lists were pasted together.
    bool repeats_header(const Row& row) const {
        const auto is_its_name = [](const Cell& cell, const NodeEntry& column) {
            return cell.text == column.key.text();
        };
        return row.cells.size() > 1 &&
               std::equal(row.cells.begin(), row.cells.end(), blank_record_.begin(), blank_record_.end(), is_its_name);
    }

    Node record_of(Row& row, bool has_header) {
        const auto whole = where(row);
        if (row.typed && *row.typed < width_)
            diagnostics_.error(
                whole, fmt::format("this row has only {} of the table's {} cells", *row.typed, width_),
                "keep the separator for a cell that is blank, and put quotes around a cell that has a line end in it");
        auto entries = blank_record_;
        for (auto& cell : row.cells) {
            const auto place = places_.find(cell.column);
            if (place == places_.end()) {
                report_unnamed(row, cell, has_header);
                break;
            }
            if (place->second == left_out) continue;
            if (is_spreadsheet_error(cell.text))
                diagnostics_.error(where(cell), fmt::format("this cell holds the spreadsheet error {}", cell.text),
                                   "mend its formula, and save the file again");
            entries[place->second].value = Node::scalar(std::move(cell.text), where(cell), true);
        }
        Node blank;
        for (auto& entry : entries) {
            if (!entry.value) entry.value = blank ? blank : blank = Node::scalar("", whole, true);
        }
        return Node::map(std::move(entries), whole);
    }

    static constexpr std::size_t left_out = -1;
    const Grid& grid_;
    std::span<Row> rows_;
    Diagnostics& diagnostics_;
    std::vector<NodeEntry> blank_record_;
    /// For each column of the grid that has a name, its place in a record.
    std::map<std::size_t, std::size_t> places_;
    std::size_t width_ = 0;
};

}  // namespace

void Grid::add(std::size_t row, Cell cell) {
    const auto text = trim(cell.text);
    if (text.empty()) return;
    if (++cell_count > limits::values_in_a_file)
        fail({}, fmt::format("this table has more than the limit of {} cells", limits::values_in_a_file));
    if (text.size() < cell.text.size() || !is_ascii(text)) cell.text = composed(text);
    if (rows.empty() || rows.back().number != row) {
        const auto usual = rows.empty() ? 0 : rows.back().cells.size();
        rows.emplace_back(Row{row}).cells.reserve(usual);
    }
    rows.back().cells.push_back(std::move(cell));
}

Node records_of(Grid grid, const HeaderSettings& settings, Diagnostics& diagnostics) {
    return RecordReader(grid, diagnostics).read(settings);
}

bool is_usual_name(const Grid::Cell& cell) {
    return is_one_of(fold(cell.text),
                     {"name", "title", "text", "description", "qty", "quantity", "count", "copies", "type"});
}

std::string column_letters(std::size_t column) {
    constexpr std::size_t letters = 26;
    return (column < letters ? "" : column_letters(column / letters - 1)) + static_cast<char>('A' + column % letters);
}

}  // namespace muster
