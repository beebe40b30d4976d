// Rows of cells, as a CSV file or a spreadsheet holds them, and the records that they spell.
#pragma once
#include "data/node.hpp"

namespace muster {

namespace limits {
inline constexpr std::size_t named_columns = 1000;
}

struct Grid {
    struct Cell {
        /// From 0.
        std::size_t column = 0;
        /// Trimmed, and never empty.
        std::string text;
        /// In the source.
        std::size_t offset = 0, length = 0;
    };
    struct Row {
        /// From 1, as a spreadsheet counts.
        std::size_t number = 0;
        std::vector<Cell> cells;
        /// How many cells were typed, blank ones too, in a file that can leave some out.
        std::optional<std::size_t> typed;
    };

    /// Adds to a row at or after the last one, unless the text is blank. Throws past the limit on values.
    void add(std::size_t row, Cell cell);

    SourcePtr source;
    /// Only those that are not blank.
    std::vector<Row> rows;
    std::size_t cell_count = 0;
};

/// A header is looked for this far down.
inline constexpr std::size_t most_title_rows = 12;

/// What a document may say about its header.
struct HeaderSettings {
    /// The number of the header's row, or "none".
    Node header;
    /// Names for the columns, in order. The file then has no header, unless `header` gives its row.
    Node columns;
};

/// A list with a map for each row under the header. Every map has every column: its name is in lower case, its key
/// spells it as the header does, and its value is quoted text.
Node records_of(Grid grid, const HeaderSettings& settings, Diagnostics& diagnostics);

/// Whether it says "name", "text", "qty" or the like, and so is surely part of a header.
bool is_usual_name(const Grid::Cell& cell);

/// 0 is "A", and 26 is "AA".
std::string column_letters(std::size_t column);

}  // namespace muster
