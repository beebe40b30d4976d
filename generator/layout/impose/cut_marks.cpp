#include "layout/impose/cut_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace muster {
namespace {

constexpr Stroke hairline{0.3F, {}};
/// Drawn under a mark that lies on a card, so that it shows against any colour.
constexpr Stroke halo{1.0F, Colour::white()};
constexpr Stroke fold_line{0.4F, {}, Stroke::Pattern::dashed};

/// Level and upright lines, each drawn once however many cards share it.
class Lines {
public:
    /// Leaves out whatever lies outside `within`.
    explicit Lines(const Rect& within) : within_(within) {}

    void add(Point from, Point to) {
        from = {std::max(from.x, within_.x), std::max(from.y, within_.y)};
        to = {std::min(to.x, within_.right()), std::min(to.y, within_.bottom())};
        const Point reach = to - from;
        if (std::min(reach.x, reach.y) < -length_tolerance || std::max(reach.x, reach.y) < shortest) return;
        const auto rounded = [](Points length) { return std::lround(length * 10); };
        if (seen_.insert({rounded(from.x), rounded(from.y), rounded(to.x), rounded(to.y)}).second)
            outline_->add_line(from, to);
    }
    Item drawn_with(const Stroke& stroke) const { return {{}, Shape{outline_, 1, {Colour::none(), stroke}}}; }

private:
    static constexpr Points shortest = 1.5;
    Rect within_;
    std::shared_ptr<Outline> outline_ = std::make_shared<Outline>();
    std::set<std::array<long, 4>> seen_;
};

Rect around(const Rect& a, const Rect& b) {
    const Points x = std::min(a.x, b.x), y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

void add_sides(const Rect& cut, Lines& lines) {
    for (const Points x : {cut.x, cut.right()}) lines.add({x, cut.y}, {x, cut.bottom()});
    for (const Points y : {cut.y, cut.bottom()}) lines.add({cut.x, y}, {cut.right(), y});
}

/// Each arm runs a little way along the card's own edge, so that a strip that is cut off still carries its marks.
void add_corners(const Rect& cut, Lines& lines) {
    const Points arm = std::min(millimetres(2), std::min(cut.width, cut.height) / 10);
    for (const Points x : {cut.x, cut.right()}) {
        for (const Points y : {cut.y, cut.bottom()}) {
            lines.add({x - arm, y}, {x + arm, y});
            lines.add({x, y - arm}, {x, y + arm});
        }
    }
}

}  // namespace

Item margin_ticks(const std::vector<Rect>& cuts, const Rect& covered, const Rect& printable) {
    constexpr Points clearance = millimetres(1), length = millimetres(5);
    const auto inner = covered.inset(-clearance), outer = inner.inset(-length);
    Lines ticks(printable);
    for (const auto& cut : cuts) {
        for (const Points x : {cut.x, cut.right()}) {
            ticks.add({x, outer.y}, {x, inner.y});
            ticks.add({x, inner.bottom()}, {x, outer.bottom()});
        }
        for (const Points y : {cut.y, cut.bottom()}) {
            ticks.add({outer.x, y}, {inner.x, y});
            ticks.add({inner.right(), y}, {outer.right(), y});
        }
    }
    return ticks.drawn_with(hairline);
}

Items cut_marks(const CardGrid& grid, const SheetRules& rules, int cards, const Rect& printable) {
    if (rules.marks == SheetRules::Marks::none) return {};
    std::vector<Rect> cuts;
    Lines on_cards(around(printable, grid.covered()));
    for (int slot = 0; slot < cards; ++slot)
        (rules.marks == SheetRules::Marks::lines ? add_sides : add_corners)(cuts.emplace_back(grid.front(slot)),
                                                                            on_cards);
    Items marks{on_cards.drawn_with(halo), on_cards.drawn_with(hairline),
                margin_ticks(cuts, grid.covered(), printable)};
    if (!rules.fold) return marks;
    const auto [width, height] = grid.page();
    Lines fold(printable);
    if (grid.turns_sideways())
        fold.add({width / 2, 0}, {width / 2, height});
    else
        fold.add({0, height / 2}, {width, height / 2});
    marks.push_back(fold.drawn_with(fold_line));
    return marks;
}

}  // namespace muster
