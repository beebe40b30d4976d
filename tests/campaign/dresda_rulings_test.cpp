// Each of Dresda's rulings, as it stands and turned round by a house rule.
#include "base/format.hpp"
#include "support/league.hpp"

using namespace muster;

namespace {

/// A campaign in which one ruling is set as asked. Goblin regulars are paid 19, 26, 36 and 48, and die on 10 + 5 a
/// wound.
League ruled(std::string_view ruling, bool value) {
    return League(fmt::format("house-rules: {{{}: {}}}", ruling, value));
}

}  // namespace

TEST_CASE("Only a new wound calls for a roll, and old wounds count towards it") {
    const bool on = GENERATE(true, false);
    SECTION("only_new_wounds_roll") {
        auto league = ruled("only_new_wounds_roll", on);
        league.raise("Lead, {name: Ned, wounds: 2}");
        league.fight();
        CHECK(league.pending().size() == (on ? 0 : 1));
    }
    SECTION("old_wounds_count") {
        auto league = ruled("old_wounds_count", on);
        league.raise("Lead, {name: Ned, wounds: 2}");
        CHECK(league.fighter("Ned")["death_targets"].text() == (on ? "25, 30, 35" : "15, 20, 25"));
        league.fight("fighters: {Ned: W}");
        CHECK(league.pending().at(0)["target"] == (on ? 25 : 15));
    }
}

TEST_CASE("Rulings on a dead commander") {
    const bool on = GENERATE(true, false);
    const auto desertion = "fighters: {Lead: killed}, dice: {succession: continue, loyalty: {Ned: 99}}";
    SECTION("loyalty_after_death_from_wounds") {
        auto league = ruled("loyalty_after_death_from_wounds", on);
        league.raise("Lead, Heir, Ned");
        league.fight("fighters: {Lead: W}, dice: {death-from-wounds: {Lead: 1}}");
        CHECK(each(league.pending(), "step") == (on ? "succession" : ""));
        CHECK(league.fighter("Heir")["place"] == (on ? 2 : 1));
    }
    SECTION("resting_fighters_roll_loyalty") {
        auto league = ruled("resting_fighters_roll_loyalty", on);
        league.raise("Lead, Heir, Ned, Ted");
        league.fight("fighters: {Lead: killed, Ned: rested}, dice: {succession: continue}");
        CHECK(each(league.pending(), "fighter") == (on ? "Ned, Ted" : "Ted"));
    }
    SECTION("deserters_go_unpaid") {
        auto league = ruled("deserters_go_unpaid", on);
        league.raise("Lead, Heir, Ned");
        league.fight(desertion);
        CHECK(league.last("unit_cost") == (on ? 19 : 38));
    }
    SECTION("deserters_take_equipment") {
        auto league = ruled("deserters_take_equipment", on);
        league.raise("Lead, Heir, {name: Ned, equipment: axe}");
        league.fight(desertion);
        CHECK(league.unit()["stockpile"].text() == (on ? "" : "axe"));
    }
}

TEST_CASE("Rulings on the equipment of the dead, and on fines") {
    const bool on = GENERATE(true, false);
    SECTION("draw_loses_equipment") {
        auto league = ruled("draw_loses_equipment", on);
        league.raise("Lead, {name: Ned, equipment: axe}");
        league.fight("result: drawn, fighters: {Ned: killed}");
        CHECK(league.unit()["stockpile"].text() == (on ? "" : "axe"));
        CHECK(league.last("gained") == 0);
        CHECK(each(league.last("entries"), "text") == (on ? "Lost with Ned: axe, Lead" : "Lead"));
    }
    SECTION("wounded_dead_leave_equipment") {
        auto league = ruled("wounded_dead_leave_equipment", on);
        league.raise("Lead, {name: Ned, mount: pony}");
        league.fight("result: lost, fighters: {Ned: W}, dice: {death-from-wounds: {Ned: 1}}");
        CHECK(league.unit()["stockpile"].text() == (on ? "pony" : ""));
    }
    SECTION("fines_can_cause_shortfall") {
        auto league = ruled("fines_can_cause_shortfall", on);
        league.raise("Lead");
        league.fight("reward: -1200");
        CHECK(league.pending().at(0)["short"] == (on ? 219 : 19));
    }
}

TEST_CASE("Rulings on experience and retirement") {
    const bool on = GENERATE(true, false);
    const auto hero = "Lead, {name: Old, status: veteran, progress: 5, mount: horse}";
    SECTION("routing") {
        const std::string status = GENERATE("raw", "average");
        auto league = ruled("routing_counts_when_" + status, on);
        league.raise(fmt::format("Lead, {{name: Ned, status: {}, progress: 1}}", status));
        league.fight("fighters: {Ned: routed}");
        CHECK(league.fighter("Ned")["progress"] == (on ? 2 : 1));
    }
    SECTION("pension_on_top_of_wage") {
        auto league = ruled("pension_on_top_of_wage", on);
        league.raise(hero);
        league.fight();
        CHECK(league.last("unit_cost") == (on ? 19 + 96 : 19));
        CHECK(league.fate("Old") == "retired");
        CHECK(league.unit()["stockpile"].list().empty());
    }
    SECTION("pension_ignores_mount") {
        auto league = ruled("pension_ignores_mount", on);
        league.raise(hero);
        league.fight();
        CHECK(league.last("additional") == (on ? 240 : 480));
    }
    SECTION("retiring_commander_hands_over") {
        auto league = ruled("retiring_commander_hands_over", on);
        league.raise("{name: Old, status: veteran, progress: 5}, Heir, Ned");
        league.fight();
        CHECK(league.fighter("Heir")["place"] == 1);
        CHECK(each(league.pending(), "fighter") == (on ? "" : "Ned"));
    }
}

TEST_CASE("Rulings on raising money and on loans") {
    const bool on = GENERATE(true, false);
    SECTION("released_leave_equipment") {
        auto league = ruled("released_leave_equipment", on);
        league.raise("Lead, {name: Ned, equipment: axe}", "race: goblin, type: regular, treasury: 20");
        league.fight("orders: [release: Ned]");
        CHECK(league.unit()["stockpile"].text() == (on ? "axe" : ""));
        CHECK(league.unit()["treasury"] == 1);
    }
    SECTION("interest_rounds_up") {
        auto league = ruled("interest_rounds_up", on);
        league.raise("Lead", "race: goblin, type: regular, treasury: 500, debts: [95, 30]");
        league.fight();
        CHECK(league.last("loans") == -(95 + (on ? 10 : 9) + 30 + 3));
    }
    SECTION("oldest_loan_first") {
        auto league = ruled("oldest_loan_first", on);
        league.raise("Lead", "race: goblin, type: regular, treasury: 160, debts: [100, 90]");
        league.fight("orders: [repay: 5]");
        CHECK(league.unit()["debt"] == (on ? 85 : 95));
    }
    SECTION("seized_at_selling_price") {
        auto league = ruled("seized_at_selling_price", on);
        league.raise("{name: Lead, equipment: mail}", "race: goblin, type: regular, treasury: 0, debts: [100]");
        league.fight("orders: [seize: {item: mail, from: Lead}]");
        CHECK(league.last("gained") == (on ? 20 : 40));
    }
}

TEST_CASE("Rulings on wages") {
    const bool on = GENERATE(true, false);
    SECTION("commander_always_paid") {
        auto league = ruled("commander_always_paid", on);
        league.raise("{name: Lead, status: average}, Ned");
        league.fight(fmt::format("fighters: {{Lead: {0}, Ned: {0}}}", GENERATE("routed", "rested")));
        CHECK(league.last("unit_cost") == (on ? 26 : 0));
    }
    SECTION("pay_rise_at_once") {
        auto league = ruled("pay_rise_at_once", on);
        league.raise("{name: Lead, progress: 2}");
        league.fight();
        CHECK(league.last("unit_cost") == (on ? 26 : 19));
        league.fight();
        CHECK(league.last("unit_cost") == 26);
    }
}

TEST_CASE("Rulings on hiring") {
    const bool on = GENERATE(true, false);
    SECTION("anyone_can_be_replaced") {
        auto league = ruled("anyone_can_be_replaced", on);
        league.raise("Lead, {name: Old, status: veteran, progress: 5}");
        league.fight("orders: [hire: {name: New, status: veteran, replaces: Old}]");
        CHECK(league.roster() == (on ? "Lead, New" : "Lead"));
    }
    SECTION("replaced_only_once") {
        auto league = ruled("replaced_only_once", on);
        league.raise("Lead, Ned");
        league.fight(
            "fighters: {Ned: killed}, orders: [hire: {name: A, replaces: Ned}, hire: {name: B, replaces: Ned}]");
        CHECK(league.roster() == (on ? "Lead, A" : "Lead, A, B"));
    }
    SECTION("new_recruits_are_raw") {
        auto league = ruled("new_recruits_are_raw", on);
        league.raise("Lead");
        league.fight("orders: [hire: {name: New, status: average}]");
        CHECK(league.roster() == (on ? "Lead" : "Lead, New"));
    }
}

TEST_CASE("A round that the whole unit misses changes nothing, unless a house rule says so") {
    const bool on = GENERATE(true, false);
    League league(fmt::format("house-rules: {{missed_rounds_heal: {0}, missed_rounds_break_runs: {0}}}", on));
    league.raise("{name: Lead, status: experienced, wounds: 4}");
    league.fight();
    league.fight("result: absent");
    CHECK(league.unit()["treasury"] == 1000 - 36);
    league.fight();
    CHECK(league.fighter("Lead")["wounds"] == (on ? 1 : 2));
    CHECK(league.fighter("Lead")["progress"] == (on ? 1 : 2));
    CHECK(league.unit()["finance"].list().size() == 3);
}

TEST_CASE("The rulings' defaults are those of the first edition") {
    const League league;
    const auto settings = league.data()["rules"]["settings"];
    Strings off;
    for (const auto& [name, setting] : settings.map()) {
        if (setting["ruling"].truthy() && !setting["value"].truthy()) off.push_back(name.text());
    }
    CHECK(off == Strings{"pay_rise_at_once", "missed_rounds_heal", "missed_rounds_break_runs"});
}
