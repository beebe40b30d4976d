// Spans into pieces.
#include "text/paragraph.hpp"

#include <pango/pango.h>

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace muster {
namespace {

/// Longer runs without a space are shaped in parts, which keeps the cost of cutting them linear.
constexpr std::size_t longest_run = 400;

bool is_blank(char c) { return static_cast<unsigned char>(c) <= ' ' || c == '\x7F'; }
bool continues_character(char c) { return (c & 0xC0) == 0x80; }

bool has_right_to_left(const Span& span) {
    // The lead bytes of Hebrew, Arabic and their neighbours, the direction marks, and the presentation forms.
    return std::any_of(span.text.begin(), span.text.end(), [](const char& c) {
        if (static_cast<unsigned char>(c) < 0xD6) return false;
        const gunichar code = g_utf8_get_char(&c);
        return (code >= 0x590 && code <= 0x8FF) || code == 0x200F || (code >= 0xFB1D && code <= 0xFEFC) ||
               (code >= 0x10800 && code <= 0x10FFF);
    });
}

/// The embedding level of each byte of the spans' text.
std::vector<std::uint8_t> levels_of(const std::vector<Span>& spans, bool& right_to_left) {
    std::string text;
    for (const auto& span : spans) text += span.text;
    // Pango takes one paragraph at a time, and would stop at a line end.
    std::replace_if(text.begin(), text.end(), is_blank, ' ');
    auto direction = PANGO_DIRECTION_WEAK_LTR;
    guint8* of_characters = pango_log2vis_get_embedding_levels(text.data(), static_cast<int>(text.size()), &direction);
    right_to_left = direction == PANGO_DIRECTION_RTL;
    std::vector<std::uint8_t> levels;
    const guint8* next = of_characters;
    for (const char c : text) levels.push_back(continues_character(c) ? levels.back() : *next++);
    g_free(of_characters);
    return levels;
}

/// Unicode's rules that outweigh a space: no break before closing punctuation, or after opening punctuation.
bool clings_to_previous(std::string_view text) {
    if (g_ascii_isalnum(text.front()) || (text.size() > 1 && g_ascii_isalnum(text[1]))) return false;
    const gunichar first = g_utf8_get_char(text.data());
    const auto type = g_unichar_break_type(first);
    return type == G_UNICODE_BREAK_CLOSE_PUNCTUATION || type == G_UNICODE_BREAK_CLOSE_PARANTHESIS ||
           type == G_UNICODE_BREAK_EXCLAMATION || type == G_UNICODE_BREAK_INFIX_SEPARATOR ||
           type == G_UNICODE_BREAK_SYMBOL || first == U'»';
}

gunichar last_character(std::string_view text) { return g_utf8_get_char(g_utf8_prev_char(text.data() + text.size())); }

bool clings_to_next(const Word* word) {
    if (!word || g_ascii_isalnum(word->text.back())) return false;
    const gunichar last = last_character(word->text);
    return g_unichar_break_type(last) == G_UNICODE_BREAK_OPEN_PUNCTUATION || last == U'«';
}

/// Whether a line may break between two runs that were shaped apart and have no space between them.
bool may_break_between(std::string_view before, std::string_view after) {
    if (g_ascii_isalnum(before.back()) && is_ascii(after.substr(0, 1))) return false;
    const char* end = before.data() + before.size();
    std::string pair(static_cast<const char*>(g_utf8_prev_char(end)), end);
    pair.append(after.data(), static_cast<std::size_t>(g_utf8_next_char(after.data()) - after.data()));
    std::array<PangoLogAttr, 3> attributes{};
    pango_get_log_attrs(pair.data(), static_cast<int>(pair.size()), -1, pango_language_from_string("en"),
                        attributes.data(), attributes.size());
    return attributes[1].is_line_break;
}

}  // namespace

Paragraph::Paragraph(std::vector<Span> spans) : spans_(std::move(spans)) {
    mixed_directions_ = std::any_of(spans_.begin(), spans_.end(), has_right_to_left);
    const auto levels = mixed_directions_ ? levels_of(spans_, right_to_left_) : std::vector<std::uint8_t>();
    std::size_t bytes = 0;
    for (const auto& span : spans_) bytes += span.text.size();
    pieces_.reserve(1 + bytes / 3);
    std::span<const std::uint8_t> rest = levels;
    for (std::uint32_t i = 0; i < spans_.size(); ++i) {
        if (spans_[i].object_width > 0)
            pieces_.push_back({nullptr, spans_[i].object_width, i, Piece::Kind::word, false, right_to_left_});
        add_text(i, rest);
        if (mixed_directions_) rest = rest.subspan(spans_[i].text.size());
    }
    while (!pieces_.empty() && pieces_.back().kind != Piece::Kind::word) pieces_.pop_back();
}

void Paragraph::add_text(std::uint32_t span, std::span<const std::uint8_t> levels) {
    const std::string_view text = spans_[span].text;
    const auto level_at = [&](std::size_t at) { return levels.empty() ? std::uint8_t{0} : levels[at]; };
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] == '\n') {
            pieces_.push_back({nullptr, 0, span, Piece::Kind::line_end, true});
        } else if (!is_blank(text[at])) {
            auto end = at + 1;
            while (end < text.size() && !is_blank(text[end]) && level_at(end) == level_at(at) &&
                   (end - at < longest_run || continues_character(text[end])))
                ++end;
            add_words(text.substr(at, end - at), span, level_at(at));
            at = end;
            continue;
        } else if (!pieces_.empty() && pieces_.back().kind == Piece::Kind::word) {
            const auto before = pieces_.back();
            const auto& space = spans_[span].style.face->space();
            const float kern = before.word && before.span == span ? before.word->kern_after : 0;
            pieces_.push_back(
                {&space, space.width + kern, span, Piece::Kind::space, !clings_to_next(before.word), level_at(at)});
        }
        ++at;
    }
}

void Paragraph::add_words(std::string_view text, std::uint32_t span, std::uint8_t level) {
    const auto words = spans_[span].style.face->shape(text, level % 2 == 1);
    if (!pieces_.empty()) {
        auto& before = pieces_.back();
        if (before.kind == Piece::Kind::space) {
            if (before.span == span) before.width += words.front().kern_before;
            if (clings_to_previous(text)) before.may_break_after = false;
        } else if (before.word) {
            before.may_break_after = may_break_between(before.word->text, text);
        }
    }
    for (const auto& word : words) {
        pieces_.push_back({&word, word.width, span, Piece::Kind::word, word.may_break_after, level});
        if (word.missing) missing_ = word.missing;
    }
}

std::pair<Points, Points> Paragraph::widths(double scale) const {
    Points widest_line = 0, widest_stretch = 0, line = 0, stretch = 0;
    for (const auto& piece : pieces_) {
        const Points width = piece.width * spans_[piece.span].style.scaled(scale);
        line = piece.kind == Piece::Kind::line_end ? 0 : line + width;
        stretch += width;
        if (piece.kind == Piece::Kind::word) {
            widest_line = std::max(widest_line, line);
            widest_stretch = std::max(widest_stretch, stretch);
        }
        if (piece.may_break_after) stretch = 0;
    }
    return {widest_line, widest_stretch};
}

}  // namespace muster
