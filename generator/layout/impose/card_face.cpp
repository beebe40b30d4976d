#include "layout/impose/card_face.hpp"

#include <algorithm>

#include "layout/flow/place.hpp"

namespace muster {
namespace {

bool is_upright(const Group& group) { return group.rotation == 0 && group.scale == 1; }

/// `rect` with each side that lies on the card's edge moved out by the bleed.
Rect bled(Rect rect, const Rect& card, Points bleed) {
    const auto by = [&](Points side, Points edge) { return std::abs(side - edge) <= length_tolerance ? bleed : 0; };
    const Points left = by(rect.x, card.x), top = by(rect.y, card.y);
    return {rect.x - left, rect.y - top, rect.width + left + by(rect.right(), card.right()),
            rect.height + top + by(rect.bottom(), card.bottom())};
}

/// Enlarges a picture about its middle, if it covered `before`, until it covers `after`.
void keep_covering(Item& item, const Rect& before, const Rect& after) {
    auto* image = std::get_if<Image>(&item.content);
    if (!image || image->size.width < before.width - length_tolerance ||
        image->size.height < before.height - length_tolerance)
        return;
    const Point middle = item.at + Point{image->size.width / 2, image->size.height / 2};
    const double scale = std::max({1.0, 2 * std::max(middle.x - after.x, after.right() - middle.x) / image->size.width,
                                   2 * std::max(middle.y - after.y, after.bottom() - middle.y) / image->size.height});
    image->size = {image->size.width * scale, image->size.height * scale};
    item.at = middle - Point{image->size.width / 2, image->size.height / 2};
}

/// `card` is where the card's edges are, as the items measure.
void run_into_bleed(Items& items, const Rect& card, Points bleed) {
    for (auto& item : items) {
        if (auto* box = std::get_if<Rectangle>(&item.content);
            box && box->radius == 0 && !box->paint.stroke.visible()) {
            const auto wider = bled({item.at.x, item.at.y, box->size.width, box->size.height}, card, bleed);
            item.at = wider.origin();
            box->size = wider.size();
        } else if (auto* group = std::get_if<Group>(&item.content);
                   group && is_upright(*group) && group->clip.value_or(0) == 0) {
            auto inner = *group->frame;
            const Rect own{0, 0, inner.size.width, inner.size.height},
                edges{card.x - item.at.x, card.y - item.at.y, card.width, card.height};
            const auto wider = bled(own, edges, bleed);
            run_into_bleed(inner.items, edges, bleed);
            for (auto& part : inner.items) keep_covering(part, own, wider);
            shift(inner.items, Point() - wider.origin());
            inner.size = wider.size();
            item.at = item.at + wider.origin();
            group->frame = std::make_shared<Frame>(std::move(inner));
        }
    }
}

bool holds(const Rect& room, Point point) {
    return point.x >= room.x && point.y >= room.y && point.x <= room.right() && point.y <= room.bottom();
}

bool leaves(const Shape& shape, const Rect& room) {
    for (const auto& segment : shape.outline->segments) {
        for (const auto point : segment.points) {
            if (!holds(room, {point.x * shape.scale, point.y * shape.scale})) return true;
        }
    }
    return false;
}

/// Clipping costs time and bytes, so it is left out where a quick look shows that there is no need.
bool may_overhang(const Items& items, const Rect& room) {
    return std::any_of(items.begin(), items.end(), [&](const Item& item) {
        const Rect within{room.x - item.at.x, room.y - item.at.y, room.width, room.height};
        const auto sticks_out = [&](Size size) {
            return !holds(within, {}) || !holds(within, {size.width, size.height});
        };
        if (const auto* box = std::get_if<Rectangle>(&item.content)) return sticks_out(box->size);
        if (const auto* image = std::get_if<Image>(&item.content)) return sticks_out(image->size);
        if (const auto* shape = std::get_if<Shape>(&item.content)) return leaves(*shape, within);
        const auto* group = std::get_if<Group>(&item.content);
        if (!group) return sticks_out({});
        if (group->rotation != 0 || group->scale <= 0) return true;
        const double scale = group->scale;
        if (group->clip) return sticks_out({group->frame->size.width * scale, group->frame->size.height * scale});
        return may_overhang(group->frame->items,
                            {within.x / scale, within.y / scale, room.width / scale, room.height / scale});
    });
}

/// Inside a shared drawing, Cairo 1.16 may meet a thin rule under a clip by turning the page around it into pixels.
bool clips_a_rule(const Items& items, bool clipped) {
    return std::any_of(items.begin(), items.end(), [&](const Item& item) {
        if (const auto* group = std::get_if<Group>(&item.content))
            return clips_a_rule(group->frame->items, clipped || group->clip);
        const auto* shape = std::get_if<Shape>(&item.content);
        return clipped && shape && shape->paint.stroke.visible();
    });
}

}  // namespace

CardFace CardFace::from(Frame card, Points bleed) {
    if (bleed > 0) {
        run_into_bleed(card.items, {0, 0, card.size.width, card.size.height}, bleed);
        shift(card.items, {bleed, bleed});
        card.size = {card.size.width + 2 * bleed, card.size.height + 2 * bleed};
    }
    const bool overhangs =
        may_overhang(card.items, Rect{0, 0, card.size.width, card.size.height}.inset(-length_tolerance));
    return {std::make_shared<Frame>(std::move(card)), overhangs};
}

Item CardFace::at(const Rect& cut, bool upside_down) const {
    auto item = turned_about_middle(frame, {cut.x + cut.width / 2, cut.y + cut.height / 2}, upside_down ? 180 : 0);
    auto& group = std::get<Group>(item.content);
    if (overhangs) group.clip = 0;
    group.repeated = repeated && !clips_a_rule(frame->items, false);
    return item;
}

}  // namespace muster
