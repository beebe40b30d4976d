// `muster check` finds what today's data does not reach, and says where in the user's own files.
#include "base/format.hpp"
#include "support/league.hpp"
#include "support/pdf.hpp"

using namespace muster;

namespace {

void write_pack(const Sandbox& box, std::string_view steps, std::string_view more = "") {
    box.write("rules/mine/pack.yaml", fmt::format(R"(kind: rules
name: Mine
campaign:
  ledger: {{cash: {{}}}}
  unit: {{report: {{result: {{one-of: [won, lost]}}}}, shows: {{size: count(unit.fighters)}}, known-to-opponents: [size]}}
  fighter: {{fields: {{sort: {{one-of: [rat, ogre]}}}}, report: {{hurt: flag}}}}
  after-a-battle: [{}]
tables:
  fates: {{roll: D6, columns: [result, cost], rows: {{1-5: [Fine, 1], 6: [Dead, 3]}}}}
  fees: {{rows: {{rat: 1}}}}
{})",
                                                  steps, more));
}

}  // namespace

TEST_CASE("Every branch of a template is checked") {
    const auto [branch, message] = GENERATE(table<std::string, std::string>({
        {"text: $(nmae)", "did you mean \"name\"?"},
        {"text: x, size: $(huge)", "unknown name \"huge\""},
        {"each: row in rows, text: $(row.plyer)", "row has no \"plyer\""},
        {"text: $(first(rows).plyer)", "has no \"plyer\""},
        {"text: $(shout(name))", "unknown function \"shout\""},
        {"text: $(army_of(first(rows)))", "entry has no \"armee\""},
        {"use: badge", "unknown name \"holder\""},
        {"text: $(page)", "unknown name \"page\""},
        {"icon: swrod", "did you mean \"sword\"?"},
        {"image: absent.png", "absent.png"},
        {"text: x, font: No Such Face", "No Such Face"},
        {"table: [[$(a)]], columns: [1fr]", "unknown name \"a\""},
        {"text: $(rows[1].extra otherwise ''), let: {holder: 1}, otherwise: {when: \"'x' in rows[1]\", text: "
         "\"$(rows[1].x)\"}",
         ""},
    }));
    CAPTURE(branch);
    const Sandbox box;
    box.write(
        "s.yaml",
        fmt::format("kind: sheet\ndata: [{{player: Ada}}]\ntemplate:\n  formulas: {{army_of(entry): entry.armee}}\n"
                    "  parts: {{badge: {{text: $(holder)}}}}\n  body: [Hello, {{when: count(rows) > 5, {}}}]\n",
                    replace_all(branch, "$(rows[1].extra otherwise '')", "\"$(rows[1].extra otherwise '')\"")));
    box.ok("print");
    const auto checked = box.run("check");
    CHECK(checked.status == (message.empty() ? 0 : 1));
    CHECK_HAS(checked.err, message);
}

TEST_CASE("So is every branch of a card, and of a scenario's prose") {
    const Sandbox box;
    box.write("d.yaml",
              "kind: deck\ndata: [{name: Fire, cost: 1}]\ntemplate: {body: [$(name), {when: cost > 5, text: "
              "$(card.cots) $(deck.widht)}]}");
    box.write("s.yaml",
              "kind: scenario\nturns: 2\nprose: \"$(if turns > 5 then trns) $(c.nmae for c in creatures)\\n\"");
    const auto messages = box.fails("check");
    for (const auto* slip : {"\"cots\"", "\"widht\"", "\"trns\"", "\"nmae\""}) CHECK_HAS(messages, slip);
}

TEST_CASE("A pack's papers are checked before there is anything to print on them") {
    const League league("", "mine");
    write_pack(league, "", R"(papers:
  - {name: graves, each: unit in units, when: unit.former and unit.treasry, template: {body: {each: man in unit.former, text: $(man.fat)}}}
  - {name: log, on-request: true, template: {body: {each: battle in battles, text: $(battle.nmae)}}}
  - {name: cards, when: round > 9, cards: "first(units).fighters", template: {body: $(plce)}}
)");
    league.raise("{name: Ned, sort: rat}", "treasury: 0");
    const auto messages = league.fails(GENERATE("check", "check rules/mine"));
    for (const auto* slip : {"\"treasry\"", "\"fat\"", "\"nmae\"", "\"plce\""}) CHECK_HAS(messages, slip);
}

TEST_CASE("A pack's mistakes are found with no campaign, at the pack's own line") {
    const auto [steps, message] = GENERATE(table<std::string, std::string>({
        {"{each: f in unit.fighters where f.hurtt, tell: x}", "f has no \"hurtt\""},
        {"{roll-on: fates, tell: $(row.cots)}", "row has no \"cots\""},
        {"{tell: $(sum(o.rating for o in opponents))}", "o has no \"rating\""},
        {"{set: {unit.size: 3}}", "\"size\" is not a field that a step can change"},
        {"{roll-on: fates, do: {when: roll == 6, pay: {amount: row.cost / 2, for: x, under: cash}}}",
         "say how to round it"},
        {"{each: f in unit.fighters where f.hurt, tell: \"$(fees[f.sort])\"}", "unknown entry \"ogre\""},
        {"{when: unit.result == 'lost', do: {each: n in unit.size, tell: x}}", "expected a list"},
    }));
    const Sandbox box;
    write_pack(box, steps);
    const auto messages = box.fails("check rules/mine");
    CHECK(messages.starts_with("rules/mine/pack.yaml:7:"));
    CHECK_HAS(messages, message);
}

TEST_CASE("A mistake in the user's own pack is shown there when a battle meets it") {
    League league("", "mine");
    write_pack(league, "{gain: {amount: 1 / 2, for: x, under: cash}}");
    league.raise("Ned", "treasury: 0");
    league.fight();
    const auto messages = league.run("status").err;
    CHECK(messages.starts_with("rules/mine/pack.yaml:7:"));
    CHECK_HAS(messages, "battles/b1.yaml:");
}

TEST_CASE("Copies of the shipped packs and templates pass") {
    const Sandbox box;
    const std::string example =
        GENERATE("gorbage", "lanternfall", "army-morale", "leadership", "stirling-bridge", "wynter-solstice");
    CAPTURE(example);
    box.copy_example(example);
    std::filesystem::copy(source_folder() / "templates", example + "/templates",
                          std::filesystem::copy_options::recursive);
    CHECK(box.run("check").err.empty());
}

TEST_CASE("Each shipped pack passes by itself") {
    const Sandbox box;
    std::filesystem::copy(source_folder() / "templates", "templates", std::filesystem::copy_options::recursive);
    std::filesystem::copy(source_folder() / "content/rules", "rules", std::filesystem::copy_options::recursive);
    for (const auto& pack : box.files_in("rules")) CHECK(box.run("check rules/" + pack + "/pack.yaml").err.empty());
}

TEST_CASE("A wide table prints, with every word and figure whole") {
    Strings columns, cells;
    for (int i = 0; i < 24; ++i) {
        columns.push_back(fmt::format("column{}", i));
        cells.push_back(i % 5 == 0 ? fmt::format("Swordsmanship{}", i) : std::to_string(1000 + i));
    }
    const auto table =
        fmt::format("  wide: {{columns: [{}], rows: {{hired blade: [{}]}}}}\n", join(columns, ", "), join(cells, ", "));
    const League league("", "mine");
    write_pack(league, "", table + "papers: [{name: reference, template: campaign/reference}]");
    league.write("s.yaml", "kind: scenario\npapers: [booklet]\nprose: \":: table wide\\n\"\ntables:\n" + table);
    league.ok("print");
    for (const auto* file : {"output/test-reference.pdf", "output/s-booklet.pdf"}) {
        const Pdf pdf(file);
        for (const auto& cell : cells) CHECK(pdf.find(cell).size() == 1);
    }
}

TEST_CASE("A fault in a shipped template is shown at the user's record") {
    const Sandbox box;
    box.write("s.yaml", R"(
        kind: scenario
        prose: |
          :: table odd
        tables:
          odd: {columns: [a], rows: {x: {a: {deep: 1}}}}
    )");
    const auto messages = box.fails("print");
    CHECK(messages.starts_with("s.yaml:5:3: error: "));
    CHECK_HAS(messages, "this is the template's line");
}

TEST_CASE("A pack is rehearsed with its settings turned round, and a word that can never match gets a warning") {
    const Sandbox box;
    write_pack(box, "{when: harsh, pay: {amount: 1 / 2, for: x, under: cash}}", "settings: {harsh: no}");
    CHECK_HAS(box.fails("check rules/mine"), "say how to round it");
    write_pack(box,
               "{when: unit.result == 'win', tell: x}, {roll-on: fates, do: {when: \"row.result in ['Fine', 'Daed']\", "
               "tell: x}}, "
               "{each: f in unit.fighters, set: {f.sort: \"'oger'\"}}");
    const auto messages = box.run("check rules/mine").err;
    for (const auto* word : {"win", "Daed", "oger"}) CHECK_HAS(messages, fmt::format("this can never be \"{}\"", word));
}

TEST_CASE("A template that no document uses is checked as far as it can be") {
    const Sandbox box;
    box.write("templates/t.yaml", "kind: template\nbody: [$(anything), {when: never, icon: swrod}]");
    const auto messages = box.fails("check templates/t.yaml");
    CHECK_HAS(messages, "did you mean \"sword\"?");
    CHECK_LACKS(messages, "unknown name");
}
