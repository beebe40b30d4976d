// Boxes: what a template becomes once its data is known, and what layout turns into frames.
#pragma once
#include <span>

#include "base/diagnostic.hpp"
#include "layout/frame.hpp"
#include "text/paragraph.hpp"

namespace muster {

class Slicer;

/// A width or a height.
struct Extent {
    enum class Unit : std::uint8_t {
        unset,
        /// What the content needs.
        content,
        points,
        /// Of the room in the parent.
        percent,
        /// A share of what the other children leave.
        share
    };
    float amount = 0;
    Unit unit = Unit::unset;

    explicit operator bool() const { return unit != Unit::unset; }
    /// The length, if it does not depend on content or on neighbours.
    std::optional<Points> within(std::optional<Points> room) const {
        if (unit == Unit::points) return amount;
        return unit == Unit::percent && room ? std::optional(*room * amount / 100) : std::nullopt;
    }
};

struct Sides {
    float top = 0, right = 0, bottom = 0, left = 0;
    Points across() const { return left + right; }
    Points down() const { return top + bottom; }
};

enum class VerticalAlign : std::uint8_t { top, middle, bottom };

/// What few boxes have, kept apart so that the rest stay small.
struct BoxExtras {
    /// Any of these takes the box out of the flow, and places it against its parent's edges.
    Extent left, top, right, bottom;
    /// The point of the box that `left` and `top` place, as fractions of its size.
    Point anchor;
    Stroke border_top, border_right, border_bottom, border_left;
    double rotation = 0;
    bool clip = false;
    Landmark landmark;
    /// Names the record that the box shows, for messages.
    std::string label;

    bool is_placed() const { return left || top || right || bottom; }
};

struct BoxStyle {
    enum class Break : std::uint8_t { none, column, page };
    Extent width, height;
    float least_height = 0;
    Sides padding;
    /// Space outside the box, and between its children. Where they meet, the largest applies.
    float above = 0, below = 0, gap = 0;
    Paint paint;
    float radius = 0;
    /// Of the box within its parent, when it is narrower.
    Align place = Align::start;
    /// Of the content within the box, when that is shorter.
    VerticalAlign valign = VerticalAlign::top;
    bool keep_together = false, keep_with_next = false;
    Break break_before = Break::none;
    /// The columns that a table's cell takes.
    std::uint8_t span = 1;
    /// Text shrinks to stay within this many lines, if that is not 0.
    std::uint8_t most_lines = 0;
    std::shared_ptr<const BoxExtras> extras;

    const BoxExtras& extra() const;
    /// Copies on write, because styles share their extras.
    BoxExtras& edit_extra();
};

/// The state of one pass of layout.
struct Layouter {
    Diagnostics& diagnostics;
    /// Of all text, while a box is shrinking its content to fit.
    double scale = 1;
    /// Set when text had to cut a word, or ran past its number of lines.
    bool cramped = false;
    /// The label of the nearest box that has one.
    std::string_view label;
    /// What did not fit. A trial at another scale takes its own entries back.
    std::vector<Diagnostic> misfits;
    std::size_t work = 0;

    void misfit(const Location& where, std::string_view problem, std::string hint);
    /// Moves the misfits to the diagnostics.
    void report();
};

/// Where content goes. It has a height only if its box's height is fixed.
struct Area {
    Point origin;
    Points width = 0;
    std::optional<Points> height;
};

/// The widths that content would like, and that it cannot go below without cutting a word.
struct Widths {
    Points natural = 0, least = 0;
};

class Box;
using BoxPtr = std::unique_ptr<Box>;
using Boxes = std::vector<BoxPtr>;

/// Each kind of box lays out its own content. Padding, paint, size and placement are common to all: see place.hpp.
class Box {
public:
    virtual ~Box() = default;

    virtual Widths content_widths(double scale) const = 0;
    /// Appends the content to `items`, and returns its height.
    virtual Points draw_content(Layouter& layouter, const Area& area, Items& items) const = 0;
    /// Whether `slice_content` can offer places for a page to break.
    virtual bool is_breakable() const { return false; }
    /// Whether it would rather move to the next page whole.
    virtual bool prefers_to_stay_whole() const { return style.keep_together; }
    virtual void slice_content(Slicer& slicer, Points x, Points width) const;

    BoxStyle style;
    /// The template's line. It outlives the box.
    const Location* origin = nullptr;
    /// Children that are placed against this box's edges: the first `behind` of them under the content, the rest over
    /// it.
    Boxes placed;
    std::size_t behind = 0;

    const Location& where() const;
};

/// A box that holds other boxes.
class Container : public Box {
public:
    /// Puts the child in the flow, or among the placed ones, as its style says.
    void add(BoxPtr child);
    Boxes children;
};

}  // namespace muster
