// Units and battles as people really type them, and slips in them.
#include "support/league.hpp"

using namespace muster;

TEST_CASE("An error looks as the manual says, and one run lists them all") {
    const Sandbox box;
    box.copy_example("gorbage");
    box.replace("gorbage/battles/01-deadmans-hill.yaml", "Bakur: 2W", "Bakkur: 2W");
    box.replace("gorbage/battles/03-pigpenz.yaml", "reward: 500", "rewrad: 500");
    box.replace("gorbage/units/gorbage.yaml", "[dagger]", "[daggre]");
    const auto messages = box.fails("check gorbage");
    CHECK_HAS(messages,
              "gorbage/battles/01-deadmans-hill.yaml:10:7: error: Gorbage's Goblins has no fighter named \"Bakkur\"\n"
              "   10 |       Bakkur: 2W\n      |       ^^^^^^\n  hint: did you mean \"Bakur\"?\n");
    CHECK_HAS(messages, "did you mean \"reward\"?");
    CHECK_HAS(messages, "did you mean \"dagger\"?");
    CHECK(box.fails("print gorbage") == messages);
    CHECK(box.files_in(".") == Strings{"gorbage"});
}

TEST_CASE("Other ways to type the same battle give the same books") {
    League league;
    league.raise("Lead, Ölrika, Ned");
    league.fight(
        "reward: 50, captured: [axe, axe, bow], fighters: {Ölrika: [2W, routed], Ned: killed}, dice: "
        "{death-from-wounds: {Ölrika: 99}}");
    const auto clean = league.unit();
    league.write("battles/b1.yaml", GENERATE("Name: b1\r\nRound: 01\r\nUnits:\r\n  u:\r\n    Result: WON\r\n    "
                                             "Reward: +50\r\n    Captured: 2 Axes, Bow\r\n    Fighters:\r\n"
                                             "      O\u0308LRIKA: 2 wounds, Routed\r\n      ned: Dead\r\n      "
                                             "Lead:\r\n    Dice: {Death From Wounds: {ölrika: '99'}}\r\n",
                                             "\uFEFF---\nname: b1\nround: 1\nunits: {' U ': {result: won, reward: 50, "
                                             "captured: [{axe: 2}, bow x1], orders: ,\n"
                                             "  fighters: {Ölrika: {wounds: 2, routed: yes}, Ned: [killed]}, dice: "
                                             "{death_from_wounds: {Ölrika: [99]}}}}\n"));
    CHECK(league.unit() == clean);
}

TEST_CASE("A slip in a unit or a battle names its cause") {
    const auto [file, before, after, message] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"units/u.yaml", "race: goblin", "race: gobin", "did you mean \"goblin\"?"},
        {"units/u.yaml", "race: goblin,", "", "a unit needs \"race\""},
        {"units/u.yaml", "treasury: 1000", "treasury: 1000, funds: 5", "funds or a treasury, not both"},
        {"units/u.yaml", "treasury: 1000", "funds: 500, debts: 5", "only a unit that is taken over"},
        {"units/u.yaml", "Lead, Ned", "", "at least one fighter"},
        {"units/u.yaml", "Lead, Ned", "Lead, Ned, NED!", "is the name of another fighter in this unit"},
        {"units/u.yaml", "Ned", "{name: Ned, mount: sword}", "unknown mount \"sword\""},
        {"units/u.yaml", "Ned", "{name: Ned, equipment: [900 axes, 900 bows]}", "more than the limit of 1000 items"},
        {"battles/b1.yaml", "U:", "V:", "there is no unit named \"V\""},
        {"battles/b1.yaml", "round: 1\n", "", "a battle needs \"round\""},
        {"battles/b1.yaml", "result: won,", "", "the report for U needs \"result\""},
        {"battles/b1.yaml", "result: won", "result:won", "a colon needs a space after it"},
        {"battles/b1.yaml", "routed", "kiled", "did you mean \"killed\"?"},
        {"battles/b1.yaml", "routed", "[W, W]", "new wounds is given twice for Ned"},
        {"battles/b1.yaml", "routed", "2 killed", "cannot be written like that"},
        {"battles/b1.yaml", "}}", "}, orders: [sel: axe]}", "did you mean \"sell\"?"},
        {"battles/b1.yaml", "}}", "}, orders: {borrow: 1, repay: 1}}", "each order needs a dash of its own"},
        {"battles/b1.yaml", "}}", "}, orders: [permit: x]}", "this gives no order"},
        {"battles/b1.yaml", "}}", "}, orders: [disband: no]}", "to give no order, delete the line"},
        {"battles/b1.yaml", "}}", "}, orders: [borrow: -5]}", "expected at least 1"},
        {"battles/b1.yaml", "}}", "}, adjust: {money: 5}}", "an adjustment needs \"reason\""},
        {"battles/b1.yaml", "}}", "}, adjust: 5}", "is written as \"key: value\" pairs"},
        {"battles/b1.yaml", "}}", "}, dice: {loyality: {Ned: 5}}}", "did you mean \"loyalty\"?"},
        {"battles/b1.yaml", "}}", "}}\ntrades: {from: U, to: U, item: axe}", "cannot trade with itself"},
        {"battles/b1.yaml", "}}", "}}\n  U!: won", "this unit is in the battle twice"},
    }));
    League league;
    league.raise("Lead, Ned");
    league.fight("fighters: {Ned: routed}");
    league.replace(file, before, after);
    CHECK_HAS(league.fails("status"), message);
}

TEST_CASE("A battle that would be passed over is pointed out") {
    League league;
    league.raise("Lead");
    league.fight();
    league.write("battles/b2.txt", "To be written up.");
    CHECK_HAS(league.run("status").err, "b2.txt: warning: this file is not read");
    league.write("battles/b3.yaml", "# nothing yet");
    league.write("battles/b4.YML", league.read("battles/b1.yaml"));
    const auto messages = league.fails("status");
    CHECK_HAS(messages, "b3.yaml: error: this file is empty");
    CHECK_HAS(messages, "\"b1\" is the name of another battle already");
}
