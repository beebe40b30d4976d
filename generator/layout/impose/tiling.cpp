#include "layout/impose/tiling.hpp"

#include <cmath>

#include "base/diagnostic.hpp"
#include "base/format.hpp"

namespace muster {
namespace {

constexpr Points mark_radius = millimetres(2.5);
constexpr float mark_weight = 0.4F;

/// A dotted line with a ringed cross near each end and in the middle.
void add_join(Point from, Point to, Items& items) {
    auto line = std::make_shared<Outline>(), crosses = std::make_shared<Outline>();
    line->add_line(from, to);
    const Paint solid{Colour::none(), {mark_weight, {}}};
    for (const double along : {0.12, 0.5, 0.88}) {
        const Point at = from + Point{(to.x - from.x) * along, (to.y - from.y) * along};
        for (const Point arm : {Point{1.6 * mark_radius, 0}, Point{0, 1.6 * mark_radius}})
            crosses->add_line(at - arm, at + arm);
        items.push_back(
            {at - Point{mark_radius, mark_radius}, Rectangle{{2 * mark_radius, 2 * mark_radius}, mark_radius, solid}});
    }
    items.push_back({{}, Shape{std::move(line), 1, {Colour::none(), {mark_weight, {}, Stroke::Pattern::dotted}}}});
    items.push_back({{}, Shape{std::move(crosses), 1, solid}});
}

}  // namespace

Tiling::Axis::Axis(Points length, Points room, Points overlap) : window(length) {
    if (length <= room + length_tolerance) return;
    if (overlap < 0 || overlap > room / 2) fail({}, "an overlap must be from 0 to half of the room on a page");
    count = static_cast<int>(std::ceil((length - length_tolerance - overlap) / (room - overlap)));
    // Equal shares, so that no page holds only a sliver.
    step = (length - overlap) / count;
    window = step + overlap;
}

Tiling::Tiling(Size drawing, Size room, Points overlap)
    : room_(room),
      overlap_(overlap),
      across_(drawing.width, room.width, overlap),
      down_(drawing.height, room.height, overlap) {
    if (static_cast<double>(rows()) * columns() > most_tiles)
        fail({}, fmt::format("this drawing would take more than the limit of {} pages", most_tiles),
             "make it smaller, or the paper larger");
}

Group Tiling::tile(std::shared_ptr<const Frame> drawing, int row, int column) const {
    const Size size{across_.window, down_.window};
    const auto clip = count() > 1 ? std::optional<Points>(0) : std::nullopt;
    // Clipped, the drawing is not stored as one shared form, from which Cairo would drop what lies beyond a page's
    // size.
    const Item shifted{{-column * across_.step, -row * down_.step}, Group{std::move(drawing), 0, 1, clip}};
    auto window = std::make_shared<Frame>(Frame{size, {shifted}});
    const Points near = overlap_ / 2, right = size.width - near, bottom = size.height - near;
    if (column > 0) add_join({near, 0}, {near, size.height}, window->items);
    if (column + 1 < columns()) add_join({right, 0}, {right, size.height}, window->items);
    if (row > 0) add_join({0, near}, {size.width, near}, window->items);
    if (row + 1 < rows()) add_join({0, bottom}, {size.width, bottom}, window->items);
    const Point centred{(room_.width - size.width) / 2, (room_.height - size.height) / 2};
    return {std::make_shared<Frame>(Frame{room_, {{centred, Group{std::move(window), 0, 1, clip}}}})};
}

}  // namespace muster
