// The Leadership pack, rule by rule.
#include "base/format.hpp"
#include "support/pdf.hpp"

using namespace muster;

namespace {

void write_force(const Sandbox& box, std::string_view leaders, std::string_view units, std::string_view more = "") {
    box.write("force.yaml", fmt::format("kind: force\nrules: leadership\nname: Band\nleaders: [{}]\nunits: [{}]\n{}",
                                        leaders, units, more));
}

/// Every way of attacking starts from 12 dice, and the target has no Defence unless it is given some.
std::string attack(const Sandbox& box, std::string_view unit, std::string_view target, std::string_view words = "",
                   std::string_view more = "") {
    const auto* figures = "strength: 6, melee: 3, dexterity: 6, ranged: 4, arcane: 10";
    write_force(box, "{name: Chief, dots: 5}",
                fmt::format("{{name: A, {}, {}}}, {{name: B, {}{}}}", figures, unit,
                            target.find("dexterity") == std::string_view::npos ? "dexterity: 0, " : "", target),
                more);
    return box.ok(fmt::format("roll attack A B --seed 1 {}", words));
}

int pool_in(const std::string& working) { return std::stoi(working.substr(working.find("  = ") + 4)); }

/// What the circumstances add to the 12 dice.
template <class... Words>
int modifier(const Sandbox& box, Words... words) {
    return pool_in(attack(box, words...)) - 12;
}

std::string units_of(int men, std::string_view leader) {
    return fmt::format("{{name: {0}'s, troop: sword, size: {1}, leader: {0}}}, ", leader, men);
}

constexpr auto sword = "troop: sword";

}  // namespace

TEST_CASE("leadership: a unit's derived figures") {
    const Sandbox box;
    write_force(box, "{name: Chief, dots: 3}",
                "{name: A, troop: sword, dexterity: 3, armour: leather, quality: 2}, "
                "{name: B, troop: sword, dexterity: 3, armour: plate, body-size: 6}");
    const auto units = box.data()["units"];
    const auto figures = [&](std::size_t i) {
        const auto& unit = units.list()[i];
        return Value(List{unit["size"], unit["initiative"], unit["defence"], unit["speed"], unit["armour_rating"],
                          unit["weapon_dice"]})
            .text();
    };
    CHECK(figures(0) == "5, 6, 3, 8, 1, 5");
    CHECK(figures(1) == "5, 6, 2, 7, 3, 3");
}

TEST_CASE("leadership: every match-up") {
    struct Row {
        const char *unit, *target, *words;
        int dice;
    };
    const Sandbox box;
    for (const auto& row : std::vector<Row>{{"spear", "sword", "", 1},
                                            {"spear, shield: yes", "sword", "", 2},
                                            {"spear, shield: yes", "sword, shield: yes", "", 1},
                                            {"sword", "archer", "", 1},
                                            {"sword, shield: yes", "archer", "", 2},
                                            {"sword, shield: yes", "archer, shield: yes", "", 1},
                                            {"sword, weapon: bow", "archer", "ranged", 0},
                                            {"archer", "sword", "", 2},
                                            {"archer", "spear", "", 2},
                                            {"archer", "sword, shield: yes", "", 1},
                                            {"archer", "spear, shield: yes", "", 1},
                                            {"archer, sidearm: sword", "sword", "melee", 0},
                                            {"mounted", "sword", "", 2},
                                            {"mounted", "archer, shield: yes", "", 2},
                                            {"mounted, weapon: bow", "sword", "ranged", 0},
                                            {"spear", "mounted", "", 2},
                                            {"mounted", "spear", "", 0},
                                            {"sword", "spear", "", 0}}) {
        CAPTURE(row.unit, row.target, row.words);
        CHECK(modifier(box, fmt::format("troop: {}", row.unit), fmt::format("troop: {}", row.target), row.words) ==
              row.dice);
    }
}

TEST_CASE("leadership: every line of morale") {
    const Sandbox box;
    for (const auto& [line, dice] : std::vector<std::pair<const char*, int>>{{"food: [a, b]", 0},
                                                                             {"food: [a, b, B]", 0},
                                                                             {"food: a, b, c", 1},
                                                                             {"drink: [a, b, c, d]", 1},
                                                                             {"short-of: food", -1},
                                                                             {"short-of: [food, drink]", -2},
                                                                             {"victory: yes", 1},
                                                                             {"defeat: yes", -1}}) {
        CAPTURE(line);
        CHECK(modifier(box, sword, sword, "", line) == dice);
    }
    CHECK(modifier(box, "troop: sword, mixed: yes", sword) == -1);
    CHECK(modifier(box, "troop: sword, caster: apart", sword) == -1);
    CHECK(modifier(box, "troop: sword, caster: alike", sword) == 0);
    CHECK(modifier(box, sword, "troop: sword, mixed: yes") == 0);
    CHECK(modifier(box, "troop: sword, mixed: yes", "troop: sword, mixed: yes") == 0);
}

TEST_CASE("leadership: numbers, and the test to stand") {
    const Sandbox box;
    CHECK(modifier(box, sword, "troop: sword, size: 4") == 1);
    CHECK(modifier(box, "troop: sword, size: 4", sword) == -1);
    CHECK(modifier(box, sword, sword, "foes=1") == 4);
    CHECK(modifier(box, sword, sword, "men=1") == -4);
    CHECK(modifier(box, sword, sword, "foes=10") == -5);
    CHECK(modifier(box, sword, sword, "foes=11") == -5);
    CHECK(modifier(box, sword, sword, "men=10") == 4);
    CHECK_LACKS(attack(box, sword, sword, "foes=10"), "must test to stand");
    CHECK_HAS(attack(box, sword, sword, "foes=11"), "A, outnumbered by 6, must test to stand");
    CHECK_HAS(attack(box, sword, sword, "men=11"), "B, outnumbered by 6, must test to stand");
    CHECK_HAS(box.ok("roll stand --odds"), "65.70%  657/1000  it stands");
}

TEST_CASE("leadership: Defence, armour, spells and characters") {
    const Sandbox box;
    const auto* guarded = "troop: sword, dexterity: 3, armour: leather, shield-spell: 2";
    const auto* piercing = "troop: sword, piercing: yes";
    CHECK(modifier(box, sword, guarded) == -4);
    CHECK(modifier(box, sword, guarded, "dodging") == -7);
    CHECK(modifier(box, sword, guarded, "spell-on=armour") == -6);
    CHECK(modifier(box, sword, guarded, "dodging spell=1") == -8);
    CHECK(modifier(box, piercing, guarded) == -3);
    CHECK(modifier(box, piercing, guarded, "spell-on=armour") == -3);
    CHECK(modifier(box, piercing, guarded, "spell-on=defence") == -5);
    CHECK(modifier(box, "troop: sword, quality: 3", sword) == 3);
    CHECK(pool_in(attack(box, "troop: caster", sword)) == 10);
    CHECK_HAS(attack(box, "troop: rogue, weapon: bow", sword), "against B (5), ranged");

    const auto* hero = "characters: [{name: Hero, unit: A, melee: 5}]";
    CHECK(modifier(box, sword, sword, "", hero) == 2 + 5);
    CHECK(modifier(box, sword, sword, "men=3 foes=3", hero) == 2 + 3);
    CHECK(modifier(box, sword, sword, "character=no", hero) == 0);
    CHECK(modifier(box, sword, sword, "", "characters: [{name: Hero, unit: A, troop: archer}]") == 0);
}

TEST_CASE("leadership: the odds of each number felled are exact") {
    const Sandbox box;
    const auto said = attack(box, sword, "troop: sword, dexterity: 9", "men=2 foes=2 --rolled 1");
    CHECK_HAS(said, "34.30%  343/1000  none felled");
    CHECK_HAS(said, "44.10%  441/1000  1 felled");
    CHECK_HAS(said, "21.60%    27/125  all 2 felled");
    CHECK_HAS(said, "3D10>=8 = 1: 1 felled");
    CHECK_HAS(attack(box, sword, "troop: sword, dexterity: 9", "dodging"), "No dice to roll: none felled");

    CHECK_HAS(box.fails("roll attack A A"), "a unit cannot attack itself");
    CHECK_HAS(box.fails("roll attack A B ranged"), "A has no ranged weapon");
    CHECK_HAS(box.fails("roll attack B A magic"), "B has no Arcane Power");
    CHECK_HAS(box.fails("roll attack A B spell-on=armour"), "B has no shield spell of its own");
    CHECK_HAS(box.fails("roll attack A Z"), "unknown target \"Z\"");
    CHECK_HAS(box.fails("roll attack A B --rules leadership"), "the test \"attack\" needs a document");
}

TEST_CASE("leadership: each row of the command table, full and with one man more") {
    struct Row {
        int dots, in_person, army;
        std::string officers, their_units;
    };
    const auto general = [](std::string name, std::string_view under) {
        return fmt::format(", {{name: {0}, dots: 3, under: {1}}}, {{name: {0}L, dots: 3, under: {0}}}", name, under);
    };
    const auto troops = [](const std::string& name) { return units_of(20, name) + units_of(20, name + "L"); };
    const Sandbox box;
    for (const auto& row : std::vector<Row>{
             {1, 5, 5},
             {2, 10, 50, general("G", "Chief"), troops("G")},
             {3, 20, 60, general("G", "Chief"), troops("G")},
             {4, 30, 110, general("G", "Chief") + general("H", "Chief"), troops("G") + troops("H")},
             {5, 50, 310,
              general("G", "Chief") + general("H", "Chief") + ", {name: C, rank: captain, dots: 5}" +
                  general("I", "C") + general("J", "C") +
                  ", {name: D, rank: captain, dots: 5, under: C}, {name: E, dots: 1, under: D}, {name: F, dots: 1, "
                  "under: D}",
              troops("G") + troops("H") + troops("I") + troops("J") + units_of(50, "C") + units_of(50, "D")}}) {
        CAPTURE(row.dots);
        const auto leaders = fmt::format("{{name: Chief, dots: {}}}{}", row.dots, row.officers);
        const auto units = row.their_units + units_of(row.in_person, "Chief");
        write_force(box, leaders, units);
        const auto view = box.data();
        CHECK(view["men"] == row.army);
        for (const auto& unit : view["units"].list()) CHECK(unit["morale"] == 0);
        write_force(box, leaders, units + "{name: Extra, troop: sword, size: 1}");
        CHECK_HAS(box.fails("data"), fmt::format("has {} men, and Chief can command {}", row.army + 1, row.army));
        write_force(box, leaders + ", {name: Spare, dots: 1}", "");
        CHECK_HAS(box.fails("data"), fmt::format("Chief, a commander with {} dot", row.dots));
    }
    write_force(box, "{name: Chief, dots: 2}, {name: L, dots: 1}", units_of(11, "Chief") + units_of(5, "L"));
    const auto units = box.data()["units"];
    CHECK(units.list()[0]["morale"] == -1);
    CHECK(units.list()[1]["morale"] == 0);
}

TEST_CASE("leadership: officers and lines that the rules do not allow") {
    const Sandbox box;
    const auto refused = [&](std::string_view officers, std::string_view more = "") {
        write_force(box, fmt::format("{{name: Chief, dots: 5}}, {}", officers), "{name: A, troop: sword}", more);
        return box.fails("data");
    };
    CHECK_HAS(refused("{name: L, dots: 4}"), "L has 4 dots, and a lieutenant can have at most 3");
    CHECK_HAS(refused("{name: L, dots: 2, rank: general}"), "L needs 3 dots to be a general");
    CHECK_HAS(refused("{name: L, dots: 2}, {name: M, dots: 1, under: L}"), "L, a lieutenant with 2 dots, can have no");
    CHECK_HAS(refused("{name: G, dots: 3}, {name: L, dots: 3, under: G}, {name: M, dots: 1, under: L}"),
              "L, a junior lieutenant with 3 dots, can have no");
    CHECK_HAS(refused("{name: C, dots: 4, rank: captain}, {name: D, dots: 1, rank: captain, under: C}"),
              "C, a captain with 4 dots, can have no captain");
    CHECK_HAS(refused("{name: C, dots: 5, rank: captain}, {name: D, dots: 5, rank: captain, under: C}, "
                      "{name: E, dots: 1, rank: captain, under: D}"),
              "D, a second captain with 5 dots, can have no captain");
    CHECK_HAS(refused("{name: L, dots: 3, under: M}, {name: M, dots: 3, under: L}"), "listed before him");
    CHECK_HAS(refused("{name: L, dots: 1, rank: commander}"), "the commander is the first leader");
    CHECK_HAS(refused("", "food: 3"), "name the kinds of food");
    CHECK_HAS(refused("", "characters: [{name: X, unit: A}, {name: Y, unit: A}]"), "A has X in its ranks already");
    write_force(box, "", "{name: A, troop: sword}");
    CHECK_HAS(box.fails("data"), "a force needs a commander");
}

TEST_CASE("leadership: two forces, their grid and their papers") {
    const Sandbox box;
    box.copy_example("leadership");
    CHECK(pool_in(box.ok("roll attack ford-spears moss-riders --in leadership/ashford-levy.yaml")) == 7);
    CHECK(pool_in(box.ok("roll attack moss-riders ford-spears --in leadership/ashford-levy.yaml")) == 4);
    box.ok("print leadership/ashford-levy.yaml --paper letter");
    const auto grid = Pdf("output/the-ashford-levy-attack-grid.pdf").text();
    CHECK_HAS(grid, "Ford Spears 5 spear, melee 6 2 4 7");
    CHECK_HAS(grid, "Moss Riders 4 mounted, melee 5 4 7");
    const auto order = Pdf("output/the-ashford-levy-order-of-battle.pdf");
    CHECK_HAS(order.text(), "10 of 20 in person · 14 in all");
    CHECK_HAS(order.text(), "Food Bread, salt pork, apples Varied +1");
    CHECK(order.word("Perrin").box.x > order.word("Maud").box.x + 20);
    const auto cards = Pdf("output/the-ashford-levy-unit-cards.pdf").text();
    CHECK_HAS(cards, "Stealth 3, Larceny 2");
    CHECK_HAS(cards, "Morale 0 Varied food +1, mixed troop types −1");
    const Pdf reference("output/the-ashford-levy-reference.pdf");
    CHECK(reference.pages() == 1);
    CHECK_HAS(reference.text(), "Archer against spear Range +2 +2 +1");
}

TEST_CASE("leadership: where both forces use a name, the target is the enemy's") {
    const Sandbox box;
    box.ok("new force . --rules leadership");
    box.ok("new force other.yaml --rules leadership");
    box.replace("other.yaml", "{name: Spearmen, troop: spear,", "{name: Spearmen, size: 2, troop: spear,");
    CHECK_HAS(box.ok("roll attack Spearmen Spearmen --enemy other.yaml"), "Spearmen (5) against Spearmen (2)");
}
