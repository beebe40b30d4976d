#include "scenario/map.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "scenario/parts.hpp"

namespace muster {
namespace {

using Form = Terrain::Form;

double distance_to_line(Point point, Point from, Point to) {
    const Point along = to - from, offset = point - from;
    const double squared = along.x * along.x + along.y * along.y;
    const double share = squared > 0 ? std::clamp((offset.x * along.x + offset.y * along.y) / squared, 0.0, 1.0) : 0;
    return distance(point, from + Point{along.x * share, along.y * share});
}

double extent(const Node& node) {
    if (node.number() <= 0 || node.number() > longest_map_side)
        node.fail(
            fmt::format("a distance on a map is more than 0 and at most {}, not {}", longest_map_side, node.text()));
    return node.number().to_double();
}

Map point_view(Point point) { return {{"x", Number::approximately(point.x)}, {"y", Number::approximately(point.y)}}; }

class TerrainReader {
public:
    explicit TerrainReader(ScenarioMap& map) : map_(map) {}

    Map read(Keys& keys, const Node& item) {
        auto view = read_named(keys);
        view.set_all({{"colour", keys.text("colour", keys.text("color"))}, {"numbered", false}});
        Terrain piece;
        int shapes = 0;
        const auto shape = [&](std::string_view key, const auto& read) {
            shapes += keys[key] ? 1 : 0;
            keys.optional(key, read);
        };
        shape("rectangle", [&](const Node& sides) { piece.places = rectangle(sides); });
        shape("outline", [&](const Node& points) { piece.places = places(points, 3, 0); });
        shape("line", [&](const Node& points) {
            piece = {Form::line, places(points, 2, size_under(keys["width"]) / 2)};
        });
        shape("spots", [&](const Node& points) {
            piece = {Form::spots, places(points, 1, size_under(keys["radius"]))};
        });
        if (shapes != 1)
            item.fail("a piece of terrain needs one shape", "give it a rectangle, an outline, a line or spots");
        keys.optional("numbered", [&](const Node& flag) { view.set("numbered", flag.flag()); });
        view.set("label", {});
        keys.optional("label", [&](const Node& point) { view.set("label", point_view(place(point, 0).at)); });
        view.set("form", piece.form == Form::area ? "area" : piece.form == Form::line ? "line" : "spots");
        view.set("points", list_of(piece.places, [](const Terrain::Place& place) {
                     auto point = point_view(place.at);
                     point.set("radius", Number::approximately(place.radius));
                     return point;
                 }));
        map_.terrain.push_back(std::move(piece));
        return view;
    }

private:
    double size_under(const Node& given) const {
        constexpr double usual_share = 40;
        return given ? extent(given) : map_.size.width / usual_share;
    }

    Point on_map(Point point, const Node& written) const {
        if (point.x < 0 || point.y < 0 || point.x > map_.size.width || point.y > map_.size.height)
            written.fail(
                fmt::format("this is off the map, which is {} × {} {}", map_.size.width, map_.size.height, map_.unit));
        return point;
    }

    Terrain::Place place(const Node& node, double radius) {
        const auto numbers = node.items();
        if (numbers.size() != 2 && (numbers.size() != 3 || radius == 0))
            node.fail("a point is [east, south]", "a list of points looks like [[10, 20], [30, 25]]");
        if (++points_ > most_map_points)
            node.fail(fmt::format("this map has more than the limit of {} points", most_map_points));
        return {on_map({numbers[0].number().to_double(), numbers[1].number().to_double()}, node),
                numbers.size() == 3 ? extent(numbers[2]) : radius};
    }

    std::vector<Terrain::Place> places(const Node& points, std::size_t least, double radius) {
        if (points.items().size() < least) points.fail(fmt::format("this shape needs at least {} points", least));
        std::vector<Terrain::Place> read;
        for (const auto& point : points.items()) read.push_back(place(point, radius));
        return read;
    }

    std::vector<Terrain::Place> rectangle(const Node& node) const {
        const auto numbers = node.items();
        if (numbers.size() != 4) node.fail("a rectangle is [east, south, width, depth]");
        const auto near = on_map({numbers[0].number().to_double(), numbers[1].number().to_double()}, node);
        const auto far = on_map(near + Point{extent(numbers[2]), extent(numbers[3])}, node);
        return {{near}, {{far.x, near.y}}, {far}, {{near.x, far.y}}};
    }

    ScenarioMap& map_;
    std::size_t points_ = 0;
};

}  // namespace

double distance(Point a, Point b) { return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)); }

bool Terrain::covers(Point point, double margin) const {
    bool inside = false;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Point from = places[i].at, to = places[(i + 1) % places.size()].at;
        if (form == Form::spots && distance(point, from) <= places[i].radius + margin) return true;
        if (form == Form::line && i + 1 < places.size() &&
            distance_to_line(point, from, to) <= places[i].radius + margin)
            return true;
        // A point is in an area if a ray from it crosses the outline an odd number of times.
        if (form == Form::area && (from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y))
            inside = !inside;
    }
    return inside;
}

ScenarioMap ScenarioMap::read(const Node& node, Diagnostics& diagnostics) {
    ScenarioMap map;
    Keys keys(node, "a map", diagnostics);
    keys.optional("unit", [&](const Node& unit) { map.unit = unit.one_of({"cm", "in"}, "unit") == 0 ? "cm" : "in"; });
    keys.required("size", [&](const Node& size) {
        if (size.items().size() != 2) size.fail("a map's size is [width, depth]");
        map.size = {extent(size.items()[0]), extent(size.items()[1])};
    });
    const auto& terrain = keys["terrain"];
    keys.finish_or_stop();
    const auto errors = diagnostics.error_count();
    TerrainReader reader(map);
    map.views = read_each(terrain, "a piece of terrain", diagnostics,
                          [&](Keys& piece, const Node& item) { return reader.read(piece, item); });
    diagnostics.stop_if_errors(errors);
    return map;
}

Map ScenarioMap::view() const {
    return {{"width", Number::approximately(size.width)},
            {"depth", Number::approximately(size.height)},
            {"unit", unit},
            {"terrain", views}};
}

}  // namespace muster
