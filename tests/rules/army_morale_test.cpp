// The army-morale pack, rule by rule.
#include "base/format.hpp"
#include "support/pdf.hpp"

using namespace muster;

namespace {

void write_army(const Sandbox& box, std::string_view units, std::string_view turns, std::string_view more = "") {
    box.write("force.yaml", fmt::format("kind: force\nrules: army-morale\nname: Host\nunits: [{}]\nturns: [{}]\n{}",
                                        units, turns, more));
}

Value army(const Sandbox& box, std::string_view units, std::string_view turns = "", std::string_view more = "") {
    write_army(box, units, turns, more);
    return box.data();
}

/// Such as "2, 1, 1".
std::string morale_by_turn(const Value& view) {
    return Value(list_of(view["turns"].list(), [](const Value& turn) { return turn["morale"]; })).text();
}

constexpr std::string_view two_units = "{name: A, strength: 24}, {name: B, strength: 12}";

}  // namespace

TEST_CASE("army morale: each size of unit adds and costs what the table says") {
    struct Row {
        int strength, adds, last_steady, below_half, in_all;
    };
    const Sandbox box;
    for (const auto row : {Row{9, 0, 5, 0, 0}, {10, 1, 5, -1, -2}, {20, 1, 10, -1, -2}, {21, 2, 11, -1, -3}}) {
        CAPTURE(row.strength);
        const auto unit = fmt::format("{{name: A, strength: {}}}", row.strength);
        const auto worn =
            army(box, unit,
                 fmt::format("{{strengths: {{A: {}}}}}, {{strengths: {{A: {}}}}}, {{strengths: {{A: 0}}}}",
                             row.last_steady, row.last_steady - 1));
        CHECK(worn["initial_morale"] == row.adds);
        CHECK(worn["units"].list()[0]["below_half_at"] == row.last_steady - 1);
        CHECK(morale_by_turn(worn) ==
              fmt::format("{}, {}, {}", row.adds, row.adds + row.below_half, row.adds + row.in_all));
        CHECK(army(box, unit, "{strengths: {A: 0}}")["morale"] == row.adds + row.in_all);
        CHECK(army(box, unit, "{fled: [A]}")["morale"] == row.adds + row.in_all);
    }
}

TEST_CASE("army morale: an army breaks at 0, and for good") {
    const Sandbox box;
    CHECK(army(box, two_units)["broken"] == false);
    const auto view =
        army(box, two_units, "{strengths: {A: 11}}, {}, {strengths: {B: 5}}, {strengths: {B: 0}}, {strengths: {A: 12}}",
             "undead: true");
    CHECK(morale_by_turn(view) == "2, 2, 1, 0, 1");
    CHECK(view["broke_in"] == 4);
    CHECK(view["morale"] == 1);
    CHECK(view["broken"] == true);
}

TEST_CASE("army morale: a dip that is made good within the turn does not break an army") {
    const Sandbox box;
    const auto view = army(box, two_units, "{strengths: {A: 11}}, {fled: B, strengths: {A: 12}}", "undead: true");
    CHECK(morale_by_turn(view) == "2, 1");
    CHECK(view["broken"] == false);
}

TEST_CASE("army morale: only an army with no large unit breaks with its General") {
    const Sandbox box;
    CHECK(army(box, "{name: A, strength: 9}", "{strengths: {A: 0}}")["broken"] == false);
    CHECK(army(box, "{name: A, strength: 9}", "{}, {general: slain}")["broke_in"] == 2);
    CHECK(army(box, "{name: A, strength: 9}", "{general: Fled}")["broken"] == true);
    CHECK(army(box, "{name: A, strength: 10}", "{general: slain}")["broken"] == false);
}

TEST_CASE("army morale: undead are restored at half, and raised units do not count") {
    const Sandbox box;
    const auto* turns = "{strengths: {A: 5}}, {strengths: {A: 11}}, {strengths: {A: 12}}, {strengths: {A: 11}}";
    CHECK(morale_by_turn(army(box, two_units, turns, "undead: true")) == "2, 2, 3, 2");
    CHECK(box.run("check").err.empty());
    CHECK(morale_by_turn(army(box, two_units, turns, "undead: false")) == "2, 2, 2, 2");
    CHECK(morale_by_turn(army(box, two_units, turns)) == "2, 2, 3, 2");
    CHECK_HAS(box.run("check").err, "warning: A grows from 5 to 11, so it is counted as undead");

    const auto raised = army(box, "{name: A, strength: 10}, {name: B, strength: 30, raised: true}", "{fled: B}");
    CHECK(raised["initial_morale"] == 1);
    CHECK(raised["morale"] == 1);
    CHECK(morale_by_turn(army(box, two_units, "{strengths: {B: 0}}, {strengths: {B: 12}}")) == "1, 1");
    CHECK_HAS(box.run("check").err, "B was wiped out in an earlier turn");
}

TEST_CASE("army morale: a banner scores if it was lost before breaking, retaken afterwards and held") {
    const Sandbox box;
    const auto points = [&](std::string_view turns) { return army(box, two_units, turns)["victory_points"]; };
    CHECK(points("{banners-lost: [A, B]}, {fled: A}, {banners-retaken: [A, B]}") == 200);
    CHECK(points("{banners-lost: B, fled: A}, {banners-retaken: B}") == 100);
    CHECK(points("{banners-lost: B}, {fled: A}") == 0);
    CHECK(points("{banners-lost: B}, {banners-retaken: B}") == 0);
    CHECK(points("{banners-lost: B}, {banners-retaken: B, fled: A}") == 0);
    CHECK(points("{fled: A}, {banners-lost: B}, {banners-retaken: B}") == 0);
    CHECK(points("{banners-lost: B, fled: A}, {banners-retaken: B}, {banners-lost: B}") == 0);

    write_army(box, two_units, "{banners-retaken: A}, {banners-lost: B}, {banners-lost: B}");
    const auto said = box.fails("check");
    CHECK_HAS(said, "force.yaml:5:27: error: the banner of A is not in the enemy's hands");
    CHECK_HAS(said, "the banner of B is in the enemy's hands already");
    write_army(box, "", "");
    CHECK_HAS(box.fails("check"), "an army needs at least one unit");
}

TEST_CASE("army morale: the tracker and the report") {
    const Sandbox box;
    box.copy_example("army-morale");
    box.ok("print army-morale");
    const auto tracker = Pdf("output/the-grey-host-tracker.pdf").text();
    CHECK_HAS(tracker, "7 6 5 4 3 2 1 Broken");
    CHECK_HAS(tracker, "Halberds 21 +2 10 or less −1 −2 −3 Panic");
    CHECK_HAS(tracker, "Penitents 10 +1 4 or less −1 −1 −2 No test");
    CHECK_HAS(tracker, "scores no Victory points");
    CHECK_HAS(Pdf("output/the-barrow-legion-tracker.pdf").text(), "Skeletons 30 +2 14 or less −1 −2 −3 Crumble");
    const auto report = Pdf("output/the-grey-host-report.pdf").text();
    CHECK_HAS(report, "Bows: fled beyond rally (−2)");
    CHECK_HAS(report, "Broken in turn 7. It scores nothing for table quarters, and 100 Victory points");
    CHECK_HAS(Pdf("output/the-barrow-legion-report.pdf").text(), "Skeletons: restored to half, at 15 (+1)");
}
