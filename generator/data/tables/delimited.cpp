#include "data/tables/delimited.hpp"

#include <csv.h>

#include <algorithm>
#include <map>

namespace muster {
namespace {

/// How many of the first rows have the commonest number of separators, and that number.
std::pair<int, int> evenness(std::string_view text, char separator) {
    constexpr int rows_to_look_at = 50;
    std::map<int, int> rows_with;
    int rows = 0, count = 0;
    bool quoted = false, may_open = true;
    for (std::size_t i = 0; i <= text.size() && rows < rows_to_look_at; ++i) {
        const char c = i < text.size() ? text[i] : '\n';
        if (c == '"' && (quoted || may_open)) quoted = !quoted;
        if (c != ' ') may_open = c == '"' ? may_open || !quoted : c == ',' || c == ';' || c == '\t' || c == '\n';
        if (quoted) continue;
        if (c == separator) ++count;
        if (c != '\n') continue;
        if (count > 0) ++rows_with[count];
        count = 0;
        ++rows;
    }
    std::pair best{0, 0};
    for (const auto& [separators, times] : rows_with) best = std::max(best, {times, separators});
    return best;
}

char likeliest_separator(std::string_view text) {
    return std::max({',', ';', '\t'}, [&](char a, char b) { return evenness(text, a) < evenness(text, b); });
}

/// libcsv does not say where a cell is, so it is fed up to one separator at a time.
class DelimitedReader {
public:
    DelimitedReader(const SourcePtr& source, char separator)
        : grid_{source}, text_(source->text), separator_(separator) {
        csv_init(&parser_, 0);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        constexpr std::size_t block_bytes = 1 << 16;
        csv_set_blk_size(&parser_, block_bytes);
    }
    DelimitedReader(const DelimitedReader&) = delete;
    DelimitedReader& operator=(const DelimitedReader&) = delete;
    ~DelimitedReader() { csv_free(&parser_); }

    Grid read(std::size_t start) {
        for (row_ = start > 0 ? 2 : 1; start < text_.size(); ++start) start = read_cell(start);
        return std::move(grid_);
    }

private:
    /// Returns the place of the separator or line end after the cell.
    std::size_t read_cell(std::size_t start) {
        start = std::min(text_.find_first_not_of(separator_ == '\t' ? " " : " \t", start), text_.size());
        const bool quoted = text_.substr(start).starts_with('"');
        // An inch mark inside a cell is only text, but a cell that opens a quote must close it properly.
        csv_set_opts(&parser_, CSV_REPALL_NL | (quoted ? CSV_STRICT : 0));
        cell_.reset();
        auto end = start;
        for (auto from = start;; from = ++end) {
            while (end < text_.size() && text_[end] != separator_ && text_[end] != '\n') ++end;
            const bool last = end == text_.size();
            if (!feed(text_.substr(from, end + 1 - from)) || (last && !feed("\n")) ||
                (quoted && !cell_ && end + 1 >= text_.size()))
                fail(
                    {grid_.source, start, 1}, "this cell opens a quote, but does not end where the quote closes",
                    "put quotes around the whole cell, and double each one inside it, as in \"\"\"Halt!\"\" he said\"");
            if (cell_ || !quoted) break;
        }
        if (cell_) grid_.add(row_, {column_, std::move(*cell_), start, end - start});
        ++column_;
        const bool ends_row = end + 1 >= text_.size() || text_[end] == '\n';
        if (!ends_row) return end;
        if (!grid_.rows.empty() && grid_.rows.back().number == row_)
            grid_.rows.back().typed = column_ + (end < text_.size() && text_[end] == separator_ ? 1 : 0);
        ++row_;
        column_ = 0;
        return end;
    }

    bool feed(std::string_view part) {
        const auto on_cell = [](void* text, std::size_t size, void* self) {
            static_cast<DelimitedReader*>(self)->cell_.emplace(size > 0 ? static_cast<const char*>(text) : "", size);
        };
        return csv_parse(&parser_, part.data(), part.size(), on_cell, nullptr, this) == part.size();
    }

    Grid grid_;
    std::string_view text_;
    char separator_;
    csv_parser parser_{};
    std::optional<std::string> cell_;
    std::size_t row_ = 1, column_ = 0;
};

}  // namespace

Grid parse_delimited(const SourcePtr& source, std::optional<char> separator) {
    const std::string_view text = source->text, first_line = text.substr(0, text.find('\n'));
    const auto hint = replace_all(first_line.substr(0, 8), "\"", "");
    if (hint.size() >= 5 && is_ascii(hint) && lower_case(hint).starts_with("sep="))
        return DelimitedReader(source, separator.value_or(hint[4])).read(first_line.size() + 1);
    return DelimitedReader(source, separator ? *separator : likeliest_separator(text)).read(0);
}

}  // namespace muster
