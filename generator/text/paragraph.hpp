// Styled text, shaped once and then filled into lines of any width and scale.
#pragma once
#include <span>

#include "base/colour.hpp"
#include "base/length.hpp"
#include "text/fonts.hpp"

namespace muster {

class Hyphenator;

struct SpanStyle {
    Face* face = nullptr;
    Points size = 10;
    /// Shrinking to fit stops here.
    Points least_size = 6;
    Colour colour;
    /// How far it stands above the baseline, in ems.
    float rise = 0;

    Points scaled(double scale) const { return scale == 1 ? size : std::max(size * scale, std::min(size, least_size)); }
};

/// Text in one style, or else an object that stands in the line like a letter.
struct Span {
    std::string text;
    SpanStyle style;
    /// The object's width in ems, or 0 for text.
    float object_width = 0;
};

enum class Align : std::uint8_t { start, left, centre, right, justify };

struct LineOptions {
    Points width = 0;
    Align align = Align::start;
    /// Of every size in the paragraph.
    double scale = 1;
    /// Of the first line.
    Points indent = 0;
    const Hyphenator* hyphenator = nullptr;
};

struct PlacedWord {
    /// Null for an object.
    const Word* word;
    float x;
    std::uint32_t span;
};

struct Line {
    /// From left to right, spaces included.
    std::vector<PlacedWord> words;
    /// The largest size of text in it.
    Points size = 0;
    Points width = 0;
    /// Whether a word had to be cut, because it is longer than a whole line.
    bool cuts_a_word = false;
};

/// The unit of line filling: a word, a space, an object or a line end.
struct Piece {
    enum class Kind : std::uint8_t { word, space, line_end };
    const Word* word = nullptr;
    /// In ems.
    float width = 0;
    std::uint32_t span = 0;
    Kind kind = Kind::word;
    bool may_break_after = false;
    /// The Unicode embedding level: odd for right to left.
    std::uint8_t level = 0;
};

class Paragraph {
public:
    explicit Paragraph(std::vector<Span> spans);

    const std::vector<Span>& spans() const { return spans_; }
    bool empty() const { return pieces_.empty(); }
    /// A character in it that no font has, or 0.
    char32_t missing() const { return missing_; }
    /// The width that it takes if only its own line ends break it, and that of its longest unbreakable stretch.
    std::pair<Points, Points> widths(double scale) const;
    /// Replaces `lines` with its own.
    void fill(const LineOptions& options, std::vector<Line>& lines) const;

private:
    void add_text(std::uint32_t span, std::span<const std::uint8_t> levels);
    void add_words(std::string_view text, std::uint32_t span, std::uint8_t level);

    std::vector<Span> spans_;
    std::vector<Piece> pieces_;
    bool right_to_left_ = false;
    bool mixed_directions_ = false;
    char32_t missing_ = 0;
};

}  // namespace muster
