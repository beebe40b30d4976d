// A scenario's table top and its terrain. Distances are in the map's own unit, east and south of its north-west corner.
#pragma once
#include "data/node.hpp"
#include "data/value.hpp"

namespace muster {

inline constexpr int longest_map_side = 2000;
inline constexpr std::size_t most_map_points = 2000;

struct Terrain {
    enum class Form { area, line, spots };
    struct Place {
        Point at;
        /// Of a spot, or half the width of a line.
        double radius = 0;
    };

    /// Spots and lines count as wider by `margin`.
    bool covers(Point point, double margin = 0) const;

    Form form = Form::area;
    std::vector<Place> places;
};

struct ScenarioMap {
    static ScenarioMap read(const Node& node, Diagnostics& diagnostics);
    Map view() const;

    Size size;
    std::string unit = "cm";
    /// Each piece, and its view.
    std::vector<Terrain> terrain;
    List views;
};

double distance(Point a, Point b);

}  // namespace muster
