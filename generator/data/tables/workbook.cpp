#include "data/tables/workbook.hpp"

#include <algorithm>
#include <charconv>

#include "base/format.hpp"
#include "base/module.hpp"
#include "data/tables/workbook_formats.hpp"

namespace muster {
namespace {

[[noreturn]] void not_a_workbook() {
    fail({}, "this file is not an XLSX or ODS workbook, or it is damaged or has a password",
         "open it in a spreadsheet program, and save it again as .xlsx, .ods or .csv");
}

/// As opposed to a page of notes, which may have a title and then pairs such as "Version" and "3".
bool holds_a_table(const Grid& grid) {
    const auto top = std::span(grid.rows).first(std::min<std::size_t>(grid.rows.size(), most_title_rows));
    const auto is_header = [](const Grid::Row& row) {
        return std::any_of(row.cells.begin(), row.cells.end(), is_usual_name);
    };
    if (std::any_of(top.begin(), top.end(), is_header)) return true;
    const std::size_t least = !top.empty() && top.front().cells.size() == 1 ? 3 : 2;
    return std::count_if(grid.rows.begin(), grid.rows.end(),
                         [&](const Grid::Row& row) { return row.cells.size() >= least; }) > 1;
}

/// Writes the sheet out with a line for each row, so that a message can show the row and give its number.
Grid with_source(Grid grid, std::string name) {
    std::string text;
    std::size_t line = 1;
    for (auto& row : grid.rows) {
        for (; line < row.number; ++line) text += '\n';
        for (auto& cell : row.cells) {
            if (&cell != row.cells.data()) text += " | ";
            cell.offset = text.size();
            cell.length = cell.text.size();
            text += replace_all(cell.text, "\n", " ");
        }
    }
    grid.source = decode_source(std::move(name), text);
    return grid;
}

Grid choose_sheet(const std::vector<WorkbookSheet>& sheets, const std::string& file, const Node& wanted,
                  Diagnostics& diagnostics) {
    const auto named = [&](const WorkbookSheet& sheet, Grid grid) {
        return with_source(std::move(grid), sheets.size() == 1 ? file : fmt::format("{}[{}]", file, sheet.name));
    };
    if (wanted) {
        Strings names;
        for (const auto& sheet : sheets) {
            if (Symbol(sheet.name) == wanted.name()) return named(sheet, sheet.read());
            names.push_back(sheet.name);
        }
        wanted.fail(fmt::format("{} has no sheet named \"{}\"", file, wanted.text()), suggest(wanted.text(), names));
    }
    std::optional<Grid> first;
    for (const auto& sheet : sheets) {
        if (sheet.hidden) continue;
        auto grid = named(sheet, sheet.read());
        if (!holds_a_table(grid)) {
            if (!first && !grid.rows.empty()) first = std::move(grid);
            continue;
        }
        if (first)
            diagnostics.warn(Location::whole_file(file),
                             fmt::format("the first sheet holds no table, so the sheet \"{}\" is read", sheet.name),
                             "a document chooses one with \"sheet\"");
        return grid;
    }
    return first ? std::move(*first) : named(sheets.front(), sheets.front().read());
}

}  // namespace

std::size_t attribute_number(std::string_view text, std::size_t otherwise) {
    std::from_chars(text.data(), text.data() + text.size(), otherwise);
    return std::min(otherwise, sheet_extent);
}

void TextBudget::spend(std::size_t bytes) {
    if ((spent_ += bytes) > limits::text_file_bytes)
        fail({},
             fmt::format("this workbook holds more than the limit of {} MiB of text", limits::text_file_bytes >> 20));
}

Grid read_workbook(const Path& file, const Location& named_at, const Node& sheet, Diagnostics& diagnostics) {
    const auto archive = read_bytes(file, named_at);
    return blame(Location::whole_file(shown(file)), [&] {
        if (archive.empty()) fail({}, "this file is empty", "its first row should name the columns");
        std::size_t unzipped = 0;
        const auto count = [&](std::size_t bytes) {
            if ((unzipped += bytes) > limits::unzipped_bytes)
                fail({}, fmt::format("unzipped, this workbook is larger than the limit of {} MiB",
                                     limits::unzipped_bytes >> 20));
        };
        const auto& module = load_module<ZippedXmlModule>();
        const WorkbookParts parts = [&](const std::string& entry, XmlListener& listener) {
            try {
                return module.read(archive, entry, listener, count);
            } catch (const Fault&) {
                throw;
            } catch (const std::exception&) {
                not_a_workbook();
            }
        };
        auto sheets = xlsx_sheets(parts);
        if (sheets.empty()) sheets = ods_sheets(parts);
        if (sheets.empty()) not_a_workbook();
        return choose_sheet(sheets, shown(file), sheet, diagnostics);
    });
}

}  // namespace muster
