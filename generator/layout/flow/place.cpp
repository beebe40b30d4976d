#include "layout/flow/place.hpp"

#include <cmath>
#include <utility>

#include "base/format.hpp"
#include "base/limits.hpp"
#include "base/temporarily.hpp"

namespace muster {
namespace {

bool is_quarter_turn(double degrees) { return std::abs(std::fmod(degrees, 180)) == 90; }

/// Messages name the record that the nearest labelled box shows.
std::string_view label_within(const Box& box, const Layouter& layouter) {
    return box.style.extras && !box.style.extras->label.empty() ? box.style.extras->label : layouter.label;
}

void place_against(const Box& box, const Rect& parent, Layouter& layouter, Items& items) {
    const auto& extra = box.style.extra();
    const auto left = extra.left.within(parent.width), right = extra.right.within(parent.width);
    const auto top = extra.top.within(parent.height), bottom = extra.bottom.within(parent.height);
    auto width = box.style.width.within(parent.width);
    auto height = box.style.height.within(parent.height);
    if (!width) {
        const Points room = extra.anchor.x > 0 ? parent.width : parent.width - left.value_or(0) - right.value_or(0);
        width = left && right ? room : std::min(widths_of(box, layouter.scale).natural, std::max(room, 0.0));
    }
    if (!height && top && bottom) height = parent.height - *top - *bottom;

    const auto first = items.size();
    const Points taken = place(box, layouter, {{}, *width, height}, items);
    const Point corner{left || !right ? left.value_or(0) - extra.anchor.x * *width : parent.width - *right - *width,
                       top || !bottom ? top.value_or(0) - extra.anchor.y * taken : parent.height - *bottom - taken};
    shift(std::span(items).subspan(first), parent.origin() + corner);
}

/// Moves items into a frame that starts at `origin`, leaving their slots empty.
void move_into(Frame& frame, std::span<Item> items, Point origin) {
    shift(items, Point() - origin);
    for (auto& item : items) frame.items.push_back(std::exchange(item, {}));
}

}  // namespace

void shift(std::span<Item> items, Point by) {
    for (auto& item : items) item.at = item.at + by;
}

Widths widths_of(const Box& box, double scale) {
    if (const auto fixed = box.style.width.within({})) return {*fixed, *fixed};
    const auto content = box.content_widths(scale);
    const Points padding = box.style.padding.across();
    return {content.natural + padding + length_tolerance, content.least + padding};
}

std::pair<Points, Points> fit_across(const Box& box, Points x, Points room, double scale) {
    const auto& style = box.style;
    if (!style.width) return {room, x};
    const Points width = style.width.unit == Extent::Unit::content ? std::min(widths_of(box, scale).natural, room)
                                                                   : style.width.within(room).value_or(room);
    return {width, x + (room - width) * (style.place == Align::centre ? 0.5 : style.place == Align::right ? 1 : 0)};
}

Item background_of(const Box& box, const Rect& rect) {
    return {rect.origin(), Rectangle{rect.size(), box.style.radius, box.style.paint}};
}

void add_borders(const Box& box, const Rect& rect, Items& items) {
    if (!box.style.extras) return;
    const auto add = [&](const Stroke& stroke, Point from, Point to) {
        if (!stroke.visible()) return;
        auto line = std::make_shared<Outline>();
        line->add_line(from, to);
        items.emplace_back(Item{rect.origin()}).content = Shape{std::move(line), 1, {Colour::none(), stroke}};
    };
    const auto& extra = *box.style.extras;
    add(extra.border_top, {0, 0}, {rect.width, 0});
    add(extra.border_right, {rect.width, 0}, {rect.width, rect.height});
    add(extra.border_bottom, {0, rect.height}, {rect.width, rect.height});
    add(extra.border_left, {0, 0}, {0, rect.height});
}

Placement::Placement(const Box& box, Layouter& layouter, const Area& area, Items& items) : Placement(box, area, items) {
    if (box.style.extras && box.style.extras->rotation != 0)
        draw_turned(layouter, items);
    else
        draw(layouter, items);
}

void Placement::draw(Layouter& layouter, Items& items) {
    const auto& style = box_->style;
    if (++layouter.work > 4 * limits::boxes)
        fail(box_->where(), "this takes too long to lay out", "boxes that shrink to fit are nested too deeply");
    const Temporarily labelled(layouter.label, label_within(*box_, layouter));
    // Slots for what can be drawn only once the height is final.
    if (style.paint.visible()) items.emplace_back();
    if (box_->behind > 0 || (style.extras && style.extras->clip)) items.emplace_back();
    first_content_ = items.size();
    Area inner{area_.origin + Point{style.padding.left, style.padding.top},
               std::max(area_.width - style.padding.across(), 0.0)};
    if (area_.height) inner.height = std::max(*area_.height - style.padding.down(), 0.0);
    if (area_.height || style.most_lines > 0)
        draw_fitted(layouter, inner, items);
    else
        content_height_ = box_->draw_content(layouter, inner, items);
    end_content_ = items.size();
    height_ = area_.height.value_or(std::max<Points>(content_height_ + style.padding.down(), style.least_height));
}

void Placement::draw_fitted(Layouter& layouter, const Area& inner, Items& items) {
    const double outer_scale = layouter.scale;
    const bool outer_cramped = layouter.cramped;
    const auto misfits = layouter.misfits.size();
    const auto overflow = [&] { return inner.height ? content_height_ - *inner.height : 0; };
    const auto fits_at = [&](double scale) {
        items.resize(first_content_);
        layouter.misfits.resize(misfits);
        layouter.scale = scale;
        layouter.cramped = false;
        content_height_ = box_->draw_content(layouter, inner, items);
        return overflow() <= length_tolerance && !layouter.cramped;
    };
    // At this scale all text has reached its floor.
    constexpr double smallest = 0.05, precision = 0.02;
    if (!fits_at(outer_scale) && fits_at(smallest)) {
        double fitting = smallest, failing = outer_scale;
        while (failing - fitting > precision) {
            const double middle = (fitting + failing) / 2;
            (fits_at(middle) ? fitting : failing) = middle;
        }
        if (layouter.scale != fitting) fits_at(fitting);
    }
    if (overflow() > length_tolerance)
        layouter.misfit(box_->where(),
                        fmt::format("the content does not fit: even with the smallest text it is {:.1f} mm too tall",
                                    overflow() / millimetres(1)),
                        "shorten it, or give the box more room or a smaller min-size");
    layouter.scale = outer_scale;
    layouter.cramped = outer_cramped;
}

Points place_unturned(const Box& box, Layouter& layouter, const Area& area, Items& items) {
    Placement placement(box, area, items);
    placement.draw(layouter, items);
    return placement.finish(placement.height(), layouter, items);
}

/// A quarter turn makes lines run along the box's height. Any other angle turns the box as it is, about its middle.
void Placement::draw_turned(Layouter& layouter, Items& items) {
    turned_ = true;
    const double rotation = box_->style.extras->rotation;
    auto frame = std::make_shared<Frame>();
    if (is_quarter_turn(rotation)) {
        const auto natural = [&] {
            return box_->content_widths(layouter.scale).natural + box_->style.padding.across() + length_tolerance;
        };
        frame->size = {area_.height ? *area_.height : natural(), area_.width};
        place_unturned(*box_, layouter, {{}, frame->size.width, frame->size.height}, frame->items);
        height_ = frame->size.width;
    } else {
        height_ = place_unturned(*box_, layouter, {{}, area_.width, area_.height}, frame->items);
        frame->size = {area_.width, height_};
    }
    items.push_back(
        turned_about_middle(std::move(frame), area_.origin + Point{area_.width / 2, height_ / 2}, rotation));
}

void Placement::lower(Points by, Items& items) {
    area_.origin.y += by;
    shift(std::span(items).subspan(first_item_, turned_ ? 1 : end_content_ - first_item_), {0, by});
}

Points Placement::finish(Points height, Layouter& layouter, Items& items) const {
    const auto& style = box_->style;
    if (turned_) {
        items[first_item_].at.y += height - height_;
        return height;
    }
    const Rect rect{area_.origin.x, area_.origin.y, area_.width, height};
    const auto content = [&] { return std::span(items).subspan(first_content_, end_content_ - first_content_); };
    if (style.valign != VerticalAlign::top)
        shift(content(),
              {0, (height - style.padding.down() - content_height_) / (style.valign == VerticalAlign::middle ? 2 : 1)});
    if (style.paint.visible()) items[first_item_] = background_of(*box_, rect);
    if (box_->placed.empty() && !style.extras) return height;

    const Temporarily labelled(layouter.label, label_within(*box_, layouter));
    const bool clip = style.extra().clip;
    std::shared_ptr<Frame> inside;
    if (clip || box_->behind > 0) {
        inside = std::make_shared<Frame>(Frame{rect.size()});
        items[first_content_ - 1] = {rect.origin(),
                                     Group{inside, 0, 1, clip ? std::optional<Points>(style.radius) : std::nullopt}};
    }
    const Rect local{0, 0, rect.width, rect.height};
    const std::span placed(box_->placed);
    for (const auto& child : placed.first(box_->behind)) place_against(*child, local, layouter, inside->items);
    if (clip) move_into(*inside, content(), rect.origin());
    for (const auto& child : placed.subspan(box_->behind))
        place_against(*child, clip ? local : rect, layouter, clip ? inside->items : items);
    // Clipped content reaches the edge, where it would hide half of the outline.
    if (clip && style.paint.stroke.visible())
        items.push_back({rect.origin(), Rectangle{rect.size(), style.radius, {Colour::none(), style.paint.stroke}}});
    add_borders(*box_, rect, items);
    if (!style.extra().landmark.title.empty()) items.push_back({rect.origin(), style.extra().landmark});
    return height;
}

Points place(const Box& box, Layouter& layouter, const Area& area, Items& items) {
    const Placement placement(box, layouter, area, items);
    return placement.finish(placement.height(), layouter, items);
}

Frame lay_out(const Box& box, Size size, Diagnostics& diagnostics) {
    Layouter layouter{diagnostics};
    Frame frame{size};
    place(box, layouter, {{}, size.width, size.height}, frame.items);
    layouter.report();
    return frame;
}

}  // namespace muster
