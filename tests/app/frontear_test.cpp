#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>

#include "support/pdf.hpp"

namespace muster {
namespace {

void write_scenario(const Sandbox& sandbox, const std::string& more) {
    sandbox.write("scenario.yaml", "kind: scenario\nname: Hunt\nrules: frontear\nprose: |\n  Text\n" + more + "\n");
}

/// The points along each stroked path of a page, in millimetres, as Poppler reads them from the PDF.
std::vector<std::vector<Point>> strokes_in(const std::string& file) {
    const auto svg = shell("pdftocairo -svg -noshrink -f 1 -l 1 " + file + " -").out;
    std::vector<std::vector<Point>> strokes;
    for (const auto line : split(svg, "\n")) {
        const auto data = line.find(" d=\""), matrix = line.find("matrix(");
        if (line.find("stroke-width") == std::string_view::npos || data == std::string_view::npos) continue;
        // Poppler gives each path in its own space.
        double scale = 1;
        if (matrix != std::string_view::npos) scale = std::abs(std::stod(std::string(line.substr(matrix + 7, 12))));
        std::istringstream path(std::string(line.substr(data + 4, line.find('"', data + 4) - data - 4)));
        auto& points = strokes.emplace_back();
        const auto next = [&] {
            Point point;
            path >> point.x >> point.y;
            return Point{point.x * scale / millimetres(1), point.y * scale / millimetres(1)};
        };
        for (char verb = 0; path >> verb && verb != 'Z';) {
            if (verb == 'C') {
                const Point a = points.back(), b = next(), c = next(), d = next();
                for (const double t : {0.25, 0.5, 0.75}) {
                    const double s = 1 - t, wa = s * s * s, wb = 3 * s * s * t, wc = 3 * s * t * t, wd = t * t * t;
                    points.push_back(
                        {wa * a.x + wb * b.x + wc * c.x + wd * d.x, wa * a.y + wb * b.y + wc * c.y + wd * d.y});
                }
                points.push_back(d);
            } else {
                points.push_back(next());
            }
        }
    }
    return strokes;
}

double length_of(Point vector) { return std::hypot(vector.x, vector.y); }

/// What the template's cut line measures: an outer arc, a straight edge, the notch, and the other edge.
struct Sector {
    explicit Sector(const std::vector<std::vector<Point>>& strokes) {
        constexpr std::size_t points_in_an_arc = 17;
        const auto cut = std::find_if(strokes.rbegin(), strokes.rend(),
                                      [](const auto& path) { return path.size() / 2 == points_in_an_arc; });
        REQUIRE(cut != strokes.rend());
        rim.assign(cut->begin(), cut->begin() + points_in_an_arc);
        const Point left = rim.front() - (*cut)[2 * points_in_an_arc - 1],
                    right = rim.back() - (*cut)[points_in_an_arc];
        const double cross = left.x * right.y - left.y * right.x;
        degrees = std::atan2(std::abs(cross), left.x * right.x + left.y * right.y) * 180 / std::numbers::pi;
        // The point is where the two edges would meet.
        const Point between = rim.back() - rim.front();
        const double along = (between.x * right.y - between.y * right.x) / cross;
        point = rim.front() + Point{left.x * along, left.y * along};
        notch = length_of((*cut)[points_in_an_arc] - point);
    }
    std::vector<Point> rim;
    Point point;
    double degrees, notch;
};

}  // namespace

TEST_CASE("frontear: the template measures true in the PDF, on both papers") {
    const Sandbox sandbox;
    const std::string paper = GENERATE("a4", "letter");
    const auto [settings, degrees, radius] = GENERATE(table<std::string, double, double>(
        {{"", 90, 180}, {"settings: {spotting_angle: 60, spotting_radius: 7in, units: in}", 60, 177.8}}));
    write_scenario(sandbox, settings);
    sandbox.ok("print . --only spotting-template --paper " + paper);
    const std::string file = "output/hunt-spotting-template.pdf";
    const Pdf pdf(file);
    REQUIRE(pdf.pages() == 1);
    const auto strokes = strokes_in(file);
    const Sector sector(strokes);
    CHECK(sector.degrees == Approx(degrees).margin(0.1));
    CHECK(sector.notch == Approx(12.5).margin(0.1));
    for (const auto point : sector.rim) CHECK(length_of(point - sector.point) == Approx(radius).margin(0.1));
    for (const double ring : {80, 160}) {
        CHECK(std::any_of(strokes.begin(), strokes.end(), [&](const auto& path) {
            return path.size() > 2 && std::all_of(path.begin(), path.end(), [&](Point point) {
                       return std::abs(length_of(point - sector.point) - ring) < 0.1;
                   });
        }));
    }
    CHECK_HAS(pdf.text(), "Prone 10 0 0 Still 25 15 0 Walking 50 40 25 Running 75 65 50");
    const auto ink = pdf.raster().ink();
    CHECK(std::min({ink.x, ink.y, pdf.size().width - ink.right(), pdf.size().height - ink.bottom()}) >= inches(0.25));
}

TEST_CASE("frontear: a template that is larger than the paper is tiled, and never shrunk") {
    const Sandbox sandbox;
    write_scenario(sandbox, "settings: {spotting_radius: 30cm}");
    sandbox.ok("print . --only spotting-template");
    const Pdf pdf("output/hunt-spotting-template.pdf");
    CHECK(pdf.pages() == 4);
    // The inner stalking ring is the only thing in the accent colour this low on the last sheet.
    const auto last = pdf.raster(4);
    int red = 0;
    for (int y = 250; y < last.height; ++y) {
        for (int x = 0; x < last.width; ++x) {
            const auto colour = last.at({static_cast<double>(x), static_cast<double>(y)});
            red += x < 200 && colour.red > colour.green + 50 ? 1 : 0;
        }
    }
    CHECK(red > 50);
    CHECK_HAS(pdf.text(4), "Row 2 of 2, column 2 of 2");
    const Sector sector(strokes_in("output/hunt-spotting-template.pdf"));
    CHECK(length_of(sector.rim.front() - sector.point) == Approx(300).margin(0.1));
}

TEST_CASE("tiling: neighbours overlap by what was asked, and both carry the mark") {
    const Sandbox sandbox;
    sandbox.write("wide.yaml", R"(
        kind: sheet
        template:
          page: {canvas: [300mm, 100mm], overlap: 20mm, orientation: portrait, margin: 25mm}
          body: {text: Both, left: 152mm, top: 20mm}
        )");
    sandbox.ok("print wide.yaml");
    const Pdf pdf("output/wide.pdf");
    const auto both = pdf.find("Both");
    REQUIRE(both.size() == 2);
    CHECK(both[0].box.x - both[1].box.x == Approx(millimetres(140)).margin(0.01));
    CHECK(pdf.raster(1, 300).at({millimetres(25 + 150) + 3, millimetres(148.5)}).lightness() < 0.9);
    CHECK(pdf.raster(2, 300).at({millimetres(25 + 10) + 3, millimetres(148.5)}).lightness() < 0.9);
    sandbox.replace("wide.yaml", "20mm, o", "150mm, o");
    CHECK_HAS(sandbox.fails("print wide.yaml"), "an overlap must be from 0 to half");
    sandbox.replace("wide.yaml", "[300mm, 100mm], overlap: 150mm", "[5000mm, 5000mm]");
    CHECK_HAS(sandbox.fails("print wide.yaml"), "limit of 200 pages");
}

TEST_CASE("frontear: all twelve spotting chances, woken by a roll under them") {
    const Sandbox sandbox;
    const Strings covers{"open", "scrub", "woods"};
    for (const auto& [moving, chances] : std::vector<std::pair<std::string, std::vector<int>>>{
             {"prone", {10, 0, 0}}, {"still", {25, 15, 0}}, {"walking", {50, 40, 25}}, {"running", {75, 65, 50}}}) {
        for (std::size_t i = 0; i < covers.size(); ++i) {
            const auto rolled = [&, &moving = moving](int die) {
                return sandbox.ok(
                    join({"roll spotting --rules frontear", moving, covers[i], "--rolled", std::to_string(die)}, " "));
            };
            const auto at_the_chance = rolled(std::max(chances[i], 1));
            CHECK_HAS(at_the_chance, "the chance is " + std::to_string(chances[i]) + ",");
            CHECK(at_the_chance.ends_with("Unseen.\n"));
            if (chances[i] > 0) CHECK(rolled(chances[i] - 1).ends_with("wakes.\n"));
        }
    }
}

TEST_CASE("frontear: stalking succeeds on the chance or under, and exactly 16 cm is the middle band") {
    const Sandbox sandbox;
    for (const auto& [given, chance] : std::vector<std::pair<std::string, int>>{{"legend moved=7.9", 80},
                                                                                {"veteran moved=8", 60},
                                                                                {"experienced moved=16cm", 50},
                                                                                {"average moved=16.5", 30},
                                                                                {"raw moved=0", 40}}) {
        const auto command = "roll stalking --rules frontear " + given + " --rolled ";
        CHECK_HAS(sandbox.ok(command + std::to_string(chance)), std::to_string(chance) + ": Success");
        CHECK(sandbox.ok(command + std::to_string(chance + 1)).ends_with("Failure.\n"));
    }
    CHECK_HAS(sandbox.fails("roll stalking raw moved=far"), "moved is a distance in centimetres");
}

TEST_CASE("frontear: a creature uses the first column that applies") {
    const Sandbox sandbox;
    const auto spider = [&](const std::string& so) { return sandbox.ok("roll action giant-spider --rolled 3 " + so); };
    CHECK_HAS(spider("in-range shot-at"), "D6 = 3: Halt");
    CHECK_HAS(spider("wounded in-melee"), "applies is \"in melee\"");
    CHECK_HAS(spider("wounded"), "D6 = 3: Retreat (12 cm)");
    CHECK_HAS(spider(""), "applies is \"otherwise\"");

    write_scenario(sandbox,
                   "creatures: [{name: Yeti, stats: {charge: 30}}]\n"
                   "tables: {yeti: {columns: [in_range, wounded], rows: {1-7: [Halt, Halt], 8: [Flee, Halt]}}}");
    CHECK_HAS(sandbox.ok("roll action yeti wounded in-range --rolled 8"), "D8 = 8: Flee (15 cm)");
    CHECK_HAS(sandbox.fails("roll action yeti"), "no column of this action table applies");
    sandbox.replace("scenario.yaml", "in_range", "hungry");
    CHECK_HAS(sandbox.fails("roll action yeti"), "has the column \"hungry\"");
}

TEST_CASE("frontear: the example's tables have their exact odds") {
    const Sandbox sandbox;
    sandbox.copy_example("wynter-solstice");
    const auto odds = [&](const std::string& table) {
        const auto text = sandbox.ok("roll " + table + " --odds --in wynter-solstice");
        const auto words = split(text, " \n");
        return join({words.begin(), words.end()}, " ");
    };
    for (const auto* line : {"1/5 Wild Boar", "2/5 Giant Spider (2)", "1/5 Bear", "1/20 Chimera", "1/20 Manticore",
                             "1/20 Jabberwocky", "1/20 Hippogriff"})
        CHECK_HAS(odds("denizens"), line);
    for (const auto* line : {"1 25.00% 1/4 north", "2 25.00% 1/4 east", "3 25.00% 1/4 south", "4 25.00% 1/4 west"})
        CHECK_HAS(odds("facing"), line);
}

TEST_CASE("frontear: a house rule reaches the dice and the one-page reference") {
    const Sandbox sandbox;
    sandbox.copy_example("wynter-solstice");
    sandbox.replace("wynter-solstice/scenario.yaml", "turns: 15", "turns: 15\nhouse-rules: {movement: {running: 90}}");
    CHECK_HAS(sandbox.ok("roll spotting running woods --in wynter-solstice"), "the chance is 65");
    CHECK(sandbox.run("print wynter-solstice --paper letter --mono").err.find("warning") == std::string::npos);
    const Pdf reference("output/wynter-solstice-reference.pdf");
    CHECK(reference.pages() == 1);
    CHECK_HAS(reference.text(), "Running 90 80 65");
    CHECK_HAS(reference.text(), "Legend 80 70 60");
    const Pdf rulers("output/wynter-solstice-dial-and-ruler.pdf");
    const auto middle = [&](const char* number) {
        return rulers.word(number).box.x + rulers.word(number).box.width / 2;
    };
    CHECK(middle("23") - middle("13") == Approx(millimetres(100)).margin(0.1));
}

}  // namespace muster
