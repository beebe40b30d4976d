// Slips in a campaign's files that would otherwise change a figure without a word.
#include "base/format.hpp"
#include "support/league.hpp"
#include "support/pdf.hpp"

using namespace muster;

TEST_CASE("A slip in a battle's line is named, and never dropped") {
    const auto [report, message] = GENERATE(table<std::string, std::string>({
        {"fighters: {Ned killed}", R"("Ned killed" is not of the form "key: value")"},
        {"fighters: {Ned: W, routed}", "a value with a comma in it needs [ ] or quotes"},
        {"reward:120", "a colon needs a space after it"},
        {"fighters: {Nedd: }", "did you mean \"Ned\"?"},
        {"result: absent, reward: 50", "the unit was absent, so this cannot have happened to it"},
    }));
    League league;
    league.raise("Lead, Ned");
    league.fight(report);
    CHECK_HAS(league.fails("check"), message);
}

TEST_CASE("A battle's file in the wrong folder is pointed out, and so is one that has gone") {
    League league;
    league.raise("Lead");
    league.fight();
    league.fight();
    league.ok("resolve --auto");
    std::filesystem::rename("battles/b2.yaml", "b2.yaml");
    const auto result = league.run("status");
    CHECK_HAS(result.err, "this file is not read, because it is not in battles/");
    CHECK_HAS(result.out, "U: the battle b2 is no longer part of its history");
}

TEST_CASE("An id keeps the answers of a name that has changed") {
    League league;
    league.raise("Lead, Ned");
    league.fight("fighters: {Ned: W}");
    league.answer("b1/u/death-from-wounds/ned", "99");
    league.replace("units/u.yaml", "Ned", "Edward");
    league.replace("battles/b1.yaml", "Ned", "Edward");
    CHECK_HAS(league.ok("status"), "Was that renamed Edward?");
    league.replace("units/u.yaml", "Edward", "{name: Edward, id: ned}");
    CHECK(league.pending().empty());
}

TEST_CASE("A unit's file that cannot be read is one fault, not one for each of its battles") {
    League league;
    league.write("units/u.yaml", GENERATE("", "name: [U", "{race: goblin, type: regular, funds: 9}"));
    league.fight();
    CHECK_LACKS(league.fails("check"), "battles/");
}

TEST_CASE("A unit cannot trade before it joins") {
    League league;
    league.raise("{name: Lead, equipment: axe}");
    league.raise("Boss", "race: orc, type: bandit, funds: 500, joins: 3", "V");
    league.write("battles/b1.yaml",
                 "{name: b1, round: 1, units: {U: won}, trades: [{from: U, carried-by: Lead, to: V, item: axe}]}");
    CHECK_HAS(league.fails("check"), "V has not joined yet, and cannot trade");
}

TEST_CASE("A unit that disbands has the reward that it lost in its ledger") {
    League league;
    league.raise("Lead");
    league.fight("reward: 120, fighters: {Lead: killed}");
    CHECK(league.unit()["disbanded"].truthy());
    CHECK(league.unit()["treasury"] == 1000);
    CHECK_HAS(league.ok("data"), "Disbanded before: +120 Groats");
}

TEST_CASE("An item that a house rule takes off the lists can be kept, but not bought") {
    League league("house-rules: [{from-round: 2, prices: {axe: removed}}]");
    league.raise("{name: Lead, equipment: axe}");
    league.fight();
    league.fight();
    league.ok("check");
    league.fight("orders: [{buy: {item: axe}}]");
    CHECK_HAS(league.fails("check"), "axe has no price in this round");
}

TEST_CASE("A link cannot bring in a file from outside the campaign") {
    const Sandbox box;
    box.ok("new campaign club");
    box.write("private.yaml", "name: Hush");
    std::filesystem::create_symlink("../../private.yaml", "club/units/link.yaml");
    const auto messages = box.fails("check club");
    CHECK_HAS(messages, "is a link that leads outside its folder");
    CHECK_LACKS(messages, "Hush");
}

TEST_CASE("House rules start in a limited number of rounds") {
    std::string rules = "house-rules:\n";
    for (int round = 1; round <= 202; ++round)
        rules += fmt::format("  - {{from-round: {0}, prices: {{axe: {0}}}}}\n", round);
    const League league(rules);
    CHECK_HAS(league.fails("check"), "more than the limit of 200 rounds");
}

TEST_CASE("For a two-sided night pack, every paper starts on a fresh sheet") {
    League league;
    league.raise("Lead");
    league.ok("print --night -o one");
    league.ok("print --night --two-sided -o two");
    const auto file = league.files_in("one").front();
    const Pdf one(Path("one") / file), two(Path("two") / file);
    CHECK(two.pages() > one.pages());
    CHECK(two.text(2).empty());
    CHECK(two.text(3) == one.text(2));
}

TEST_CASE("A dash that parts a house rule from its round is refused") {
    const League league("house-rules:\n  - from-round: 4\n  - interest_percent: 50");
    CHECK_HAS(league.fails("status"), "this house rule has a round, but changes nothing");
}

TEST_CASE("An order that is typed as it is spoken is refused, with its proper form") {
    for (const auto& [order, message] : {std::pair{"hire: Ted, Tom", "could be one fighter's name, or more than that"},
                                         {"hire: Ted (average)", "could be one fighter's name"},
                                         {"hire: Ted with spear", "could be one fighter's name"},
                                         {"borrow 50", "in a file it is written as in \"- borrow: 100\""},
                                         {"buy: axe\n    - sell: axe", "the rules carry out this order later"}}) {
        const League league;
        league.raise("Lead, \"Ned, son of Ned\"");
        league.write("battles/b.yaml",
                     std::string("name: B\nround: 1\nunits:\n  U:\n    result: won\n    orders:\n    - ") + order);
        CHECK_HAS(league.fails("check"), message);
    }
}

TEST_CASE("At the prompt, a mistyped answer can be taken back") {
    League league;
    league.raise("Lead, Ned, Tom");
    league.fight("reward: -990, fighters: {Ned: W}");
    const auto talk = league.run("resolve", "undo\n7\n99\nhelp\nundo\n77\nquit\n").err;
    for (const auto* words : {"Nothing has been answered here yet", "the options are numbered from 1 to",
                              "Took back b1/u/death-from-wounds/ned = 7"})
        CHECK_HAS(talk, words);
    CHECK(league.roster() == "Lead, Ned, Tom");
    CHECK(each(league.data()["pending"], "step") == "shortfall");
    CHECK_HAS(league.fails("resolve --answer 'b1/u/shortfall=sell bow from Ned'"), "the answer: error: Ned has no bow");
}
