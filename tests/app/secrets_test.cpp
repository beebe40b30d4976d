// Nothing that is secret reaches a file without "gm-" in its name.
#include <map>

#include "base/format.hpp"
#include "base/random.hpp"
#include "support/pdf.hpp"

using namespace muster;

namespace {

/// The pages' text, and the bookmarks and metadata, of the players' files or of the game master's.
std::string all_text(const Sandbox& box, bool of_game_master) {
    std::string text;
    for (const auto& name : box.files_in("output")) {
        if ((name.find("gm-") != npos) != of_game_master) continue;
        text += name + shell(fmt::format("pdftotext -raw 'output/{0}' -; qpdf --json 'output/{0}'", name)).out;
    }
    return lower_case(text);
}

/// One way to keep the word @ secret: prose for it, and lines under the scenario's keys.
struct Hiding {
    std::string prose;
    std::vector<std::pair<std::string, std::string>> lines;
};

std::string boxed(std::string_view text) { return fmt::format("::: secret\n{}\n:::", text); }

std::vector<Hiding> hidings() {
    return {
        {boxed("It was @.")},
        {"::: secret @\nA title.\n:::"},
        {boxed("# @\n\n## More @\n\n| @ |\n| - |\n| @ |")},
        {"::: sidebar\n" + boxed("@") + "\n:::"},
        {"::: gm-only\n@\n:::"},
        {"::: sidebar GM notes\n@\n:::"},
        {"> [!secret] The truth of @\n> It was @."},
        {"> [!SECRET]-\n> First\nand lazily @.\n>\n> - @"},
        {"> [!note] For the GM\n> @"},
        {"- An item\n\n  > [!dm-note]+ @"},
        {"> [!tip] Open\n> > [!spoiler]\n> > @"},
        {"> **GM note:** @ did it."},
        {"> [!NOTE]\n> **GM only:** @"},
        {"> Open\n> **DM note:** @\n>\n> And @."},
        {"**GM note:** @ did it."},
        {"## Plot (GM only)\n\n@\n\n### More\n\n@\n\n## Open"},
        {"",
         {{"creatures", "- {name: Bear, secret: yes}"},
          {"house-rules", "- {bear: {1: {wounded: @}}, reason: It guards @}"}}},
        {boxed(":: table dodo"), {{"house-rules", "- {dodo: {1: {wounded: Halt}}, reason: @}"}}},
        {"",
         {{"creatures", "- {name: @, secret: yes}"},
          {"tokens", "- {name: Two @s}"},
          {"tables", "met#: {rows: {dawn: @}}"}}},
        {"", {{"forces", "- {name: @, about: @, secret: yes, members: [{name: @ Junior}]}"}}},
        {":: force Open #", {{"forces", "- {name: Open #, members: [{name: Ned #}, {name: @, secret: yes}]}"}}},
        {boxed(":: force Band #"), {{"forces", "- {name: Band #, columns: [a], members: [{name: Bo #, a: @}]}"}}},
        {"> [!secret]\n> Here:\n> :: force Gang #\n> So.", {{"forces", "- {name: Gang #, members: [{name: @}]}"}}},
        {"", {{"creatures", "- {name: @, secret: yes}"}, {"tokens", "- {name: @}"}}},
        {boxed(":: creature @"), {{"creatures", "- {name: @, stats: {bite: 2}}"}}},
        {":: creature Dog #",
         {{"creatures", "- {name: Dog #, stats: bites#, actions: acts#}"},
          {"tables", "bites#: {secret: yes, columns: [bite], rows: {Dog #: @}}"},
          {"tables", "acts#: {secret: yes, columns: [always], rows: {1-6: @}}"}}},
        {":: table herd#",
         {{"creatures", "- {name: @, stats: herd#, secret: yes}"},
          {"tables", "herd#: {columns: [bite], rows: {Cow: 1, @: @}}"}}},
        {boxed(":: table loot#"),
         {{"tables", "loot#: {title: @, roll: D6, columns: [result, then], rows: {1-6: [@, more#]}}"},
          {"tables", "more#: {roll: D6, rows: {1-6: @}}"}}},
        {"",
         {{"creatures", "- {name: @, stats: speeds, secret: yes}"},
          {"house-rules", "- {speeds: {@: [1, 2, 3]}, reason: Hungry @}"}}},
        {"",
         {{"creatures", "- {name: @, secret: yes}"}, {"house-rules", "- {stalking_bonus: 1#, reason: The @ is near}"}}},
        {"", {{"objectives", "- {name: @, secret: yes}"}, {"objectives", "- {name: Win #, needs: @}"}}},
        {boxed(":: objectives"), {{"objectives", "- {name: @}"}}},
        {"", {{"events", "- {name: @, turn: 2, secret: yes}"}}},
        {boxed(":: events"), {{"events", "- {name: Dawn #, about: @, turn: 1}"}}},
        {"", {{"tokens", "- {name: @, secret: yes}"}}},
        {":: map", {{"terrain", "- {name: @, rectangle: [1, 1, 40, 20], secret: yes}"}}},
    };
}

/// Papers of the user's own, which print whatever they are given.
constexpr std::string_view prying_papers = R"yaml(papers:
  - booklet
  - reference
  - character-cards
  - objectives
  - turn-track
  - tokens
  - name: everything
    template: &everything
      uses: [scenario/parts]
      body:
        - {each: table in values(rules.tables) where (table.name otherwise nothing) not in shipped, use: data-table}
        - {each: creature in creatures, column: [{use: profile, let: {member: creature}}, {when: creature.actions, use: action-table, let: {table: creature.actions}}]}
        - {each: force in forces, use: force}
        - {each: thing in objectives + events + tokens + list(map.terrain otherwise nothing), text: $(thing.name) $(thing.about), bookmark: $(thing.name)}
        - {each: rule in rules.house_rules, text: $(rule.subject) $(rule.after) $(rule.reason)}
      formulas: {shipped: "['wild_boar', 'giant_spider', 'bear', 'chimera', 'manticore', 'jabberwocky', 'hippogriff', 'dodo']"}
  - {name: gm-everything, template: *everything}
)yaml";

}  // namespace

TEST_CASE("A word that is planted in any place that can be secret is in no players' file") {
    const int seed = GENERATE(range(0, 6));
    CAPTURE(seed);
    Random random("secrets", std::to_string(seed));
    std::map<std::string, std::string> keys;
    std::string prose = "# Open\n\nFor all to see.\n";
    Strings planted;
    const auto all = hidings();
    for (std::size_t i = 0; i < all.size(); ++i) {
        // Each way is tried at least twice, among others that are picked by chance.
        if (static_cast<int>(i) % 3 != seed % 3 && random.die(4) > 1) continue;
        const auto& word = planted.emplace_back(fmt::format("zq{}{}x", char('a' + i / 10), char('a' + i % 10)));
        const auto filled = [&](const std::string& text) { return replace_all(text, "@", word); };
        const auto numbered = [&](const std::string& text) {
            return replace_all(filled(text), "#", std::to_string(i));
        };
        prose += "\n" + (all[i].lines.empty() ? filled(all[i].prose) : numbered(all[i].prose)) + "\n\nOpen again.\n";
        for (const auto& [key, line] : all[i].lines) keys[key] += "\n    " + numbered(line);
    }
    auto scenario =
        fmt::format("kind: scenario\nname: Raid\nrules: frontear\nprose: raid.md\nturns: 3\n{}", prying_papers);
    for (const auto& [key, lines] : keys)
        scenario += fmt::format("{}:{}\n", key == "terrain" ? "map:\n  size: [60, 40]\n  terrain" : key, lines);
    const Sandbox box;
    box.write("scenario.yaml", scenario);
    box.write("raid.md", prose);
    box.ok("print");

    const auto open = all_text(box, false), secret = all_text(box, true);
    CHECK_HAS(open, "for all to see");
    for (const auto& word : planted) {
        CAPTURE(word);
        CHECK(open.find(word) == npos);
        CHECK(secret.find(word) != npos);
    }
}

TEST_CASE("What is also placed in the open, or says that it is not secret, stays with the players") {
    const Sandbox box;
    box.write("scenario.yaml", R"(
        kind: scenario
        name: Raid
        prose: |
          The prize is $(settings.prize), or $(settings.secret).

          :: force Guards
          :: table wanderers

          > [!note] Secret door
          > It creaks.

          > **Keeper:** Who goes there?

          > **GM:** You see a door.
          > **Ann:** I open it.

          ::: secret
          :: force Guards
          :: force Scouts
          :: creature Wolf
          :: objectives
          :::
        settings: {prize: 50, secret: {value: 3}}
        forces: [{name: Guards, members: [{name: Gil}]}, {name: Scouts, secret: no, members: [{name: Sal}]}]
        creatures: [{name: Wolf, stats: {bite: fierce}}]
        objectives: [{name: Hide}, {name: Pounce, needs: 1}]
        tables:
          wanderers: {roll: D6, columns: [result, creature], rows: {1-6: [Howling, Wolf]}}
    )");
    box.ok("print");
    const auto open = all_text(box, false);
    for (const auto* text :
         {"the prize is 50, or 3", "gil", "sal", "howling", "it creaks", "who goes there", "you see a door"})
        CHECK_HAS(open, text);
    for (const auto* text : {"fierce", "pounce"}) CHECK_LACKS(open, text);
    CHECK_HAS(Pdf("output/raid-gm-objectives.pdf").text(), "Only after 1");
}

TEST_CASE("A mark of secrecy whose end is uncertain is refused, and nothing is written") {
    const std::string text = GENERATE(
        "!!! secret \"Why\"\n    Hush", "??? note \"GM only\"\n    Hush", "```ad-gm\nHush\n```", "{{secret\nHush\n}}",
        "{{< spoiler >}}Hush{{< /spoiler >}}", "[gm]\nHush\n[/gm]", "<section class=\"secret\">\nHush\n</section>",
        "<details>\n<summary>GM only</summary>\nHush\n</details>", "> Open\n> [!secret]\n> Hush", "[Hush]{.secret}",
        ">!Hush!<", "A door. [secret]Hush[/secret]", "It is [GM: hush] shut.", "```ad-note\ntitle: GM only\nHush\n```",
        "<!-- secret:begin -->\nHush\n<!-- secret:end -->", "> [!secret]\n\nHush",
        "A <span class=\"gm-only\">hush</span>.");
    CAPTURE(text);
    const Sandbox box;
    box.write("notes.md", "Open.\n\n" + text + "\n");
    CHECK_HAS(box.fails("print notes.md"), "secret");
    CHECK(!is_folder("output"));
}

TEST_CASE("No way of printing leaves an older players' file with what has become secret") {
    const auto [options, change] = GENERATE(table<std::string, std::string>({
        {"--only turn-track", ""},
        {"--png --dpi 10", ""},
        {"--changed --only gm-booklet", ""},
        {"--only tokens", "name: Sortie"},
        {"", "name: Raid\npapers: [tokens]"},
    }));
    const bool had_secrets = GENERATE(false, true);
    CAPTURE(options, change, had_secrets);
    const Sandbox box;
    const std::string rest = "\nkind: scenario\nprose: raid.md\nturns: 2\ntokens: [{name: Coin}]\n",
                      other = had_secrets ? boxed("Old") + "\n" : "";
    box.write("scenario.yaml", "name: Raid" + rest + "objectives: [{name: Zebra}]");
    box.write("raid.md", other + "Open.\n\nZebra\n");
    box.ok("print");
    box.write("scenario.yaml", (change.empty() ? "name: Raid" : change) + rest +
                                   "objectives: [{name: Zebra, secret: yes}, {name: Win}]");
    box.write("raid.md", other + "Open.\n\n" + boxed("Zebra"));
    CHECK_HAS(box.run("print " + options).err, "which is out of date");
    CHECK_LACKS(all_text(box, false), "zebra");
    // Its tokens are as they were.
    CHECK(is_file("output/raid-tokens.pdf") == (change != "name: Sortie"));
}

TEST_CASE("Nor does a booklet stay that was printed from the bare prose, or whose record is lost") {
    const Sandbox box;
    box.write("raid.md", "# Raid\n\nZebra\n");
    const auto way = GENERATE(0, 1, 2);
    CAPTURE(way);
    box.write("scenario.yaml", "kind: scenario\nname: Raid\nprose: raid.md\n");
    box.ok(way == 0 ? "print raid.md" : way == 1 ? "print --data raid.md" : "print");
    if (way == 2) std::filesystem::remove("output/.printed.json");
    box.write("raid.md", "# Raid\n\nOpen\n\n" + boxed("Zebra"));
    box.ok("print");
    CHECK_LACKS(all_text(box, false), "zebra");
}

TEST_CASE("A table that is placed in the open says which secret creature it names") {
    const Sandbox box;
    box.write("s.yaml",
              "kind: scenario\nprose: \":: table met\\n\"\ncreatures: [{name: Ghost, secret: yes}]\ntables: {met: "
              "{roll: D2, rows: {1: Rat, 2: Ghost}}}");
    CHECK_HAS(box.fails("print"), "the table \"met\" names the secret creature Ghost");
}
