#include "layout/flow/text_box.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "layout/flow/slice.hpp"

namespace muster {
namespace {

/// Half the height of a capital, in ems. Baselines come from this and never from a font, so that capitals sit in the
/// middle of a line, and a symbol from another font cannot push lines apart.
constexpr double half_capital = 0.33;

}  // namespace

Widths TextBox::content_widths(double scale) const {
    const auto [natural, least] = paragraph.widths(scale);
    return {natural + indent, least};
}

const std::vector<Line>& TextBox::lines(Layouter& layouter, Points width) const {
    thread_local std::vector<Line> filled;
    paragraph.fill({width, align, layouter.scale, indent, hyphenator}, filled);
    if (style.most_lines > 0 && filled.size() > style.most_lines) layouter.cramped = true;
    for (const auto& line : filled) {
        if (line.cuts_a_word) layouter.cramped = true;
        if (line.width > width + 1)
            layouter.misfit(where(), "there is no room across the page for this text", "give its box more width");
    }
    if (const auto missing = static_cast<std::uint32_t>(paragraph.missing())) {
        const auto owner = layouter.label.empty() ? "" : fmt::format("{}: ", layouter.label);
        layouter.diagnostics.warn(
            where(), fmt::format("{}no font has the character U+{:04X}, so it prints as an empty box", owner, missing),
            "install a font that has it, or put one in a fonts/ folder beside the document");
    }
    return filled;
}

Points TextBox::draw_line(const Line& line, Point top_left, double scale, Items& items) const {
    const Points height = line.size * leading;
    const Point baseline = top_left + Point{0, height / 2 + half_capital * line.size};
    TextLine text;
    text.words.reserve(line.words.size());
    for (const auto& placed : line.words) {
        const auto& span_style = paragraph.spans()[placed.span].style;
        const auto size = static_cast<float>(span_style.scaled(scale));
        if (placed.word) {
            text.words.push_back({placed.word, placed.x, -span_style.rise * size, size, span_style.colour});
            continue;
        }
        const auto object =
            std::find_if(objects.begin(), objects.end(), [&](const auto& entry) { return entry.first == placed.span; });
        items.push_back({baseline + Point{placed.x, -(0.5 + half_capital + span_style.rise) * size},
                         Group{object->second, 0, size}});
    }
    if (!text.words.empty()) items.push_back({baseline, std::move(text)});
    return height;
}

Points TextBox::draw_content(Layouter& layouter, const Area& area, Items& items) const {
    if (paragraph.empty()) return 0;
    Points height = 0;
    for (const auto& line : lines(layouter, area.width))
        height += draw_line(line, area.origin + Point{0, height}, layouter.scale, items);
    return height;
}

void TextBox::slice_content(Slicer& slicer, Points x, Points width) const {
    // Emitting a slice can finish a page, whose running head then reuses the buffer that `lines` returns.
    std::vector<Slice> slices;
    for (const auto& line : lines(slicer.layouter, width)) {
        auto& slice = slices.emplace_back(Slice{.box = this});
        slice.height = draw_line(line, {x, 0}, slicer.layouter.scale, slice.items);
    }
    for (std::size_t i = 0; i < slices.size(); ++i) {
        // No first line alone at the foot of a page, and no last line alone at the head of one.
        slices[i].keep_with_next = i + 1 < slices.size() && (i == 0 || i + 2 == slices.size());
        slicer.emit(std::move(slices[i]));
    }
}

}  // namespace muster
