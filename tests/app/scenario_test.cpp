#include <cmath>
#include <map>

#include "base/format.hpp"
#include "support/pdf.hpp"

namespace muster {

TEST_CASE("scenario: nothing secret is in any of the players' files") {
    const Sandbox sandbox;
    sandbox.write("scenario.yaml", R"(
        kind: scenario
        name: Raid
        rules: frontear
        contents: yes
        turns: 4
        events: [{name: Dawn, turn: 1}, {name: Hushevent, turn: 2, secret: yes}]
        forces:
          - {name: Raiders, members: [{name: Open}, {name: Hushspy, secret: yes}]}
          - {name: Hushforce, secret: yes, members: [{name: Hushguard}]}
        creatures: [{name: Hushbeast, secret: yes}]
        objectives:
          - {name: Hushgoal, secret: yes}
          - {name: Escape, needs: Hushgoal}
        tokens: [{name: Loot}, {name: Hushtoken, secret: yes}]
        tables: {traps: {secret: yes, roll: D6, rows: {1-6: Hushtrap}}}
        map:
          size: [60, 60]
          terrain: [{name: Hushpit, rectangle: [20, 20, 20, 20], secret: yes}]
        prose: |
          # Open
          :: force Raiders
          :: objectives
          :: events
          :: creatures
          :: map
          ::: sidebar
          Seen
          ::: secret Hushtitle
          # Hushheading
          Hushprose
          :: table traps
          :: force Hushforce
          :::
          :::
        )");
    sandbox.ok("print .");
    std::string known_to_gm;
    int players_files = 0;
    for (const auto& file : sandbox.files_in("output")) {
        CAPTURE(file);
        const Pdf pdf(Path("output") / file);
        if (file.starts_with("raid-gm-")) {
            known_to_gm += lower_case(pdf.text());
            continue;
        }
        ++players_files;
        CHECK_LACKS(lower_case(pdf.text()), "hush");
        CHECK(pdf.source().find("Hush") == std::string::npos);
    }
    CHECK(players_files == 9);
    for (const auto* secret :
         {"event", "spy", "force", "guard", "beast", "goal", "token", "trap", "pit", "title", "heading", "prose"})
        CHECK_HAS(known_to_gm, std::string("hush") + secret);
    CHECK_HAS(Pdf("output/raid-gm-booklet.pdf").source(), "(Hushheading)");
    CHECK_HAS(Pdf("output/raid-players-booklet.pdf").text(), "1 Escape");

    sandbox.replace("scenario.yaml", ":: map", ":: table traps");
    CHECK_HAS(sandbox.fails("print ."), "a secret one can be placed only inside a secret box");
}

TEST_CASE("scenario: marking something secret removes the older booklet that shows it") {
    const Sandbox sandbox;
    sandbox.write("scenario.yaml", "kind: scenario\nname: Raid\nprose: raid.md\n");
    sandbox.write("raid.md", "# Open\n\nHush\n");
    sandbox.ok("print .");
    sandbox.write("output/raid-notes.pdf", "mine");
    sandbox.write("raid.md", "# Open\n\n::: secret\nHush\n:::\n");
    CHECK_HAS(sandbox.run("print .").err, "Removed output/raid-booklet.pdf");
    CHECK(!is_file("output/raid-booklet.pdf"));
    CHECK(!is_file("output/raid-booklet-imposed.pdf"));
    CHECK(sandbox.read("output/raid-notes.pdf") == "mine");
}

TEST_CASE("scenario: what could leak or be lost between its files is refused") {
    const auto [more, prose, message] = GENERATE(table<std::string, std::string, std::string>({
        {"prose: raid.md", "::: secret\nA trap[^1]\n:::\n\n[^1]: Hush\n", "a secret cannot have a footnote"},
        {"prose: raid.md\nturns: 4", "---\nturns: 6\n---\nText\n", "\"turns\" is given twice"},
        {"prose: [raid.md, raid.md]", "Text\n", "raid.md is listed twice"},
    }));
    const Sandbox sandbox;
    sandbox.write("scenario.yaml", "kind: scenario\nname: Raid\n" + more);
    sandbox.write("raid.md", prose);
    CHECK_HAS(sandbox.fails("print ."), message);
}

TEST_CASE("scenario: the starter prints, and a figure that is changed once changes everywhere") {
    const Sandbox sandbox;
    sandbox.ok("new scenario tower");
    sandbox.replace("tower/scenario.yaml", "1-4: [Wolf, 1]\n      5-6", "1-5: [Wolf, 1]\n      6");
    sandbox.replace("tower/scenario.yaml", "turns: 8", "turns: 11");
    CHECK(sandbox.run("print tower").err.find("warning") == std::string::npos);
    const auto booklet = Pdf("output/tower-players-booklet.pdf").text();
    CHECK_HAS(booklet, "1–5 Wolf 1 6 Wolf D3");
    CHECK_HAS(booklet, "only 11 turns");
    CHECK_HAS(Pdf("output/tower-turn-track.pdf").text(), "9 10 11");
    CHECK_HAS(Pdf("output/tower-objectives.pdf").text(), "Light the beacon Only after 1");
    CHECK_HAS(Pdf("output/tower-gm-creature-cards.pdf").text(), "1–2 Flee Circle");
    CHECK_HAS(Pdf("output/tower-character-cards.pdf").text(), "Sword, lantern");
    CHECK(Pdf("output/tower-tokens.pdf").find("Creature").size() == 12);
    CHECK_HAS(sandbox.ok("roll prowlers --odds --in tower"), "5/6");
}

TEST_CASE("scenario: forces come from a campaign's rosters as they now stand") {
    const Sandbox sandbox;
    sandbox.copy_example("gorbage");
    sandbox.copy_example("the-ferrymans-price");
    const auto unit = sandbox.data("gorbage")["units"].list().at(0);
    const auto force = sandbox.data("the-ferrymans-price")["forces"].list().at(0);
    REQUIRE(force["members"].list().size() == unit["fighters"].list().size());
    sandbox.ok("print the-ferrymans-price --only players-booklet");
    const auto booklet = Pdf("output/the-ferrymans-price-players-booklet.pdf").text();
    for (std::size_t i = 0; i < unit["fighters"].list().size(); ++i) {
        const auto& fighter = unit["fighters"].list()[i];
        CHECK(force["members"].list()[i]["stats"].list().at(0)["value"] == fighter["status"]);
        CHECK_HAS(booklet, fighter["name"].text());
    }
    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
        {"name: Gorbage's Goblins", "name: Gorbage's Gobblins", "did you mean \"Gorbage's Goblins\""},
        {"../gorbage", "../garbage", "there is no campaign at"},
        {"../gorbage", "../../elsewhere", "outside the document's folder"},
        {"wounds,", "wuonds,", "unknown field of a fighter"},
    }));
    sandbox.replace("the-ferrymans-price/scenario.yaml", from, to);
    CHECK_HAS(sandbox.fails("check the-ferrymans-price"), message);
}

TEST_CASE("scenario: the same seed gives the same set-up, and another player only adds to it") {
    const Sandbox sandbox;
    sandbox.copy_example("wynter-solstice");
    for (const std::string run : {"7 -o a", "7 -o b", "8 -o c"})
        sandbox.ok("print wynter-solstice --only gm-set-up --players 3 --seed " + run);
    const auto sheet = [&](const Path& folder) { return read_bytes(folder / "wynter-solstice-gm-set-up.pdf"); };
    CHECK((sheet("a") == sheet("b")));
    CHECK((sheet("a") != sheet("c")));

    const auto three = sandbox.data("wynter-solstice --players 3 --seed 7")["set_up"]["creatures"].list();
    const auto four = sandbox.data("wynter-solstice --players 4 --seed 7")["set_up"]["creatures"].list();
    REQUIRE(four.size() > three.size());
    CHECK(std::equal(three.begin(), three.end(), four.begin()));
    const auto text = Pdf("a/wynter-solstice-gm-set-up.pdf").text();
    for (const auto& one : three)
        CHECK_HAS(text, join({one["number"].text(), one["name"].text(), one["x"].text(), one["y"].text(),
                              capitalised(one["facing"].text())},
                             " "));
}

TEST_CASE("scenario: the set-up follows its dice, and keeps to open ground in the forest") {
    const Sandbox sandbox;
    sandbox.copy_example("wynter-solstice");
    const auto view = sandbox.data("wynter-solstice --players 20 --seed 1");
    std::map<std::string, std::int64_t> rolled{{"Dodo", 20}}, placed;
    std::int64_t denizens = 0;
    for (const auto& roll : view["set_up"]["rolls"].list()) {
        if (roll["depth"] == 0) denizens += roll["roll"].whole();
        if (roll["depth"] == 1) --denizens;
        const auto result = roll["result"].text();
        if (!result.empty() && result.find(" or ") == std::string::npos)
            rolled[result] += result == "Giant Spider" ? 2 : 1;
    }
    CHECK(denizens == 0);
    const Strings compass{"north", "east", "south", "west"};
    for (const auto& one : view["set_up"]["creatures"].list()) {
        ++placed[one["name"].text()];
        CHECK(one["y"].whole() < 66);
        CHECK(std::hypot(one["x"].whole() - 62, one["y"].whole() - 24) > 4.5);
        CHECK(one["facing"].text() == compass.at(static_cast<std::size_t>(one["bearing"].whole() / 90)));
    }
    CHECK(placed == rolled);
}

TEST_CASE("scenario: each slip in the data has its message") {
    const Sandbox sandbox;
    const std::string wolf = "creatures: [{name: Wolf}]\n", map = "map: {size: [60, 40], terrain: [{name: A, ";
    const auto [yaml, message] = GENERATE_COPY(table<std::string, std::string>({
        {"creatures: [{name: Wolf, secert: yes}]", "did you mean \"secret\"?"},
        {"creatures: [{name: Wolf, secret: yse}]", "expected yes or no"},
        {"creatures:\n  - name: Wolf\n    secret:\n", "yes or no is missing"},
        {"creatures:\n  - name: Wolf\n    about: >\n      Hush\n      secret: yes\n", "a secret cannot be marked here"},
        {"creatures: [{name: Wolf, stats: {move: 1, secret: yes}}]", "a secret cannot be marked here"},
        {"tables: {loot: {rows: {gold: 1, secret: yes}}}", "a secret cannot be marked here"},
        {"about: '::: secret'", "a secret cannot be marked here"},
        {"creatures: [{name: Wolf}, {name: wolf}]", "there is a creature named \"wolf\" already"},
        {"creatures: [{name: Wolf, picture: wolf.png}]", "3:35: error: there is no picture named"},
        {"creatures: [{name: Wolf, actions: howls}]", "unknown table \"howls\""},
        {wolf + "tables: {wolf: {columns: [a], rows: {1: x, 3-6: y}}}", "has no row for a roll of 2"},
        {wolf + "tables: {wolf: {columns: [a], rows: {low: x}}}", "\"low\" is not a result of a die"},
        {wolf + "tables: {wolf: {rows: {1-6: x}}}", "needs a column for each circumstance"},
        {"forces: [{name: A, columns: [move], members: [{name: B, mvoe: 1}]}]", "did you mean \"move\"?"},
        {"forces: [{name: A, columns: [secret], members: [{name: B}]}]", "a column cannot be called \"secret\""},
        {"objectives: [{name: A, needs: 2}, {name: B, needs: A}]", "need each other in a circle"},
        {"objectives: [{name: A, needs: 3}]", "unknown objective \"3\""},
        {"objectives: [{name: A}, {name: B, id: 1}]", "there is an objective 1 already"},
        {"events: [{name: A, turn: 1}]", "events need a number of turns"},
        {"turns: 3\nevents: [{name: A, turn: 4}]", "at most 3"},
        {"tokens: [{name: A, colour: gren}]", "scenario.yaml:3:28: error: \"gren\" is not a colour"},
        {"tokens: [{name: A, icon: skul}]", "scenario.yaml:3:26: error: unknown icon"},
        {"tables: {traps: {secret: yes, rows: {pit: 1}}}\nhouse-rules: {traps: {pit: 2}}", "4:15: error"},
        {"hyphenate: elvish", "3:12: error: there is no hyphenation dictionary"},
        {"map: {size: 60}", "a map's size is [width, depth]"},
        {"map: {size: [60, 0]}", "a distance on a map is more than 0"},
        {map + "colour: red}]}", "needs one shape"},
        {map + "rectangle: [1, 2]}]}", "a rectangle is [east, south, width, depth]"},
        {map + "spots: [10, 20]}]}", "a point is [east, south]"},
        {map + "spots: [[70, 20]]}]}", "this is off the map, which is 60 × 40 cm"},
        {map + "outline: [[1, 1], [2, 2]]}]}", "needs at least 3 points"},
        {wolf + map + "spots: [[30, 20]], radius: 90}]}\nset-up: {once: {creature: Wolf}}", "there is no open ground"},
        {"set-up: {within: Wood}", "this needs the scenario to have a map"},
        {"set-up: {once: {times: 2}}", "names either a table or a creature"},
        {"set-up: {players: 21}", "at most 20"},
        {wolf + "set-up: {once: {creature: Wolf, times: 501}}", "limit of 500 creatures"},
        {"tables: {t: {roll: D6, rows: {1-6: x}}}\nset-up: {once: {table: t, times: 9999}}", "limit of 2000 rolls"},
        {"tables: {t: {roll: D6, rows: {1-6: x}}}\nset-up: {facing: t}", "needs a \"bearing\""},
        {wolf + "tables: {t: {roll: D100, columns: [creature], rows: {1-99: Wolf, 100: Wlof}}}\nset-up: {once: {table: "
                "t}}",
         "unknown creature \"Wlof\""},
        {"rules: frontear\nsettings: {spotting_radius: 30}", "is a length, with its unit"},
        {"rules: frontear\nsettings: {spoting_radius: 30cm}", "did you mean \"spotting_radius\"?"},
        {"rules: frontear\nsettings: {spotting_angle: 400}", "4:28: error: the spotting angle is from 10 to 360"},
    }));
    sandbox.write("text.md", "Text\n");
    sandbox.write("scenario.yaml", "kind: scenario\nprose: text.md\n" + yaml + "\n");
    CHECK_HAS(sandbox.fails("check ."), message);
}

TEST_CASE("scenario: lists and maps have limits, and an option that does nothing says so") {
    const Sandbox sandbox;
    std::string points;
    for (int i = 0; i <= 2000; ++i) points += "[1, 1],";
    sandbox.write("text.md", "Text\n");
    sandbox.write("scenario.yaml", "kind: scenario\nprose: text.md\ntokens: [" + points +
                                       "]\nmap: {size: [9, 9], terrain: {name: A, spots: [" + points + "]}}\n");
    const auto messages = sandbox.fails("check .");
    CHECK_HAS(messages, "longer than the limit of 500");
    CHECK_HAS(messages, "more than the limit of 2000 points");
    CHECK_HAS(sandbox.run("check text.md --players 2").err, "no set-up to roll, so --players changes nothing");
}

TEST_CASE("scenario: a secret creature takes its row, its actions and the tables that bring it into the secret") {
    const Sandbox sandbox;
    const auto with_prose = [&](std::string_view prose) {
        sandbox.write("s.yaml", fmt::format(R"(
            kind: scenario
            prose: "{}\n"
            creatures: [{{name: Wolf, stats: beasts}}, {{name: Troll, stats: beasts, secret: yes}}]
            tables:
              beasts: {{columns: [move], rows: {{Wolf: [8], Troll: [4]}}}}
              troll: {{columns: [does], rows: {{1-6: [Roar]}}}}
              lair: {{roll: D6, columns: [creature], rows: {{1-5: [Wolf], 6: [Troll]}}}}
            )",
                                            prose));
    };
    with_prose(R"(:: table beasts\n::: secret\n:: table troll\n:: table lair\n:::)");
    sandbox.ok("print s.yaml");
    CHECK_HAS(Pdf("output/s-players-booklet.pdf").text(), "Wolf 8");
    CHECK_LACKS(Pdf("output/s-players-booklet.pdf").text(), "Troll");
    CHECK_HAS(Pdf("output/s-gm-booklet.pdf").text(), "Troll SECRET 4");
    for (const auto* open : {":: table troll", ":: table lair"}) {
        with_prose(open);
        CHECK_HAS(sandbox.fails("print s.yaml"), "a secret one can be placed only inside a secret box");
    }
}

TEST_CASE("scenario: a secret with no colon, and a number that a secret has made doubtful, are refused") {
    const Sandbox sandbox;
    const std::string start = "kind: scenario\nprose: \"Go\\non\"\nturns: 3\n";
    sandbox.write("s.yaml", start + "events:\n  - name: Flood\n    turn: 2\n    about: It rises.\n      secret yes\n");
    CHECK_HAS(sandbox.fails("check"), "a secret cannot be marked here");
    const auto objectives = start + "objectives: [{name: A}, {name: B, secret: yes}, {name: C}, {name: D, needs: ";
    sandbox.write("s.yaml", objectives + "2}]");
    CHECK_HAS(sandbox.fails("check"), "objective 2 is not at place 2 in the list");
    sandbox.write("s.yaml", objectives + "[1, C]}]");
    CHECK(sandbox.data()["objectives"].list().back()["needs"].list().back()["name"] == Value("C"));
}

}  // namespace muster
