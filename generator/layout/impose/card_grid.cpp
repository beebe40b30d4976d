#include "layout/impose/card_grid.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"

namespace muster {
namespace {

/// A size in inches that is given in millimetres is often rounded up, as 63.5 × 88.9 is, and must fit all the same.
constexpr Points rounding = 0.05;

int how_many_fit(Points each, Points gap, Points room) {
    return static_cast<int>(std::max(std::floor((room + gap + rounding) / (each + gap)), 0.0));
}

std::string in_millimetres(Size size) {
    return fmt::format("{:.4g} × {:.4g} mm", size.width / millimetres(1), size.height / millimetres(1));
}

}  // namespace

CardGrid::CardGrid(const SheetRules& rules, Size page, bool turns_sideways)
    : rules_(rules), page_(page), turns_sideways_(turns_sideways) {
    constexpr auto usual = static_cast<float>(printer_margin);
    const auto margin = rules.margin.value_or(rules.grid ? Sides() : Sides{usual, usual, usual, usual});
    const bool pinned = rules.grid && rules.margin;
    Rect room{margin.left, margin.top, page.width - (pinned ? margin.left : margin.across()),
              page.height - (pinned ? margin.top : margin.down())};
    if (rules.fold && turns_sideways) room.width = (page.width - rules.gutter) / 2 - room.x;
    if (rules.fold && !turns_sideways) room.height = (page.height - rules.gutter) / 2 - room.y;

    counts_ = {how_many_fit(cell().width, rules.gap.width, room.width),
               how_many_fit(cell().height, rules.gap.height, room.height)};
    if (const auto& grid = rules.grid)
        counts_ = grid->across <= counts_.across && grid->down <= counts_.down ? *grid : SheetRules::Counts();
    block_ = {room.x, room.y, counts_.across * (cell().width + rules.gap.width) - rules.gap.width,
              counts_.down * (cell().height + rules.gap.height) - rules.gap.height};
    if (pinned) return;
    block_.x += (room.width - block_.width) / (rules.fold && turns_sideways ? 1 : 2);
    block_.y += (room.height - block_.height) / (rules.fold && !turns_sideways ? 1 : 2);
}

CardGrid::CardGrid(const SheetRules& rules, Size paper) : rules_(rules), page_(paper), turns_sideways_(true) {
    for (const auto page : {paper, paper.turned()}) {
        const bool landscape = page.width > page.height;
        if (rules.landscape.value_or(landscape) != landscape && page != page.turned()) continue;
        for (const bool sideways : {true, false}) {
            if (!rules.fold && sideways != (landscape == rules.flip_on_short_edge)) continue;
            if (const CardGrid other(rules, page, sideways); other.capacity() > capacity()) *this = other;
        }
    }
    if (capacity() > 0) return;
    const auto what =
        rules.grid ? fmt::format("{} × {} cards of {} do", rules.grid->across, rules.grid->down, in_millimetres(cell()))
                   : fmt::format("a card of {} does", in_millimetres(cell()));
    fail({}, fmt::format("{} not fit on {}paper of {}", what, rules.fold ? "folded " : "", in_millimetres(paper)),
         rules.grid ? "leave out \"grid\" to get as many as fit, or use larger paper"
                    : "use larger paper, a smaller margin, or \"layout: single\"");
}

Rect CardGrid::front(int slot) const {
    const int column = slot % counts_.across, row = slot / counts_.across;
    return {block_.x + rules_.bleed + column * (cell().width + rules_.gap.width),
            block_.y + rules_.bleed + row * (cell().height + rules_.gap.height), rules_.card.width, rules_.card.height};
}

Rect CardGrid::back(int slot) const {
    auto rect = front(slot);
    if (turns_sideways_)
        rect.x = page_.width - rect.right();
    else
        rect.y = page_.height - rect.bottom();
    if (rules_.fold) return rect;
    return {rect.x + rules_.back_offset.x, rect.y + rules_.back_offset.y, rect.width, rect.height};
}

Rect CardGrid::covered() const {
    auto rect = block_;
    if (rules_.fold && turns_sideways_) rect.width = page_.width - 2 * rect.x;
    if (rules_.fold && !turns_sideways_) rect.height = page_.height - 2 * rect.y;
    return rect;
}

}  // namespace muster
