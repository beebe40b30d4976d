// Bold and italic in a line of text, such as a spreadsheet's cell.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace muster {

struct MarkedText {
    std::string text;
    bool bold = false;
    bool italic = false;
    bool code = false;
};

/// Reads Markdown's **bold**, *italic* and backslash escapes. All else stays as it was typed: line ends, tags, links,
/// list markers, and the star in 2*3*4.
std::vector<MarkedText> parse_markup(std::string_view text);

/// Whether there is a star at that place which multiplies, as in 2*D6, and so is no mark of emphasis.
bool is_times_sign(std::string_view line, std::size_t at);

}  // namespace muster
