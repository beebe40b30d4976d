#include "templating/properties.hpp"

#include <array>

#include "base/format.hpp"
#include "templating/theme.hpp"
#include "text/hyphenator.hpp"

namespace muster {
namespace {

Node word(std::string_view value) { return Node::scalar(std::string(value), {}); }

float number(std::string_view value, double least, double most) {
    const double read = word(value).number().to_double();
    if (read < least || read > most)
        fail({}, fmt::format("expected a number from {} to {}, not {}", least, most, value));
    return static_cast<float>(read);
}

float positive_length(std::string_view value) {
    const auto read = static_cast<float>(require_length(value));
    if (read < 0) fail({}, fmt::format("a size cannot be negative, as {} is", value));
    return read;
}

float text_size(std::string_view value) {
    const float read = positive_length(value);
    if (read < 1 || read > 1000) fail({}, fmt::format("text must be from 1pt to 1000pt, not {}", value));
    return read;
}

/// The lengths in a value, where a unit may stand apart from its number.
Strings lengths_in(std::string_view value) {
    Strings parts;
    for (const auto part : split(value, " ,")) {
        if (part == "x" || part == "×") continue;
        if (!parts.empty() && part.find_first_of("0123456789") == std::string_view::npos)
            parts.back() += part;
        else
            parts.emplace_back(part);
    }
    return parts;
}

Symbol features(std::string_view value) {
    const auto tags = split(value, " ,");
    return Symbol(join({tags.begin(), tags.end()}, ","));
}

Extent extent(std::string_view value) {
    const auto read = parse_extent(value);
    if (read.amount < 0) fail({}, fmt::format("a size cannot be negative, as {} is", value));
    return read;
}

/// A width, a colour and "dashed" or "dotted", each optional and in any order.
Stroke stroke(std::string_view value, const Theme& theme) {
    Stroke read{0.5F, {}};
    Strings colour_words;
    for (const auto part : split(value, " ")) {
        if (parse_length(part))
            read.width = positive_length(part);
        else if (fold(part) == "dashed")
            read.pattern = Stroke::Pattern::dashed;
        else if (fold(part) == "dotted")
            read.pattern = Stroke::Pattern::dotted;
        else
            colour_words.emplace_back(part);
    }
    if (!colour_words.empty()) read.colour = theme.colour(join(colour_words, " "));
    return read;
}

template <class Enum>
Enum choice(std::string_view value, const Strings& words, std::string_view what) {
    return static_cast<Enum>(word(replace_all(fold(value), "center", "centre")).one_of(words, what));
}

Align align(std::string_view value) {
    return choice<Align>(value, {"start", "left", "centre", "right", "justify"}, "alignment");
}

int weight(std::string_view value) {
    if (Number::parse(value)) return static_cast<int>(number(value, 100, 1000));
    return 300 +
           100 * choice<int>(value, {"light", "regular", "medium", "semibold", "bold", "extrabold", "black"}, "weight");
}

Point anchor(std::string_view value) {
    Point point{0.5, 0.5};
    for (const auto part : split(value, " -")) {
        const auto side = choice<int>(part, {"left", "right", "top", "bottom", "centre", "middle"}, "anchor");
        if (side < 2)
            point.x = side;
        else if (side < 4)
            point.y = side - 2;
    }
    return point;
}

Setter keep(std::string_view value, const Theme& /*theme*/) {
    const int kept = choice<int>(value, {"none", "together", "next", "together next"}, "way to keep");
    return [kept](Look& look) {
        look.box.keep_together = (kept & 1) != 0;
        look.box.keep_with_next = (kept & 2) != 0;
    };
}

/// A property that parses its value once with `parse`, and stores it at `place`, which is written in terms of `look`.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define MUSTER_PROPERTY(key, place, parse)                                                                \
    Property {                                                                                            \
        key, []([[maybe_unused]] std::string_view value, [[maybe_unused]] const Theme& theme) -> Setter { \
            return [parsed = (parse)](Look& look) { place = parsed; };                                    \
        }                                                                                                 \
    }
// NOLINTEND(bugprone-macro-parentheses)

constexpr std::array all_properties{
    MUSTER_PROPERTY("font", look.text.font.family, Symbol(value)),
    MUSTER_PROPERTY("size", look.text.size, text_size(value)),
    MUSTER_PROPERTY("min-size", look.text.least_size, text_size(value)),
    MUSTER_PROPERTY("weight", look.text.font.weight, weight(value)),
    MUSTER_PROPERTY("italic", look.text.font.italic, word(value).flag()),
    MUSTER_PROPERTY("features", look.text.font.features, features(value)),
    MUSTER_PROPERTY("tracking", look.text.font.tracking, number(value, -0.2, 1)),
    MUSTER_PROPERTY("colour", look.text.colour, theme.colour(value)),
    MUSTER_PROPERTY("color", look.text.colour, theme.colour(value)),
    MUSTER_PROPERTY("align", look.text.align, align(value)),
    MUSTER_PROPERTY("leading", look.text.leading, number(value, 0.5, 5)),
    MUSTER_PROPERTY("indent", look.text.indent, positive_length(value)),
    MUSTER_PROPERTY("rise", look.text.rise, number(value, -2, 2)),
    MUSTER_PROPERTY("case", look.text.letter_case,
                    choice<TextLook::Case>(value, {"as-typed", "upper", "lower"}, "case")),
    MUSTER_PROPERTY("hyphenate", look.text.hyphenator,
                    parse_flag(value) == false ? nullptr : &Hyphenator::of(parse_flag(value) ? "en-GB" : value)),
    MUSTER_PROPERTY("width", look.box.width, extent(value)),
    MUSTER_PROPERTY("height", look.box.height, extent(value)),
    MUSTER_PROPERTY("min-height", look.box.least_height, positive_length(value)),
    MUSTER_PROPERTY("lines", look.box.most_lines, static_cast<std::uint8_t>(word(value).whole(0, 255))),
    MUSTER_PROPERTY("padding", look.box.padding, parse_sides(value)),
    MUSTER_PROPERTY("above", look.box.above, positive_length(value)),
    MUSTER_PROPERTY("below", look.box.below, positive_length(value)),
    MUSTER_PROPERTY("gap", look.box.gap, positive_length(value)),
    MUSTER_PROPERTY("fill", look.box.paint.fill, theme.colour(value)),
    MUSTER_PROPERTY("stroke", look.box.paint.stroke, stroke(value, theme)),
    MUSTER_PROPERTY("radius", look.box.radius, positive_length(value)),
    MUSTER_PROPERTY("border-top", look.box.edit_extra().border_top, stroke(value, theme)),
    MUSTER_PROPERTY("border-right", look.box.edit_extra().border_right, stroke(value, theme)),
    MUSTER_PROPERTY("border-bottom", look.box.edit_extra().border_bottom, stroke(value, theme)),
    MUSTER_PROPERTY("border-left", look.box.edit_extra().border_left, stroke(value, theme)),
    MUSTER_PROPERTY("place", look.box.place, align(value)),
    MUSTER_PROPERTY(
        "valign", look.box.valign,
        choice<VerticalAlign>(replace_all(fold(value), "centre", "middle"), {"top", "middle", "bottom"}, "alignment")),
    MUSTER_PROPERTY("left", look.box.edit_extra().left, parse_extent(value)),
    MUSTER_PROPERTY("top", look.box.edit_extra().top, parse_extent(value)),
    MUSTER_PROPERTY("right", look.box.edit_extra().right, parse_extent(value)),
    MUSTER_PROPERTY("bottom", look.box.edit_extra().bottom, parse_extent(value)),
    MUSTER_PROPERTY("anchor", look.box.edit_extra().anchor, anchor(value)),
    MUSTER_PROPERTY("rotate", look.box.edit_extra().rotation, number(value, -3600, 3600)),
    MUSTER_PROPERTY("clip", look.box.edit_extra().clip, word(value).flag()),
    MUSTER_PROPERTY("label", look.box.edit_extra().label, std::string(value)),
    MUSTER_PROPERTY("bookmark", look.box.edit_extra().landmark.title, std::string(value)),
    MUSTER_PROPERTY("level", look.box.edit_extra().landmark.level, static_cast<int>(word(value).whole(1, 6))),
    MUSTER_PROPERTY("break", look.box.break_before,
                    choice<BoxStyle::Break>(value, {"none", "column", "page"}, "break")),
    MUSTER_PROPERTY("span", look.box.span, static_cast<std::uint8_t>(word(value).whole(1, 255))),
    MUSTER_PROPERTY("row-rule", look.row_rule, stroke(value, theme)),
    MUSTER_PROPERTY("column-rule", look.column_rule, stroke(value, theme)),
    MUSTER_PROPERTY("fit", look.fit, choice<ArtBox::Fit>(value, {"contain", "cover"}, "fit")),
    Property{"keep", keep},
};
#undef MUSTER_PROPERTY

}  // namespace

std::span<const Property> properties() { return all_properties; }

Extent parse_extent(std::string_view value) {
    constexpr double most = 10000;
    if (value == "auto") return {0, Extent::Unit::content};
    if (value.ends_with("fr")) return {number(value.substr(0, value.size() - 2), 0, most), Extent::Unit::share};
    if (value.ends_with('%')) return {number(value.substr(0, value.size() - 1), -most, most), Extent::Unit::percent};
    return {static_cast<float>(require_length(value)), Extent::Unit::points};
}

Sides parse_sides(std::string_view value) {
    const auto parts = lengths_in(value);
    if (parts.empty() || parts.size() > 4)
        fail({}, fmt::format("expected one to four lengths, not \"{}\"", value), "they go clockwise from the top");
    const auto side = [&](std::size_t i) {
        return positive_length(parts[i < parts.size() ? i : i >= 2 && i - 2 < parts.size() ? i - 2 : 0]);
    };
    return {side(0), side(1), side(2), side(3)};
}

Size parse_paper(std::string_view value) {
    static const Strings names{"a3", "a4", "a5", "a6", "letter", "half-letter", "legal", "tabloid"};
    static constexpr std::array<Size, 8> sizes{{{millimetres(297), millimetres(420)},
                                                {millimetres(210), millimetres(297)},
                                                {millimetres(148), millimetres(210)},
                                                {millimetres(105), millimetres(148)},
                                                {inches(8.5), inches(11)},
                                                {inches(5.5), inches(8.5)},
                                                {inches(8.5), inches(14)},
                                                {inches(11), inches(17)}}};
    const auto parts = lengths_in(value);
    if (parts.size() != 2 || !is_digit(parts[0].front())) return sizes[choice<std::size_t>(value, names, "paper")];
    const Size paper{require_length(parts[0]), require_length(parts[1])};
    if (paper.width < 3 || paper.height < 3) fail({}, fmt::format("{} is too small to print on", value));
    return paper;
}

}  // namespace muster
