// Distances on paper. Past the point where they are read, all are in points (1/72 inch), with y downwards.
#pragma once
#include <optional>
#include <string_view>

namespace muster {

using Points = double;

constexpr Points inches(double count) { return count * 72; }
constexpr Points millimetres(double count) { return count * 72 / 25.4; }

/// Reads "12", "12pt", "4.5mm", "2 cm", "1in" or "1/8 in". A bare number is in points.
std::optional<Points> parse_length(std::string_view text);
/// The same, but throws a Fault that has no location.
Points require_length(std::string_view text);

struct Point {
    Points x = 0, y = 0;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend bool operator==(Point, Point) = default;
};

struct Size {
    Points width = 0, height = 0;
    Size turned() const { return {height, width}; }
    friend bool operator==(Size, Size) = default;
};

struct Rect {
    Points x = 0, y = 0, width = 0, height = 0;
    Point origin() const { return {x, y}; }
    Size size() const { return {width, height}; }
    Points right() const { return x + width; }
    Points bottom() const { return y + height; }
    Rect inset(Points by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
};

/// Lengths that differ by less than this are equal, so that an exact fit survives a change of units.
inline constexpr Points length_tolerance = 0.01;

}  // namespace muster
