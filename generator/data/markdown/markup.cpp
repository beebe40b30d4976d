#include "data/markdown/markup.hpp"

#include <md4c.h>

#include <cctype>

#include "base/strings.hpp"

namespace muster {
namespace {

/// Put before each line, so that md4c sees a paragraph whatever the line starts with.
constexpr std::string_view guard = "\u00A0";

struct MarkupReader {
    std::vector<MarkedText> runs;
    int bold = 0, italic = 0;
    bool at_line_start = false;

    void add(std::string_view text) {
        if (text.empty()) return;
        if (runs.empty() || runs.back().bold != (bold > 0) || runs.back().italic != (italic > 0))
            runs.push_back({"", bold > 0, italic > 0});
        runs.back().text += text;
    }

    template <int change>
    static int on_span(MD_SPANTYPE type, void* /*detail*/, void* self) {
        auto& reader = *static_cast<MarkupReader*>(self);
        (type == MD_SPAN_STRONG ? reader.bold : reader.italic) += change;
        return 0;
    }

    static int on_text(MD_TEXTTYPE /*type*/, const MD_CHAR* start, MD_SIZE size, void* self) {
        auto& reader = *static_cast<MarkupReader*>(self);
        std::string_view text(start, size);
        if (reader.at_line_start) text.remove_prefix(guard.size());
        reader.at_line_start = false;
        reader.add(text);
        return 0;
    }

    static int on_block(MD_BLOCKTYPE /*type*/, void* /*detail*/, void* /*self*/) { return 0; }
};

/// Escapes whatever md4c would take for more than emphasis.
std::string guarded(std::string_view line) {
    std::string text(guard);
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char c = line[i], next = i + 1 < line.size() ? line[i + 1] : ' ';
        if (is_times_sign(line, i) || c == '[' || c == '<' || c == '`' || c == '&' ||
            (c == '\\' && next != '*' && next != '_'))
            text += '\\';
        text += c;
    }
    return text;
}

}  // namespace

bool is_times_sign(std::string_view line, std::size_t at) {
    if (line[at] != '*' || at == 0 || at + 1 == line.size()) return false;
    const auto is_figure_or_letter = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; };
    const char before = line[at - 1], after = line[at + 1];
    return is_figure_or_letter(before) && is_figure_or_letter(after) && (is_digit(before) || is_digit(after));
}

std::vector<MarkedText> parse_markup(std::string_view text) {
    if (text.find('*') == std::string_view::npos && text.find('_') == std::string_view::npos)
        return {{std::string(text)}};
    static constexpr MD_PARSER parser{0,
                                      0,
                                      MarkupReader::on_block,
                                      MarkupReader::on_block,
                                      MarkupReader::on_span<1>,
                                      MarkupReader::on_span<-1>,
                                      MarkupReader::on_text};
    MarkupReader reader;
    for (;;) {
        const auto end = text.find('\n');
        const auto line = guarded(text.substr(0, end));
        reader.at_line_start = true;
        md_parse(line.data(), static_cast<MD_SIZE>(line.size()), &parser, &reader);
        if (end == std::string_view::npos) return std::move(reader.runs);
        reader.add("\n");
        text.remove_prefix(end + 1);
    }
}

}  // namespace muster
