// The geometry of a free-form shape.
#pragma once
#include <array>
#include <string_view>
#include <vector>

#include "base/length.hpp"

namespace muster {

struct Outline {
    enum class Verb { move, line, curve, close };
    struct Segment {
        Verb verb;
        /// A curve's two control points and then its end. The others use only the first.
        std::array<Point, 3> points;
    };
    std::vector<Segment> segments;

    /// Reads SVG's path notation. Throws a Fault that has no location.
    static Outline parse(std::string_view notation);

    void move_to(Point point) { segments.push_back({Verb::move, {point}}); }
    void line_to(Point point) { segments.push_back({Verb::line, {point}}); }
    void add_line(Point from, Point to) {
        move_to(from);
        line_to(to);
    }
};

}  // namespace muster
