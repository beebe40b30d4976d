// A user's own pack, and the slips that checking finds before they are reached.
#include "base/format.hpp"
#include "support/league.hpp"

using namespace muster;

namespace {

/// A campaign under a small pack of its own, with these steps and further lines.
struct OwnRules : League {
    explicit OwnRules(std::string_view steps, std::string_view in_campaign = "", std::string_view at_top = "")
        : League("", "mine") {
        write("rules/mine/pack.yaml",
              fmt::format("kind: rules\nname: Mine\n{}\ncampaign:\n  ledger: {{cash: {{}}}}\n  unit: {{report: "
                          "{{result: {{one-of: [won]}}}}}}\n"
                          "  fighter: {{fields: {{xp: number}}}}\n  after-a-battle: [{}]\n  {}\n",
                          at_top, steps, in_campaign));
        raise("Lead", "funds: 10");
    }
};

}  // namespace

TEST_CASE("A few lines make a game") {
    OwnRules game(
        "{each: fighter in unit.fighters, step: luck, roll: D6, add: {fighter.xp: roll}, gain: {amount: prize * roll, "
        "for: Luck, under: cash}}",
        "", "settings: {prize: 3}");
    game.fight("dice: {luck: {Lead: 4}}");
    CHECK(game.fighter("Lead")["xp"] == 4);
    CHECK(game.last("cash") == 12);
    CHECK_HAS(game.ok("status"), "settled after b1");
    CHECK_HAS(game.fails("simulate"), "this pack has no \"simulation\"");
}

TEST_CASE("Checking finds slips in steps that no battle has reached") {
    const auto [steps, more, message] = GENERATE(table<std::string, std::string, std::string>({
        {"{when: unit.tresury > 0}", "", "did you mean \"treasury\"?"},
        {"{each: fighter in unit.fighters, add: {fighter.pz: 1}}", "", "fighter has no \"pz\""},
        {"{when: unit.result == won}", "", "text needs quotes, as in 'won'"},
        {"{when: roll > 3}", "", "unknown name \"roll\""},
        {"{when: twice(1)}", "", "unknown function \"twice\""},
        {"{pay: {amount: 1, for: x, under: csah}}", "", "did you mean \"cash\"?"},
        {"{orders: [sell]}", "", "unknown order \"sell\""},
        {"{roll-on: loot}", "", "no table named \"loot\" to roll on"},
        {"{run: a}", "procedures: {a: {run: a}}", "the procedure \"a\" runs itself"},
        {"{roll: D6}", "", "a step that asks a question needs a name"},
        {"{step: a, roll: D6, choose: [x]}", "", "a step asks one question"},
        {"{step: a, roll: six}", "", "is not a roll of dice"},
        {"{set: {xp: 1}}", "", "say whose \"xp\" this is"},
        {"{set: {unit.xp: }}", "", "this is given no value"},
        {"{pay: }", "", "is given nothing to act on"},
        {"{step: a, settle: {bills: {step: b, roll: D6}}}", "", "a bill cannot ask a question"},
        {"{step: a, settle: {bills: {disband: gone}}}", "", "a bill can only pay"},
        {"{tell: a}", "orders: {a: {do: {orders: a}}}", "an order cannot carry out other orders"},
        {"{tell: a}", "orders: {a: {covers: sum, do: {tell: a}}}", "this order does not take \"sum\""},
        {"{tell: a}", "simulation: {break-even: pay, report: {tell: a}}", "nothing called \"pay\" is assumed"},
    }));
    const OwnRules game(steps, more);
    CHECK_HAS(game.fails("check rules/mine"), message);
}

TEST_CASE("Checking finds gaps and overlaps in roll tables, and other slips in a pack's figures") {
    const auto [lines, message] = GENERATE(table<std::string, std::string>({
        {"tables: {t: {roll: 2D6, rows: {2-4: a, 8: b, 10+: c}}}", "has no row for a roll of 5-7, 9"},
        {"tables: {t: {roll: D6, rows: {1-3: a, 3-6: b}}}", "two rows of \"t\" have a roll of 3"},
        {"tables: {t: {roll: D66, rows: {11-66: a, 70: b}}}", "D66 cannot give 70"},
        {"tables: {t: {roll: D6, rows: {low: a}}}", "\"low\" is not a result of D6"},
        {"tables: {t: {roll: D6, columns: [result, then], rows: {1-6: [a, u]}}}", "no table named \"u\""},
        {"tables: {t: {roll: D6, columns: [result, amount], rows: {1-6: [a, lots]}}}",
         "\"lots\" is not a roll of dice"},
        {"tables: {t: {columns: [a, b], rows: {x: [1]}}}", "this row has 1 cells, and the table has 2 columns"},
        {"tables: {t: {columns: [a, A], rows: {x: [1, 2]}}}", "the column \"A\" is given twice"},
        {"tables: {t: {rows: {x: 1}}}\nsettings: {t: 1}", "a table or setting named \"t\" already"},
        {"formulas: {count(x): 1}", "is a built-in function"},
        {"formulas: {f(x): x, g: 'f(1, 2)'}", "f takes 1 values, not 2"},
        {"formulas: {f: }", "a formula is written as"},
        {"includes: pack.yaml", "\"kind\" is given twice"},
        {"format: 3", "this is format 3"},
    }));
    const OwnRules game("{tell: a}", "", lines);
    CHECK_HAS(game.fails("check"), message);
}

TEST_CASE("A pack that goes wrong during replay holds the unit up and says where") {
    const auto [steps, message] = GENERATE(table<std::string, std::string>({
        {"{roll-on: endless}", "leads to more rolls without end"},
        {"{each: a in range(2000), do: {each: b in range(2000), when: false}}", "steps for one battle"},
        {"{each: a in range(2000), step: s, roll: D6}", "is asked more than 1000 times"},
        {"{step: s, choose: list()}", "this choice has no options"},
        {"{gain: {amount: 1 / 2, for: x, under: cash}}", "say how to round it"},
        {"{borrow: {amount: -1, for: x, under: cash}}", "a loan cannot be of less than nothing"},
        {"{leave: {who: unit, fate: gone}}", "expected a fighter"},
        {"{each: f in unit.fighters, do: [{leave: {who: f, fate: a}}, {leave: {who: f, fate: b}}]}",
         "so he cannot leave it"},
        {"{each: f in unit.fighters, place: {who: f, at: 4}}", "which is not vacant"},
        {"{each: f in unit.fighters, set: {\"f[lower('NAME')]\": 1}}", "is not a field that a step can change"},
        {"{enlist: {who: first(unit.fighters)}}", "only an order's recruit can be enlisted"},
        {"{when: short.total}", "\"short\" is known only to the orders"},
        {"{each: a in range(20), move: {items: list('x' for b in range(900)), to: unit}}",
         "more than the limit of 10000 items"},
    }));
    OwnRules game(steps, "", "tables: {endless: {roll: D6, columns: [result, then], rows: {1-6: [again, endless]}}}");
    game.fight();
    game.ok("resolve --auto");
    CHECK_HAS(game.fails("check"), message);
}

TEST_CASE("A slip in a house rule is an error, and never a rule that silently does nothing") {
    const auto [rule, message] = GENERATE(table<std::string, std::string>({
        {"{prcies: {sword: 1}}", "did you mean \"prices\"?"},
        {"{wages: {gobiln: {raw: 1}}}", "did you mean \"goblin\"?"},
        {"{wages: {goblin: {rare: 1}}}", "unknown column \"rare\""},
        {"{prices: {sword: cheap}}", "expected a number"},
        {"{prices: {lance: removed}}", "has no row \"lance\""},
        {"{interest_rounds_up: 3}", "expected yes or no"},
        {"{interest_percent: }", "is given no value here"},
        {"missing.yaml", "cannot read missing.yaml"},
    }));
    CHECK_HAS(League("house-rules: " + rule).fails("check"), message);
}

TEST_CASE("A house rule that adds a row much like another is queried") {
    CHECK_HAS(League("house-rules: {prices: {sowrd: 12}}").run("check").err, "did you mean \"sword\"?");
}

TEST_CASE("A pack that is not there, or a later edition, is refused by name") {
    CHECK_HAS(League("", "dresden").fails("check"), "did you mean \"dresda\"?");
    CHECK_HAS(League("", "dresda@2").fails("check"), "there is no rule pack named \"dresda@2\"");
}
