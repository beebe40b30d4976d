// Figures have types and bounds, and mean what they say.
#include "base/format.hpp"
#include "support/league.hpp"

using namespace muster;

namespace {

/// A campaign under a pack with these lines at its top and in its `campaign`.
struct OwnGame : League {
    OwnGame(std::string_view top, std::string_view campaign, std::string_view settings = "")
        : League(settings, "mine") {
        write("rules/mine/pack.yaml",
              fmt::format("kind: rules\nname: Mine\n{}\ncampaign: {{ledger: {{cash: {{}}}}, {}}}\n", top, campaign));
    }
};

}  // namespace

TEST_CASE("No does not hold, wherever a rule meets it") {
    const auto [top, test] = GENERATE(table<std::string, std::string>({
        {"tables: {t: {columns: [a], rows: {rat: no, ogre: Yes}}}", "t.rat.a or not t.ogre.a or t.ogre.a != 'yes'"},
        {"tables: {t: {rows: {rat: NO†, ogre: 5+}}}", "t.rat"},
        {"tables: {t: {rows: {rat: off, ogre: on}}}", "t.rat"},
        {"tables: {t: {rows: {rat: {big: no}}}}", "t.rat.big"},
        {"settings: {s: no, r: {value: No}, q: '\"no\"'}", "s or r or not q"},
        {"", "unit.big or unit.large"},
    }));
    CAPTURE(top);
    const OwnGame game(
        top,
        fmt::format(
            R"(after-a-battle: [], unit: {{fields: {{big: {{one-of: [yes, no]}}, large: {{type: flag, start: "'no'"}}}}, shows: {{wrong: "{}"}}}})",
            test));
    game.raise("Ned", "treasury: 0, big: no");
    CHECK(!game.unit()["wrong"].truthy());
}

TEST_CASE("A choice of no does not hold, and a result called No keeps its word") {
    OwnGame game("tables: {omen: {roll: D6, rows: {1-3: No, 4-6: Perhaps}}}",
                 "unit: {report: {result: {one-of: [won]}}}, after-a-battle: [{step: bet, choose: [yes, no], do: "
                 "{when: choice, gain: {amount: 5, for: x, under: cash}}}]");
    game.raise("Ned", "treasury: 0");
    game.fight();
    game.answer("b1/u/bet", "no");
    CHECK(game.unit()["treasury"] == 0);
    CHECK_HAS(game.ok("roll omen --rolled 1"), ": No");
}

TEST_CASE("A house rule can turn a table's yes to no") {
    League league("house-rules: [{experience: {experienced: {in_a_row: no}}}]");
    league.raise("{name: Ann, status: experienced, progress: 5}");
    league.fight("fighters: {Ann: rested}");
    CHECK(league.fighter("Ann")["progress"] == 5);
}

TEST_CASE("A house rule must keep to the type and bounds of what it changes") {
    const auto [rule, message] = GENERATE(table<std::string, std::string>({
        {"wages: {goblin: {raw: -5}}", "expected at least 0"},
        {"wages: {troll: [1, 2, 3, -4]}", "expected at least 0"},
        {"prices: {sword: 7.5}", "expected a whole number"},
        {"death_base: {orc: {militia: no}}", "expected a number"},
        {"interest_percent: -1", "expected at least 0"},
        {"pay_rise_at_once: 2", "expected yes or no"},
        {"experience: {raw: {in_a_row: maybe}}", "expected yes or no"},
        {"experience: {raw: {becomes: averge}}", "did you mean \"average\"?"},
        {"experience: {raw: {loyalty: -40}}, interest_percent: 7.5", ""},
    }));
    const League league(fmt::format("house-rules: [{{{}}}]", rule));
    league.raise("Ned");
    const auto result = league.run("status");
    CHECK(result.status == (message.empty() ? 0 : 1));
    if (!message.empty()) CHECK_HAS(result.err, "campaign.yaml:");
    CHECK_HAS(result.err, message);
}

TEST_CASE("A pack's own figures keep to the bounds that it declares") {
    const auto [top, fields, message] = GENERATE(table<std::string, std::string, std::string>({
        {"settings: {s: {value: 9, most: 6}}", "", "expected at most 6"},
        {"settings: {s: {value: -2cm, least: 0}}", "", "\"s\" cannot be negative"},
        {"tables: {t: {cells: flag, rows: {a: 3}}}", "", "expected yes or no"},
        {"tables: {t: {columns: {a: {least: 1}}, rows: {x: 0}}}", "", "expected at least 1"},
        {"", "a: {least: 1, default: 0}", "expected at least 1"},
        {"", "a: {one-of: [x, y], default: z}", "unknown a \"z\""},
        {"", "a: {one-of: [x, y], start: \"'z'\"}", "unknown a \"z\""},
        {"", "a: {most: 3, start: 2 + 2}", "\"a\" would start at 4, but it is at most 3"},
        {"", "a: {least: 2, start: fighter.place}", "units/u.yaml:2:13: error: \"a\" would start at 1"},
    }));
    const OwnGame game(top, fmt::format("after-a-battle: [], fighter: {{fields: {{{}}}}}", fields));
    game.raise("Ned", "treasury: 0");
    CHECK_HAS(game.fails("check"), message);
}

TEST_CASE("Opponents know each other's reports, allies are not opponents, and a fighter must be someone") {
    const OwnGame game("", R"(
        unit: {fields: {conceded: number, helped: number}, report: {result: {one-of: [won, lost]}, goals: number},
               formulas: {hurt: count(f for f in unit.fighters where f.hit_by)}, known-to-opponents: [goals, hurt]},
        fighter: {report: {hit-by: fighter}},
        after-a-battle: [{add: {unit.conceded: sum(o.goals + 100 * o.hurt for o in opponents), unit.helped: sum(a.goals for a in allies)}}])");
    for (const auto* name : {"A", "B", "C"}) game.raise(fmt::format("{}1", name), "treasury: 0", name);
    game.write("battles/1.yaml", R"(
        name: Cup
        round: 1
        units:
          A: {result: won, goals: 3, side: home}
          B: {result: won, goals: 2, side: Home}
          C: {result: lost, goals: 1, fighters: {C1: {hit-by: A1}}}
    )");
    CHECK(game.run("check").err.empty());
    CHECK(each(game.data()["units"], "conceded") == "101, 101, 5");
    CHECK(each(game.data()["units"], "helped") == "2, 3, 0");
    game.write("battles/1.yaml",
               replace_all(replace_all(game.read("battles/1.yaml"), ", side: home", ""), ", side: Home", ""));
    CHECK_HAS(game.run("status").err, "A and B both have \"won\", but count as each other's opponents");
    game.replace("battles/1.yaml", "hit-by: A1", "hit-by: Nobody");
    CHECK_HAS(game.fails("status"), "has no fighter named \"Nobody\"");
}

TEST_CASE("What is forecast for the next battle is what it charges, under every ruling") {
    for (int rulings = 0; rulings < 8; ++rulings) {
        CAPTURE(rulings);
        League league(fmt::format(
            "house-rules: [{{pension_ignores_mount: {}, pension_on_top_of_wage: {}, pay_rise_at_once: {}}}]",
            (rulings & 1) != 0, (rulings & 2) != 0, (rulings & 4) != 0));
        league.raise(
            "Lead, {name: Old, status: veteran, progress: 5, mount: pony}, {name: New, progress: 2, mount: pony}",
            "race: goblin, type: regular, treasury: 2000, debts: [100]");
        Number forecast;
        const auto before = league.unit();
        for (const auto& cost : before["coming_costs"].list()) forecast = forecast + cost["amount"].number();
        league.fight();
        CHECK(league.unit()["treasury"] == Value(2000 - forecast));
    }
}

TEST_CASE("A scenario has no rounds for a house rule to start in") {
    const Sandbox box;
    box.write("s.yaml",
              "kind: scenario\nrules: frontear\nprose: \"Go.\\n\"\nhouse-rules: [{from-round: 3, stalking_base: 10}]");
    CHECK_HAS(box.fails("print s.yaml"), "a scenario has no rounds");
}
