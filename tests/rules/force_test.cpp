// `kind: force`: what any pack can declare, and what users are told when they slip.
#include "base/format.hpp"
#include "support/pdf.hpp"

using namespace muster;

namespace {

void write_army(const Sandbox& box, std::string_view lines) {
    box.write("force.yaml", fmt::format("kind: force\nrules: army-morale\n{}\n", lines));
}

/// A force under a pack of its own, whose `force` section is this.
void write_pack(const Sandbox& box, std::string_view section, std::string_view lines = "") {
    box.write("rules/own/pack.yaml", fmt::format("kind: rules\nname: Own\nforce: {}\n", section));
    box.write("force.yaml", fmt::format("kind: force\nrules: own\n{}\n", lines));
}

}  // namespace

TEST_CASE("force: every shipped pack starts one that prints") {
    const Sandbox box;
    box.ok("new force usual");
    CHECK(box.data("usual")["initial_morale"] == 5);
    for (const auto* pack : {"army-morale", "leadership", "battlelust"}) {
        box.ok(fmt::format("new force {0} --rules {0}", pack));
        const auto printed = box.run(fmt::format("print {} --mono", pack));
        CHECK(printed.status == 0);
        CHECK(printed.err.empty());
    }
    CHECK_HAS(box.fails("new force x --rules dresda"), "battlelust");
    CHECK_HAS(box.fails("new force x men=3"), "this force is not generated");
}

TEST_CASE("force: all slips are reported at once, and each only once") {
    const Sandbox box;
    write_army(box, R"(units:
  - {name: Spears, strenght: 25}
  - {name: Bows, strength: a dozen}
  - {name: spears, strength: 3}
turns:
  - strengths: {Bowes: 3, Spears: -1}
  - {fled: [Bows, bows], strengths: {Bows: }}
  - a quiet turn)");
    const auto said = box.fails("check");
    CHECK_HAS(said, "force.yaml:4:20: error: unknown key \"strenght\" in a unit");
    CHECK_HAS(said, "force.yaml:5:28: error:");
    CHECK_HAS(said, "force.yaml:6:12: error: there is a unit named \"spears\" already");
    CHECK_HAS(said, "force.yaml:8:17: error: this force has no unit named \"Bowes\"");
    CHECK_HAS(said, "did you mean \"Bows\"?");
    CHECK_HAS(said, "force.yaml:8:35: error:");
    CHECK_HAS(said, "\"bows\" is given twice");
    CHECK_HAS(said, "\"Bows\" is given no value here");
    CHECK_HAS(said, "a turn is written as \"key: value\" pairs");
    CHECK_LACKS(said, "pack.yaml");
}

TEST_CASE("force: names match whatever their case, and may look like anything") {
    const Sandbox box;
    write_army(box, R"(Units: [{Name: No, STRENGTH: 10}, {name: 007, strength: 10}, {name: "Tom, Dick", strength: 10},
        {name: Ölrika’s, strength: 10}]
turns:
  - fled: no, 007
  -
  - fled: Tom, Dick
  - strengths: {ölrika's: 4})");
    const auto view = box.data();
    CHECK(view["morale"] == -3);
    CHECK(view["turns"].list().size() == 4);
    CHECK(view["turns"].list()[0]["fled"].text() == "No, 007");
    CHECK(view["name"] == "force");
}

TEST_CASE("force: house rules change the figures, and are printed") {
    const Sandbox box;
    write_army(box, "units: [{name: A, strength: 30}]\nhouse-rules: [{unit_morale: {21+: {adds: 5}}}]");
    CHECK(box.data()["initial_morale"] == 5);
    box.ok("print");
    CHECK_HAS(Pdf("output/force-tracker.pdf").text(), "21+ adds: 5 (was 2)");
    box.replace("force.yaml", "[{unit_morale", "[{from-round: 2, unit_morale");
    CHECK_HAS(box.fails("check"), "a force has no rounds");
}

TEST_CASE("force: its rules, its enemy and its options must make sense") {
    const Sandbox box;
    box.write("force.yaml", "kind: force\n");
    CHECK_HAS(box.fails("check"), "a force needs \"rules\"");
    box.write("force.yaml", "kind: force\nrules: dresda\n");
    CHECK_HAS(box.fails("check"), "the pack \"dresda\" has no rules for a force");
    write_army(box, "units: [{name: A, strength: 1}]");
    CHECK_HAS(box.fails("data force.yaml --enemy force.yaml"), "--enemy does not apply");
    CHECK_HAS(box.fails("data force.yaml --data force.yaml"), "--data does not apply to a force");
    CHECK_HAS(box.fails("data force.yaml --set undead"), "expected NAME=VALUE");
    CHECK_HAS(box.fails("data force.yaml --set undeed=yes"), "did you mean \"undead\"?");

    box.ok("new force band.yaml --rules leadership");
    box.write("list.yaml", "[a, b]");
    CHECK_HAS(box.fails("data band.yaml --enemy force.yaml"), "an enemy must be under the same rules");
    CHECK_HAS(box.fails("data band.yaml --enemy list.yaml"), "list.yaml is not a force");
    CHECK_HAS(box.fails("data band.yaml --set enemy=../band.yaml"), "is outside the document's folder");
    CHECK_HAS(box.fails("data band.yaml --set enemy=gone.yaml"), "gone.yaml");
}

TEST_CASE("force: a running total goes down a long list, up to the limit") {
    const Sandbox box;
    const auto steps = [](int count) { return "steps: [" + replace_all(std::string(count, 'x'), "x", "{},") + "]"; };
    const auto* section = R"({lists: {steps: step}, checks: [{when: last(force.steps).total == 0, refuse: none}],
        records: {step: {shows: {total: (previous.total otherwise 0) + step.place}}}})";
    write_pack(box, section, steps(1000));
    CHECK(box.data("force.yaml")["steps"].list().back()["total"] == 500'500);
    write_pack(box, section, steps(5001));
    CHECK_HAS(box.fails("data force.yaml"), "more than the limit of 5000 records");
}

TEST_CASE("force: faults in a pack's rules are found and placed") {
    const Sandbox box;
    for (const auto& [section, message] : std::vector<std::pair<const char*, const char*>>{
             {"{lists: {units: unti}, records: {unit: {}}}", "unknown type of record \"unti\""},
             {"{fields: {a: {refers-to: unit}}, records: {unit: {}}}", "unknown type of named record"},
             {"{fields: {a: {per: nowhere}}}", "unknown table or type of named record"},
             {"{fields: {a: number}, shows: {a: 1}}", "force has a \"a\" already"},
             {"{records: {previous: {}}}", "cannot be named \"previous\""},
             {"{fields: {size: number}, shows: {a: force.sise}}", "force has no \"sise\""},
             {"{checks: [{when: true}]}", "a check needs \"refuse\""},
             {"{shows: {a: force.b, b: force.a}}", "is defined in terms of itself"},
             {"{shows: {a: force}}", "this would show a force inside itself"},
             {"{generator: {write: {name: $(nmae)}}}", "unknown name \"nmae\""}}) {
        write_pack(box, section);
        const auto said = box.fails("data force.yaml");
        CHECK_HAS(said, message);
        CHECK_HAS(said, "rules/own/pack.yaml:3:");
    }
}

TEST_CASE("force: a generator that cannot finish makes nothing") {
    const Sandbox box;
    for (const auto& [recipe, message] : std::vector<std::pair<const char*, const char*>>{
             {"{each: i in range(3), deal: {n: [1, 2]}, write: {name: $(n)}}", "has run out of different names"},
             {"{deal: {n: []}, write: {name: $(n)}}", "there is nothing here to deal from"},
             {"{each: i in range(6000), write: {}}", "more than the limit of 5000 records"}}) {
        write_pack(box, fmt::format("{{generator: {{write: {{men: {}}}}}}}", recipe));
        CHECK_HAS(box.fails("new force made --rules own"), message);
        CHECK(box.files_in("made").empty());
    }
}
