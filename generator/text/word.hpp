// Shaped text. All distances are in ems, so that one shaping serves every size.
#pragma once
#include <cstdint>
#include <span>
#include <string_view>

struct _cairo_font_face;  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)

namespace muster {

/// One font file at one weight. It lasts as long as the Fonts that loaded it.
using FontHandle = _cairo_font_face*;

struct Glyph {
    std::uint32_t index;
    float x, y;
    /// The text that this glyph and the following ones with no text stand for, which keeps a ligature searchable.
    std::uint16_t text_start, text_size;
};

/// A stretch of text in one font that no line break falls inside. It and its parts belong to the Fonts.
struct Word {
    FontHandle font = nullptr;
    std::string_view text;
    /// From left to right.
    std::span<const Glyph> glyphs;
    float width = 0;
    /// Kerning against a space before the word, and against one after it.
    float kern_before = 0, kern_after = 0;
    bool may_break_after = false;
    /// A character that no font has, or 0.
    char32_t missing = 0;
    /// A hash of the font's name and style, which unlike `font` is the same in every run.
    std::uint32_t font_id = 0;
};

}  // namespace muster
