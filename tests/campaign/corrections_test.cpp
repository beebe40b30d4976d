// Mending the past, house rules, and what a club gets up to.
#include "base/format.hpp"
#include "support/league.hpp"
#include "support/pdf.hpp"

using namespace muster;

TEST_CASE("Removing a death gives the campaign in which he lived, and changes no other die") {
    const auto play = [](League& league, std::string_view second) {
        league.raise("Lead, {name: Ned, equipment: axe}, Ted");
        for (const auto report :
             std::initializer_list<std::string_view>{"fighters: {Ted: W}", second, "", "fighters: {Lead: W}", ""})
            league.fight(report);
        league.ok("resolve --auto");
    };
    Value lived;
    std::string journal;
    {
        League league("seed: 2");
        play(league, "");
        lived = league.unit();
        journal = league.read("journal.yaml");
    }
    League league("seed: 2");
    play(league, "fighters: {Ned: killed}");
    league.replace("battles/b3.yaml", "result: won,",
                   "result: won, orders: [sell: axe, hire: {name: New, replaces: Ned}]");
    league.ok("resolve");
    league.replace("battles/b2.yaml", "fighters: {Ned: killed}", "");

    const auto faults = league.fails("check");
    CHECK_HAS(faults, "the stockpile of U has no axe");
    CHECK_HAS(faults, "Ned cannot be replaced");
    CHECK(league.unit()["waiting"].text() == "b4, b5");
    league.replace("battles/b3.yaml", "orders: [sell: axe, hire: {name: New, replaces: Ned}]", "");
    CHECK(league.unit() == lived);
    const auto status = league.ok("status");
    CHECK_HAS(status, "U: the balance after b2 was 905, and is now 886");
    CHECK_HAS(status, "U: Ned was \"killed\", and is now \"Average, 2 of 3 battles towards Experienced; axe\"");
    CHECK_HAS(status, "New is no longer part of its history");
    league.ok("resolve --auto");
    CHECK(league.read("journal.yaml") == journal);
    CHECK_LACKS(league.ok("status"), "Changed since");
}

TEST_CASE("An answer that is no longer needed is listed, holds nothing up, and comes back when it is") {
    League league;
    league.raise("Lead, Ned", "race: goblin, type: regular, treasury: 0");
    league.fight("fighters: {Ned: W}");
    league.answer("b1/u/death-from-wounds/ned", "90");
    league.answer("b1/u/shortfall", "borrow 50");
    league.replace("battles/b1.yaml", "fighters: {Ned: W}", "reward: 100");
    const auto status = league.ok("status");
    CHECK_HAS(status, "b1/u/death-from-wounds/ned = 90");
    CHECK_HAS(status, "b1/u/shortfall = {borrow: {amount: 50}}");
    CHECK(league.unit()["debt"] == 0);
    league.ok("check");
    league.replace("battles/b1.yaml", "reward: 100", "fighters: {Ned: 2W}");
    CHECK(league.pending().empty());
    CHECK(league.unit()["debt"] == 50);
}

TEST_CASE("A pending step holds up its own unit only") {
    League league;
    league.raise("Lead, Ned");
    league.raise("Boss", "race: orc, type: bandit, treasury: 100", "V");
    league.write("battles/b1.yaml", "name: b1\nround: 1\nunits: {U: {result: won, fighters: {Ned: W}}, V: lost}");
    league.write("battles/b2.yaml", "name: b2\nround: 2\nunits: {U: won, V: lost}");
    CHECK(each(league.data()["units"], "treasury") == "1000, 52");
    league.ok("print");
    CHECK_HAS(Pdf("output/u-roster.pdf").text(), "Pending at b1");
    CHECK_HAS(Pdf("output/u-finance.pdf").text(), "Not entered until then: b2");
    CHECK_LACKS(Pdf("output/v-roster.pdf").text(), "Pending");
}

TEST_CASE("A forgotten battle slots in, and a renamed fighter, unit or battle keeps its dice") {
    League league;
    league.raise("Lead, Ned");
    league.fight();
    league.fight("fighters: {Ned: W}");
    league.answer("b2/u/death-from-wounds/ned", "3");
    league.write("battles/zz.yaml", "name: Forgotten\nround: 1.5\nunits: {U: won}");
    league.replace("units/u.yaml", "Ned", "{name: Edward, id: Ned}");
    league.replace("units/u.yaml", "name: U", "name: The Unit, id: U");
    league.replace("battles/b2.yaml", "name: b2", "name: Second\nid: b2");
    CHECK(each(league.unit()["finance"], "battle") == "Brought forward, b1, Forgotten, Second");
    CHECK(league.fate("Edward") == "died of wounds");
    CHECK_LACKS(league.ok("status"), "no longer used");
}

TEST_CASE("The game master can adjust the state or permit an order, and the ledger says why") {
    League league;
    league.raise("Lead, {name: Ned, wounds: 3, equipment: axe}", "race: goblin, type: regular, treasury: 0");
    league.fight(
        "adjust: [{money: 100, reason: Prize}, {fighter: Ned, wounds: 0, status: veteran, gains: bow, loses: axe, "
        "reason: Blessed}],"
        "orders: [{hire: {name: Ace, status: veteran}, permit: Won at cards}]");
    league.ok("check");
    CHECK(league.unit()["treasury"] == 100 - 38 - 48);
    CHECK(league.fighter("Ned")["summary"] == "Veteran, 1 of 6 battles towards Hero");
    CHECK(league.fighter("Ned")["equipment"].text() == "bow");
    const auto ledger = each(league.last("entries"), "text");
    for (const auto* words : {"Adjusted: Prize", "wounds 2 → 0", "Blessed",
                              "Permitted, though Ace replaces nobody, so he must be Raw: Won at cards"})
        CHECK_HAS(ledger, words);
}

TEST_CASE("An asserted balance that is wrong gives both figures and the difference") {
    League league;
    league.raise("Lead", "race: goblin, type: regular, treasury: 150");
    league.fight("balance: 143");
    CHECK_HAS(league.fails("check"), "the paper says 143, but U has 131 here: the paper is 12 too high");
    league.replace("battles/b1.yaml", "143", "143, adjust: {money: 12, reason: The paper stands}");
    league.ok("check");
}

TEST_CASE("A price overridden from round 5 leaves rounds 1 to 4 as they were, and is printed") {
    League league;
    league.raise("Lead");
    for (int round = 1; round <= 6; ++round) league.fight("orders: [buy: sword]");
    const auto before = league.data(". --round 4")["units"].list()[0]["finance"];
    league.replace("campaign.yaml", "rules: dresda",
                   "rules: dresda@1\nhouse rules: [{from round: 5, Prices: {Sword: 12}, reason: War}]");
    CHECK(league.data(". --round 4")["units"].list()[0]["finance"] == before);
    CHECK(each(league.unit()["finance"], "additional") == "0, 10, 10, 10, 10, 12, 12");
    league.ok("print");
    const auto reference = Pdf("output/test-reference.pdf");
    CHECK(reference.pages() == 1);
    CHECK_HAS(reference.text(), "Prices, sword: 12 (was 10), from round 5. War");
    CHECK_HAS(Pdf("output/u-finance.pdf").text(), "sword: 12 (was 10)");
}

TEST_CASE("A rulebook's own figures come from one small file, and lose their dagger") {
    League league("house-rules: rulebook.yaml");
    league.write("rulebook.yaml",
                 "source: published\nwages: {goblin: {average: 25}, troll: [50, 60, 70, 80]}\ndeath_per_wound: 4");
    league.raise("{name: Lead, status: average}");
    const auto rules = league.data()["rules"];
    CHECK(each(rules["tables"]["wages"]["rows"].list()[0]["cells"], "source") == "published, published, house, house");
    CHECK(rules["house_rules"].list().empty());
    CHECK(league.fighter("Lead")["wage"] == 25);
    CHECK(league.fighter("Lead")["death_targets"].text() == "14, 18, 22");
}

TEST_CASE("Deleting an item that is in use names each use") {
    League league("house-rules: {prices: {axe: removed}}");
    league.raise("{name: Lead, equipment: axe}, {name: Ned, equipment: [bow, axe]}");
    league.fight("captured: axe, orders: [sell: axe]");
    const auto messages = league.fails("check");
    for (const auto* place : {"units/u.yaml:2:37", "units/u.yaml:2:72", "battles/b1.yaml:4:30", "battles/b1.yaml:4:50"})
        CHECK_HAS(messages, std::string(place) + ": error: unknown item \"axe\"");
}

TEST_CASE("A unit that joins in round 4 owes no back wages and has no empty columns") {
    League league("house-rules: [{from-round: 3, wages: {goblin: {raw: 20}}}]");
    league.raise("Lead", "race: goblin, type: regular, funds: 100, joins: 4");
    league.raise("Boss", "race: orc, type: bandit, funds: 500", "V");
    for (int round = 1; round <= 4; ++round)
        league.write(
            fmt::format("battles/{}.yaml", round),
            fmt::format("name: Fight{0}\nround: {0}\nunits: {{V: won{1}}}", round, round == 4 ? ", U: lost" : ""));
    CHECK(each(league.unit()["finance"], "balance") == "80, 60");
    league.ok("print");
    CHECK_LACKS(Pdf("output/u-roster.pdf").text(), "Fight3");
    CHECK(each(league.data(". --round 1")["units"], "name") == "V");
    league.replace("battles/3.yaml", "V: won", "V: won, U: lost");
    CHECK_HAS(league.fails("check"), "U does not join until round 4");
}

TEST_CASE("A trade moves items and money between two units, and waits for both") {
    League league("scoring: treasury");
    league.raise("{name: Lead, equipment: axe}");
    league.raise("Boss", "race: orc, type: bandit, treasury: 100", "V");
    league.raise("Third", "race: elf, type: bandit, treasury: 76", "W");
    league.write("battles/b1.yaml", R"(
        name: b1
        round: 1
        units: {U: drawn, V: {result: drawn, fighters: {Boss: W}}, W: drawn}
        trades: [{from: U, carried-by: Lead, to: V, for: Boss, item: axe, price: 7}]
    )");
    CHECK_HAS(league.ok("status"), "U is waiting for V");
    league.answer("b1/v/death-from-wounds/boss", "99");
    const auto view = league.data();
    CHECK(each(view["units"], "treasury") == "988, 69, 48");
    CHECK(view["units"].list()[1]["fighters"].list()[0]["equipment"].text() == "axe");
    CHECK(each(view["standings"], "points") == "988, 69, 48");
    league.replace("battles/b1.yaml", "price: 7", "price: 700");
    CHECK_HAS(league.fails("check"), "V cannot pay 700, with only 76 left");
}
