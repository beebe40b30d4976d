// Dresda's steps and orders.
#include "base/format.hpp"
#include "support/league.hpp"

using namespace muster;

namespace {

std::string purse(int groats, std::string_view more = "") {
    return fmt::format("race: goblin, type: regular, treasury: {}{}", groats, more);
}

}  // namespace

TEST_CASE("Raising costs one undoubled wage each, plus equipment and mounts") {
    const League league;
    league.raise("{name: Lead, status: average, equipment: [sword], mount: riding wolf}, Ned",
                 "race: goblin, type: regular, funds: 200, stockpile: [2 spears]");
    CHECK(league.last("gained") == 200);
    CHECK(league.last("unit_cost") == 45);
    CHECK(league.last("additional") == 70);
    CHECK(league.last("balance") == 85);
    CHECK(league.unit()["wage_bill"] == 52 + 19);

    league.replace("units/u.yaml", "funds: 200", "funds: 100");
    CHECK_HAS(league.fails("check"), "raising U costs 15 Groats more than its funds");
    league.replace("units/u.yaml", "funds: 100", "funds: 100, permit: On credit");
    CHECK(league.unit()["treasury"] == -15);
}

TEST_CASE("Two wounds count twice in the roll, and heal one a battle whether he rests or not") {
    League league;
    league.raise("Lead, Ned");
    league.fight("fighters: {Ned: 2W}");
    CHECK(league.pending().at(0)["stake"] == "Ned has 2 wounds and dies on 20 or less");
    league.answer("b1/u/death-from-wounds/ned", "21");
    CHECK(league.fighter("Ned")["wounds"] == 1);
    league.fight(GENERATE("", "fighters: {Ned: rested}"));
    CHECK(league.fighter("Ned")["wounds"] == 0);
}

TEST_CASE("A fighter climbs from Raw to Hero in 3, 3, 6 and 6 battles") {
    League league;
    league.raise("Lead", purse(5000));
    for (int battle = 0; battle < 18; ++battle) league.fight();
    const auto status_after = [&](int round) {
        return league.data(fmt::format(". --round {}", round))["units"].list()[0]["fighters"].list().at(0)["status"];
    };
    for (const auto& [round, status] : {std::pair(2, "raw"),
                                        {3, "average"},
                                        {5, "average"},
                                        {6, "experienced"},
                                        {11, "experienced"},
                                        {12, "veteran"},
                                        {17, "veteran"}})
        CHECK(status_after(round) == status);
    CHECK(league.fate("Lead") == "retired");
    CHECK(league.unit()["disbanded"] == true);
    CHECK(league.unit()["treasury"] == 5000 - 3 * 19 - 3 * 26 - 6 * 36 - 6 * 48 - 5 * 48);
}

TEST_CASE("Routing and resting treat each status's count as the table says") {
    const auto [status, mark, progress] = GENERATE(table<std::string, std::string, int>({{"raw", "rested", 1},
                                                                                         {"average", "rested", 1},
                                                                                         {"experienced", "routed", 0},
                                                                                         {"experienced", "rested", 0},
                                                                                         {"veteran", "routed", 2},
                                                                                         {"veteran", "rested", 1}}));
    League league;
    league.raise(fmt::format("Lead, {{name: Ned, status: {}, progress: 1}}", status));
    league.fight(fmt::format("fighters: {{Ned: {}}}", mark));
    CHECK(league.fighter("Ned")["progress"] == progress);
    CHECK(league.last("unit_cost") == 19);
}

TEST_CASE("A unit is disbanded by choice, or when nobody is left, and fights no more") {
    League league;
    league.raise("Lead, Ned");
    league.fight(
        GENERATE("fighters: {Lead: killed}, dice: {succession: disband}", "fighters: {Lead: killed, Ned: killed}"));
    CHECK(league.unit()["disbanded"] == true);
    CHECK(league.roster().empty());
    CHECK(league.last("unit_cost") == 0);
    league.ok("print");
    league.fight();
    CHECK_HAS(league.fails("check"), "U was disbanded before this battle");
}

TEST_CASE("Everyone keeps his place, and vacancies move with promotions") {
    League league;
    league.raise("Lead, Heir, Third, Fourth");
    league.fight(
        "fighters: {Lead: killed, Third: killed}, dice: {succession: continue, loyalty: {Fourth: 1}},"
        "orders: [hire: Extra, promote: {fighter: Fourth, place: 3}, hire: {name: A, replaces: Lead}, hire: {name: B, "
        "replaces: Third}]");
    CHECK(league.roster() == "Heir, A, Fourth, B, Extra");
    CHECK(each(league.unit()["fighters"], "place") == "1, 2, 3, 4, 5");
    CHECK(league.last("unit_cost") == 38);
    CHECK(league.last("additional") == 57);
}

TEST_CASE("Whoever has a mount at pay time is paid double, and a recruit's fee never is") {
    League league;
    league.raise("Lead, {name: Ned, mount: pony}");
    league.fight("captured: horse, orders: [give: {item: horse, to: Lead}, hire: {name: New, mount: pony}]");
    CHECK(league.last("unit_cost") == 19 + 38);
    CHECK(league.last("additional") == 19 + 40);
    league.fight("orders: [sell: {item: pony, from: Ned}]");
    CHECK(league.last("unit_cost") == 38 + 19 + 38);
}

TEST_CASE("Interest is on the original sum, however much has been repaid") {
    League league;
    league.raise("Lead", purse(0));
    league.fight("orders: [borrow: 100, buy: mail]");
    league.fight("reward: 30, orders: [repay: 40]");
    CHECK(league.last("loans") == -50);
    CHECK(league.unit()["debt"] == 60);
    CHECK(league.unit()["treasury"] == 2);
    league.fight("reward: 100");
    CHECK(league.last("loans") == -70);
    CHECK(league.unit()["debt"] == 0);
}

TEST_CASE("A short unit is offered each legal way to raise money, with what it brings") {
    League league;
    league.raise("{name: Lead, equipment: sword}, {name: Mid, status: average}, {name: Ned, mount: pony}",
                 purse(30, ", stockpile: spear"));
    league.fight();
    const auto step = league.pending().at(0);
    CHECK(step["step"] == "shortfall");
    CHECK(step["kind"] == "choice");
    CHECK(step["options"].text() == "sell spear, sell sword from Lead, sell pony from Ned, borrow 53, release Ned");
    CHECK(step["raises"].text() == "2, 5, 20, 53, 38");
    CHECK(league.unit()["treasury"] == 30);

    CHECK_HAS(league.fails("resolve . --answer 'b1/u/shortfall=release Mid'"), "the least experienced must go first");
    CHECK_HAS(league.fails("resolve . --answer 'b1/u/shortfall=hire: Bob'"), "does not raise money");
    CHECK_HAS(league.fails("resolve . --answer 'b1/u/shortfall=beg'"), "unknown way to raise money");
    CHECK(!is_file("journal.yaml"));
    league.answer("b1/u/shortfall",
                  GENERATE("sell pony from Ned", "SELL pony from ned", "sell: {item: pony, from: Ned}"));
    CHECK(league.pending().at(0)["short"] == 14);
    league.answer("b1/u/shortfall", "borrow 20");
    CHECK(league.unit()["treasury"] == 6);
    league.ok("undo");
    CHECK(league.pending().at(0)["short"] == 14);
}

TEST_CASE("The loan that is offered is enough, even when it makes an older loan fall due") {
    League league;
    league.raise("{name: Lead, status: veteran}, {name: Ned, status: veteran}, Ted", purse(60, ", debts: [100]"));
    league.fight();
    CHECK(league.pending().at(0)["short"] == 65);
    CHECK_HAS(league.pending().at(0)["options"].text(), "borrow 165");
    league.answer("b1/u/shortfall", "borrow 165");
    CHECK(league.unit()["treasury"] == 0);
    CHECK(league.unit()["debt"] == 165);
}

TEST_CASE("Lenders who get no interest may seize or dismiss, and disband the unit only if nothing can raise it") {
    League league;
    league.raise("Lead, {name: Ned, equipment: mail}", purse(0, ", debts: [100]"));
    league.fight();
    auto options = league.pending().at(0)["options"].text();
    CHECK_HAS(options, "seize mail from Ned, dismiss Ned");
    CHECK_LACKS(options, "disband");
    league.answer("b1/u/shortfall", "dismiss Ned");
    league.answer("b1/u/shortfall", "seize mail");
    CHECK(league.fate("Ned") == "dismissed");
    CHECK_LACKS(league.pending().at(0)["options"].text(), "seize");

    league.replace("units/u.yaml", "debts: [100]", "debts: [500]");
    league.answer("b1/u/shortfall", "disband");
    CHECK(league.unit()["disbanded"] == true);
}

TEST_CASE("An illegal order is refused with the rule that forbids it") {
    const auto [report, message, rule] = GENERATE(table<std::string, std::string, std::string>({
        {"orders: [release: Ned]", "because U can pay everyone", "only when the unit cannot pay"},
        {"reward: -1000, orders: [release: Mid]", "before Ned, who is only Raw", "least experienced"},
        {"reward: -1000, orders: [release: Lead]", "is the commander", "Releasing"},
        {"reward: -950, orders: [release: Ned, borrow: 99, hire: Ned]", "Ned was released", "never be hired again"},
        {"orders: [hire: {name: A, replaces: Ned}]", "still in the unit", "Anyone who has left"},
        {"fighters: {Ned: killed}, orders: [hire: {name: A, status: average, replaces: Ned}]", "who was Raw",
         "no higher status"},
        {"orders: [hire: {name: A, status: veteran}]", "must be Raw", "replaces nobody"},
        {"orders: [hire: {name: A, progress: 2}]", "cannot join with", "A recruit"},
        {"orders: [hire: Mid]", "has had a fighter named \"Mid\" already", ""},
        {"reward: -930, orders: [buy: mail]", "cannot pay 40 Groats for this, with only 6 left",
         "comes out of what is left"},
        {"orders: [repay: 5]", "it owes 0", "part of a loan"},
        {"orders: [promote: Ned]", "no place above his is vacant", "higher vacant place"},
        {"orders: [seize: {item: axe, from: Ned}]", "nothing can be seized", "lenders"},
        {"orders: [dismiss: Ned]", "nobody can be dismissed", "lenders"},
        {"orders: [disband]", "is not disbanded", "lenders"},
        {"orders: [sell: axe]", "the stockpile of U has no axe", ""},
        {"orders: [sell: {item: 2 axes, from: Ned}]", "Ned has no other axe", ""},
        {"fighters: {Ned: killed}, orders: [buy: {item: axe, for: Ned}]", "Ned is no longer in U: killed at b1", ""},
        {"orders: [buy: {item: axe, for: A}, hire: A]", "A has not joined U by this point", ""},
        {"fighters: {Ned: [rested, W]}", "Ned rested, so he cannot", "took no part"},
        {"fighters: {Lead: killed}, dice: {succession: disband}, orders: [buy: axe]", "the unit was disbanded first",
         ""},
        {"result: absent, orders: [release: Ned]", "the unit was absent", ""},
    }));
    League league;
    league.raise("Lead, {name: Mid, status: average}, {name: Ned, equipment: axe}");
    league.fight(report);
    const auto messages = league.fails("check");
    CHECK_HAS(messages, "battles/b1.yaml:4:");
    CHECK_HAS(messages, message);
    CHECK_HAS(messages, rule);
    CHECK_HAS(league.ok("status"), "held up at b1");
}
