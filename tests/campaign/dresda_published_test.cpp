// Every figure that Dresda's rules publish.
#include "base/format.hpp"
#include "support/league.hpp"

using namespace muster;

TEST_CASE("Gorbage's Goblins cost what the published example says") {
    const Sandbox box;
    box.copy_example("gorbage");
    const auto view = box.data("gorbage");
    CHECK(view["pending"].list().empty());
    const auto rows = view["units"].list().front()["finance"].list();
    CHECK(rows[0]["unit_cost"] == 228);
    CHECK(rows[1]["gained"] == 120);
    CHECK(rows[1]["unit_cost"] == 209);
    CHECK(rows[1]["additional"] == 19);
    CHECK(rows[2]["gained"] == 200);
    CHECK(rows[3]["gained"] == 500);
    CHECK(rows[3]["additional"] == 55);
    CHECK(box.data("gorbage --round 1")["units"].list().front()["wage_bill"] == 228);
}

TEST_CASE("After a defeat, Pervurtz's kit costs 30 more") {
    const Sandbox box;
    box.copy_example("gorbage");
    const Path battle = "gorbage/battles/01-deadmans-hill.yaml";
    box.replace(battle, "result: won", "result: lost");
    CHECK_HAS(box.fails("check gorbage"), "the stockpile of Gorbage's Goblins has no spear");
    box.replace(battle, "give: {item: [spear, shield, leather armour], to:",
                "buy: {item: [spear, shield, leather armour], for:");
    CHECK(box.data("gorbage")["units"].list().front()["finance"].list()[1]["additional"] == 19 + 30);
}

TEST_CASE("An Elf Militia soldier with two wounds dies on 15 and lives on 16") {
    League league;
    league.raise("Lead, Elf", "race: elf, type: militia, treasury: 500");
    league.fight("fighters: {Elf: 2W}");
    const auto step = league.pending().at(0);
    CHECK(step["kind"] == "roll");
    CHECK(step["step"] == "death-from-wounds");
    CHECK(step["unit"] == "U");
    CHECK(step["fighter"] == "Elf");
    CHECK(step["target"] == 15);
    const int roll = GENERATE(15, 16);
    league.answer(step["id"].text(), std::to_string(roll));
    CHECK(league.roster() == (roll == 15 ? "Lead" : "Lead, Elf"));
    CHECK(league.last("unit_cost") == (roll == 15 ? 28 : 56));
}

TEST_CASE("Halfling Bandits under a Veteran stay on 70 and leave on 71") {
    League league;
    league.raise("Lead, {name: Heir, status: veteran}, Stays, Goes", "race: halfling, type: bandit, treasury: 500");
    league.fight("fighters: {Lead: killed}");
    CHECK(league.pending().at(0)["options"].text() == "continue, disband");
    league.answer("b1/u/succession", "Continue");
    CHECK(each(league.pending(), "target") == "70, 70");
    league.answer("b1/u/loyalty/stays", "70");
    league.answer("b1/u/loyalty/goes", "71");
    CHECK(league.roster() == "Heir, Stays");
    CHECK(league.fate("Goes") == "deserted");
}

TEST_CASE("A new commander's status moves loyalty by -20, -10, 0 and +10") {
    const auto [status, target] =
        GENERATE(table<std::string, int>({{"raw", 40}, {"average", 50}, {"experienced", 60}, {"veteran", 70}}));
    League league;
    league.raise(fmt::format("Lead, {{name: Heir, status: {}}}, Ned", status),
                 "race: halfling, type: bandit, treasury: 500");
    league.fight("fighters: {Lead: killed}, dice: {succession: continue}");
    CHECK(league.pending().at(0)["target"] == target);
}

TEST_CASE("A loan of 100 costs 110 after the next battle") {
    League league;
    league.raise("Lead");
    league.fight("orders: [borrow: 100]");
    CHECK(league.last("loans") == 100);
    CHECK(league.unit()["debt"] == 100);
    league.fight();
    CHECK(league.last("loans") == -110);
    CHECK(league.unit()["debt"] == 0);
}

TEST_CASE("A sword sells for 5 and a spear for 2, each rounded by itself") {
    const auto [items, sum] = GENERATE(table<std::string, int>({{"sword", 5}, {"spear", 2}, {"2 spears", 4}}));
    League league;
    league.raise("{name: Lead, equipment: [sword, spear, spear]}");
    league.fight(fmt::format("orders: [sell: {{item: {}, from: Lead}}]", items));
    CHECK(league.last("gained") == sum);
}

TEST_CASE("Only the published cells are marked as published") {
    const League league;
    const auto tables = league.data()["rules"]["tables"];
    Strings published;
    for (const auto* name : {"wages", "death_base", "loyalty", "prices", "mounts"}) {
        for (const auto& row : tables[name]["rows"].list()) {
            for (const auto& cell : row["cells"].list()) {
                if (cell["source"] == "published") published.push_back(row["key"].text() + " " + cell["value"].text());
            }
        }
    }
    CHECK(published == Strings{"goblin 19", "elf 5", "halfling 60", "spear 5", "sword 10"});
}
