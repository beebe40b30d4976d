// What laying out any box involves: its size, padding and paint, shrinking to fit, turning, and its placed children.
#pragma once
#include "layout/flow/box.hpp"

namespace muster {

/// With its padding, or as its style fixes them.
Widths widths_of(const Box& box, double scale);
/// The width and left edge of a box that has the stretch from `x` to `x + room` to itself.
std::pair<Points, Points> fit_across(const Box& box, Points x, Points room, double scale);

/// A box whose content is drawn, but whose final height may still grow to match its neighbours'.
class Placement {
public:
    /// `area` is the box's own, padding included.
    Placement(const Box& box, Layouter& layouter, const Area& area, Items& items);
    Points height() const { return height_; }
    /// Moves the box down.
    void lower(Points by, Items& items);
    /// Paints the box and aligns its content. Returns `height`.
    Points finish(Points height, Layouter& layouter, Items& items) const;

private:
    void draw_fitted(Layouter& layouter, const Area& inner, Items& items);
    void draw_turned(Layouter& layouter, Items& items);

    const Box* box_;
    Area area_;
    std::size_t first_item_, first_content_ = 0, end_content_ = 0;
    Points content_height_ = 0, height_ = 0;
    bool turned_ = false;
    friend Points place_unturned(const Box& box, Layouter& layouter, const Area& area, Items& items);
    Placement(const Box& box, const Area& area, const Items& items)
        : box_(&box), area_(area), first_item_(items.size()) {}
    void draw(Layouter& layouter, Items& items);
};

/// Lays the box out in its own area, and returns its height.
Points place(const Box& box, Layouter& layouter, const Area& area, Items& items);
/// Lays the box out at a fixed size, such as a card's, and reports what does not fit.
Frame lay_out(const Box& box, Size size, Diagnostics& diagnostics);

/// The fill and outline, and the borders, of a box that covers `rect`.
Item background_of(const Box& box, const Rect& rect);
void add_borders(const Box& box, const Rect& rect, Items& items);
void shift(std::span<Item> items, Point by);

}  // namespace muster
