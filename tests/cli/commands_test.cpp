// The command line, and the commands that answer questions.
#include "base/format.hpp"
#include "cli/command.hpp"
#include "support/league.hpp"

using namespace muster;

TEST_CASE("Every command has help, and misuse exits with status 2") {
    const Sandbox box;
    for (const auto& command : commands()) {
        CHECK_HAS(box.ok(command.name + " --help"), "muster " + command.name + " [OPTIONS]");
        CHECK_HAS(box.ok("--help"), command.summary);
    }
    CHECK(box.ok("--version").starts_with("muster "));
    for (const auto& [line, message] : {std::pair("pritn", "did you mean \"print\"?"),
                                        {"print --papr a4", "did you mean \"--paper\"?"},
                                        {"print --paper a9", "a9 not in"},
                                        {"status a b", "one word too many"},
                                        {"new campaign", "DIR is required"},
                                        {"--frob", "unknown option"}}) {
        const auto result = box.run(line);
        CHECK(result.status == 2);
        CHECK(result.out.empty());
        CHECK_HAS(result.err, message);
    }
}

TEST_CASE("A path that is no document is explained") {
    const League league;
    league.raise("Lead");
    league.write("notes.doc", "x");
    league.write("empty/readme.txt", "x");
    league.write("two/a.yaml", "kind: sheet\ntemplate: {body: a}");
    league.write("two/b.yaml", "kind: sheet\ntemplate: {body: b}");
    league.write("odd/a.yaml", "kind: campain");
    for (const auto& [line, message] :
         {std::pair("print nowhere.yaml", "nowhere.yaml: error: cannot read it: no such file"),
          {"print notes.doc", "does not read files of this type"},
          {"print empty", "there is no document in this folder"},
          {"print units/u.yaml", "not a document by itself"},
          {"data two", "several documents here"},
          {"status two", "there is no campaign here"},
          {"print odd", "did you mean \"campaign\"?"},
          {"print two --unit U", "--unit does not apply to a sheet"},
          {"print two --night", "--night is for campaigns"},
          {"data campaign.yaml --data x.yaml", "--data does not apply to a campaign"},
          {"print two -o notes.doc", "cannot make it"}})
        CHECK_HAS(league.fails(line), message);
}

TEST_CASE("New starts a campaign that works, with a seed of its own, and never overwrites") {
    const Sandbox box;
    const std::string rules = GENERATE("", " --rules lanternfall");
    box.ok("new campaign mine" + rules);
    CHECK(box.run("check mine").err.empty());
    CHECK_HAS(box.ok("print mine"), "-roster.pdf");
    CHECK_LACKS(box.read("mine/campaign.yaml"), "A-NEW-SEED");
    box.write("other/campaign.yaml", "precious");
    CHECK_HAS(box.fails("new campaign other" + rules), "exists already, so nothing was made");
    CHECK(box.files_in("other") == Strings{"campaign.yaml"});
    CHECK(box.read("other/campaign.yaml") == "precious");
    CHECK_HAS(box.fails("new sheet x --rules dresda"), "has no sheet to start from");
}

TEST_CASE("Battle writes the next file with the right units and names, and only exceptions need typing") {
    League league;
    league.raise("Lead, 'Grim: the Elder', 'No', '007', Gone");
    league.raise("Boss", "race: orc, type: bandit, funds: 500", "V");
    league.fight("fighters: {Gone: killed}");
    const Path file = "battles/02-millers-ford.yaml";
    CHECK(league.ok("battle . \"Miller's Ford\"") == file.string() + "\n");
    CHECK_LACKS(league.read(file), "Gone");
    CHECK_HAS(league.run("check").err, "warning: U has no result yet");
    CHECK(league.data()["round"] == 1);

    league.replace(file, "result: ", "result: won");
    league.replace(file, "Elder\": ", "Elder\": routed");
    league.replace(file, "007: ", "007: killed");
    CHECK(league.roster() == "Lead, Grim: the Elder, No");
    CHECK(league.last("unit_cost") == 38);
    CHECK_HAS(league.fails("battle . \"millers ford\""), "there is a battle named");
    CHECK(league.ok("battle --unit V") == "battles/03-round-3.yaml\n");
    CHECK(league.ok("battle . Rematch --unit U") == "battles/03-rematch.yaml\n");
    CHECK_HAS(league.run("battle . Again --unit U --round 1").err, "has fought in round 1 already");
}

TEST_CASE("Explain gives the rule and the lines behind a sum, and behind a fighter's status") {
    const Sandbox box;
    box.copy_example("gorbage");
    const auto sum = box.ok("explain gorbage 209");
    for (const auto* words : {"Deadman's Hill (round 1)", "Unit Cost: 209", "wages[goblin][experienced] = 36",
                              "Pervurtz is not paid: killed", "01-deadmans-hill.yaml:9", "a rider is paid double"})
        CHECK_HAS(sum, words);
    const auto fighter = box.ok("explain gorbage snagrat");
    for (const auto* words : {"4 of 6 battles in a row towards Veteran", "04-millers-ford.yaml:10",
                              "routed, so this battle does not count and the run is broken", "must be in a row"})
        CHECK_HAS(fighter, words);
    CHECK_HAS(box.ok("explain gorbage Pigpenz \"Gorbage's Goblins\""), "Balance: 284 + 500 - 228 - 55 = 501");
    CHECK_HAS(box.ok("explain gorbage loans \"Crow's Gap\""), "interest_percent = 10");
    CHECK_HAS(box.fails("explain gorbage Snagrot"), "did you mean \"Snagrat\"?");
    CHECK_HAS(box.fails("explain gorbage 99999"), "nothing in the books matches");
}

TEST_CASE("Roll gives dice and tables, and their exact odds") {
    const Sandbox box;
    CHECK_HAS(box.ok("roll 2d6 --odds"), "  7  16.67%      1/6   58.33%   58.33%");
    CHECK(box.ok("roll 3D6+2 --seed 1 --times 5") == box.ok("roll 3D6+2 --seed 1 --times 5"));
    CHECK_HAS(box.ok("roll injuries --rules lanternfall --odds"), "11-14  11.11%      1/9  Dead");
    CHECK_HAS(box.ok("roll injuries --rules lanternfall --odds"), "1/36    Lame (-1)");
    CHECK_HAS(box.ok("roll injuries --rules lanternfall --rolled 23"), "Injuries, D66 = 23: Wounded\n  Wounds, D6 = ");
    CHECK_HAS(box.fails("roll injures --rules lanternfall"), "did you mean \"injuries\"?");
    CHECK_HAS(box.fails("roll 1000d6"), "past the limit of 100 dice");
}

TEST_CASE("Simulate finds the chance of insolvency and the reward that breaks even") {
    const League league;
    league.raise("{name: Lead, status: veteran}, {name: Ned, status: experienced}",
                 "race: goblin, type: regular, treasury: 100");
    const std::string peace =
        "simulate --battles 4 --runs 100 --assume killed=0 --assume wounded=0 --assume routed=0 --assume reward=";
    const auto row = [&](const std::string& command) {
        const auto text = league.ok(command);
        const auto cells = split(std::string_view(text).substr(
                                     text.find("\nU ") + 1, text.find('\n', text.find("\nU ") + 1) - text.find("\nU ")),
                                 " \n");
        return join({cells.begin(), cells.end()}, " ");
    };
    CHECK(row(peace + "59") == "U 100 0.0% - 0.0% 0 (0 to 0) 84");
    CHECK(row(peace + "58") == "U 100 100.0% battle 4 0.0% - 84");

    // With nothing else, one battle is unpaid for just when Ned does not rout, which is 7 times in 10.
    const auto risky =
        row("simulate --battles 1 --runs 20000 --assume killed=0 --assume wounded=0 --assume routed=30 --assume "
            "reward=-40");
    CHECK(std::stod(risky.substr(6)) == Approx(70).margin(1));
    CHECK(league.ok("simulate --runs 300") == league.ok("simulate --runs 300"));
    CHECK_HAS(league.fails("simulate --assume rewrd=1"), "did you mean \"reward\"?");
    CHECK_HAS(league.fails("simulate --assume killed=101"), "expected at most 100");
}
