// The rarer slips, each with the message that names it.
#include "base/format.hpp"
#include "support/league.hpp"

using namespace muster;

using Case = std::tuple<std::string, std::string, std::string>;

TEST_CASE("A slip in a one-file document is named") {
    const std::string deck = "kind: deck\ndata: [{name: Ned}]\n", map = "kind: scenario\nname: S\nprose: \"Go\\non\"\n";
    const auto sheet = [](std::string_view body) { return fmt::format("kind: sheet\ntemplate: {{body: [{}]}}", body); };
    const auto terrain = [&](std::string_view piece) {
        return fmt::format("{}map: {{size: [60, 60], terrain: [{{name: T, {}}}]}}", map, piece);
    };
    const std::vector<Case> cases{
        {deck + "quantity: lots", "check", "there is no column named \"lots\""},
        {deck + "grid: [1, 2, 3]", "check", "expected two values here"},
        {deck, "print --night", "nothing here has papers for a club night"},
        {deck, "print --only rooster", "there is no paper called \"rooster\""},
        {deck, "new deck other size=3", "is not generated, so it takes nothing more"},
        {"kind: deck\ndata: cards.csv\nencoding: martian", "check", "\"martian\" is not an encoding"},
        {map + "turns: 1,000", "check", "the comma in \"1,000\" could mark thousands or decimals"},
        {map + "turns: 1.000", "check", "the point in \"1.000\" could mark thousands or decimals"},
        {"kind: deck\ndata: [{name: Ned, text: \"A :sword: or :swrod:\"}]", "check", "there is no icon :swrod:"},
        {"kind: deck\ndata: [a, b\nname: c: d", "check", "is not closed, or lacks a comma"},
        {"kind: sheet\ntemplate: {body: []}\ndata: deep.json", "check", "nested more than 64 deep"},
        {terrain("about: nowhere"), "check", "a piece of terrain needs one shape"},
        {terrain("outline: [[1, 1]]"), "check", "this shape needs at least 3 points"},
        {"kind: scenario\nname: S\nprose: \"Go\\n\\n<div>on</div>\"", "check", "HTML is not obeyed"},
        {sheet("{text: $(sqrt(-1))}"), "check", "a negative number has no square root"},
        {sheet(R"-({text: "$(split('a', ''))"})-"), "check", "split needs something to split at"},
        {sheet("{text: '$(round(1, 0.5))'}"), "check", "expected a whole number, not"},
        {sheet("{text: $(count(unique(3)))}"), "check", "expected a list, not"},
        {sheet("{text: $(values(3))}"), "check", "expected named values, not"},
        {sheet("{text: $(999999999999 * 999999999999)}"), "check", "a number is too large"},
        {sheet("{text: $(odds('100D1000'))}"), "check", "too many"},
        {sheet("{text: a, when: (1}"), "check", "this expression ends where"},
        {sheet("{path: M 0 0 X 1, width: 9, height: 9}"), "check", "this path cannot be read"},
        {sheet("{text: a, row: []}"), "check", "this box is of another kind already"},
        {deck, "roll --in own.yaml", "a deck has no tables to roll on"},
        {deck, "print --png --dpi 2400 --layout sheets", "pixels is past the limit of 100 million"},
        {"kind: sheet\npaper: [200in, 1in]\ntemplate: {page: {margin: 0}, body: [a]}", "print --png", "32767 a side"},
        {"kind: deck\ndata: empty.xlsx", "check", "this file is empty"},
        {"kind: deck\ndata: stump.xlsx", "check", "is not an XLSX or ODS workbook"},
        {deck + "bleed: [1mm]", "check", "expected a length, not a list"},
        {map + "tokens: [{name: ' '}]", "check", "expected a name"},
        {map + "tables: many", "check", "expected \"key: value\" pairs, not \"many\""},
        {"kind: scenario\nname: S\nprose: \"::: secret Gold ::: here\\n\"", "check", "must start a line of its own"},
        {sheet("{text: $(999999999999999 / 7 * 100)}"), "check", "a number is too large"},
        {sheet("{text: $(name.)}"), "check", "expected a name, not \")\""},
        {sheet("{text: '$([1 2])'}"), "check", R"(expected "," or "]", not "2")"},
        {sheet("{height: 50, column: [{width: 900, text: a}]}"), "check", "mm wider than the room for it"},
        {sheet("{width: -3, text: a}"), "check", "a size cannot be negative"},
        {sheet("{style: $(name), text: a}"), "check", "unknown style \"own\""},
        {sheet("{path: M 0}"), "check", "a number should follow"},
        {sheet("{path: M 0 0 A 1 1 0 2 0 5 5}"), "check", "0 or 1 should follow"},
    };
    for (const auto& [document, command, message] : cases) {
        const Sandbox box;
        box.write("own.yaml", document);
        box.write("cards.csv", "name\nNed\n");
        box.write("empty.xlsx", "");
        box.write("stump.xlsx", "PK\5\6");
        box.write("deep.json", std::string(99, '[') + std::string(99, ']'));
        CHECK_HAS(box.run(command).err, message);
    }
}

TEST_CASE("A slip in a campaign's command or battle is named") {
    const std::vector<Case> cases{
        {"", "explain . dragons", "is not a unit, fighter, battle, ledger column or sum"},
        {"", "undo . b1/u/nothing", "the journal has no standing answer with the id"},
        {"fighters: {Ned: W}", "simulate", "is not settled, so it is left out"},
        {"fighters: {Ned: W}", "simulate", "there is no settled unit to play forward"},
        {"fighters: {Ned: W}", "battle . Next", "its list of fighters may be out of date"},
        {"fighters: {Ned: killed, Lead: killed}", "battle . Next --unit U", "U cannot fight in round 2"},
        {"", "simulate --assume reward=1 --assume reward=2", "\"reward\" is given twice"},
        {"fighters: {Ned: killed, Lead: killed}", "battle . Next", "there is no unit that can fight"},
        {"reward: -990", "resolve --answer 'b1/u/shortfall={borrow: 1, borrow: 2}'", "\"borrow\" is given twice"},
        {"reward: -990", "resolve --answer 'b1/u/shortfall=borrow lots'", "expected a number, not \"lots\""},
        {"fighters: {Ned: eaten}", "check", "is not something that can happen to a fighter"},
        {"fighters: {Ned: W}", "check story.yaml", "has steps pending, so its roster is not final"},
        {"fighters: {Ned: killed, Lead: killed}", "check story.yaml", "U has disbanded"},
    };
    for (const auto& [report, command, message] : cases) {
        League league;
        league.raise("Lead, Ned");
        league.fight(report);
        if (command.ends_with("story.yaml"))
            league.write("story.yaml", "kind: scenario\nname: S\nprose: \"Go\\non\"\nforces: [{campaign: ., name: U}]");
        CHECK_HAS(league.run(command).err, message);
    }
}

TEST_CASE("A slip in a pack is named") {
    std::string deep, wide;
    for (int i = 0; i < 20; ++i) deep += fmt::format("p{}: {{run: p{}}}, ", i, i + 1);
    for (int i = 0; i < 14; ++i) wide += fmt::format("p{0}: {{run: [p{1}, p{1}]}}, ", i, i + 1);
    const std::vector<Case> cases{
        {"{run: p0}", "procedures: {" + deep + "p20: {tell: x}}", "procedures run each other too deeply"},
        {"{run: p0}", "procedures: {" + wide + "p14: {tell: x}}", "this pack has too many steps"},
        {"{tell: x}", "fighter: {formulas: {twice(n): n}}", "a formula that takes values belongs under"},
        {"{tell: x}", "fighter: {fields: {place: number}}", "a fighter has \"place\" already"},
        {"{leave: {who: nothing, fate: lost}}", "", "expected a fighter, not nothing"},
        {"{leave: {who: first(unit.fighters), fate: $(nothing)}}", "", "a fighter who leaves needs a fate"},
        {"{let: {nobody: nothing}, set: {nobody.luck: 1}}", "", "expected a fighter or the unit, not nothing"},
        {"{let: {band: unit}, tell: $(band.luck)}", "", "band has no \"luck\""},
    };
    for (const auto& [steps, more, message] : cases) {
        League league("", "mine");
        league.write("rules/mine/pack.yaml",
                     fmt::format("kind: rules\nname: Mine\ncampaign:\n  ledger: {{cash: {{}}}}\n"
                                 "  unit: {{report: {{result: {{one-of: [won]}}}}}}\n  after-a-battle: [{}]\n  {}\n",
                                 steps, more));
        league.raise("Ned", "treasury: 10");
        league.fight();
        CHECK_HAS(league.fails("check"), message);
    }
}

TEST_CASE("A pack that cannot run a campaign says why") {
    League league("", "mine");
    const auto pack = [&](std::string_view campaign) {
        league.write("rules/mine/pack.yaml", fmt::format("kind: rules\nname: Mine\n{}", campaign));
    };
    league.raise("Ned", "treasury: 10");
    pack("");
    CHECK_HAS(league.fails("status"), "the pack \"mine\" has no rules for a campaign");
    pack("campaign: {ledger: {}, after-a-battle: [], unit: {known-to-opponents: [fame]}}");
    CHECK_HAS(league.fails("status"), "a ledger needs at least one column");
    CHECK_HAS(league.fails("status"), "a unit has no \"fame\"");
    pack("campaign: {ledger: {cash: {}}, after-a-battle: [{refuse: no fighting}], simulation: {report: [{tell: x}]}}");
    CHECK_HAS(league.fails("simulate"), "no fighting");
    pack(R"(campaign:
  ledger: {cash: {}}
  unit: {report: {result: {one-of: [won]}}}
  orders: {beg: {do: [{step: alms, roll: D6, gain: {amount: roll, for: Alms, under: cash}}]}}
  after-a-battle: [{step: rent, settle: {orders: [beg], bills: [{pay: {amount: 12, for: Rent, under: cash}}]}}])");
    league.fight();
    CHECK_HAS(league.fails("resolve --answer b1/u/rent=beg"), "an order that raises money cannot ask a question");
}

TEST_CASE("A fighter who is reported twice, and a trade with a disbanded unit, hold the unit up") {
    League league;
    league.raise("Lead, {name: Ned, id: edward}");
    league.fight("fighters: {Ned: routed, edward: routed}");
    CHECK_HAS(league.fails("check"), "Ned is given twice");

    league.raise("Vic", "race: goblin, type: regular, treasury: 100", "V");
    league.replace("battles/b1.yaml", "Ned: routed, edward: routed", "Ned: killed, Lead: killed");
    league.write("battles/fair.yaml", "name: Fair\nround: 2\ntrades: [{from: U, to: V, item: spear}]");
    CHECK_HAS(league.fails("check"), "U is disbanded, and cannot trade");
}

TEST_CASE("A journal that new lines would spoil is left as it is") {
    League league;
    league.raise("Lead, Ned");
    league.fight("fighters: {Ned: W}");
    league.write("journal.yaml", "entries: ~\n");
    CHECK_HAS(league.fails("resolve --auto"), "nothing can be added to this journal as it ends now");
    CHECK(league.read("journal.yaml") == "entries: ~\n");
}

TEST_CASE("A table to roll on must be in one pack, and takes no circumstances") {
    const Sandbox box;
    for (const auto* pack : {"one", "two"})
        box.write(fmt::format("rules/{}/pack.yaml", pack), "name: P\ntables: {luck: {roll: D2, rows: {1-2: fair}}}");
    CHECK_HAS(box.fails("roll luck"), "several packs have \"luck\"");
    CHECK_HAS(box.fails("roll luck twice --rules one"), "a table takes nothing more, such as \"twice\"");
}

TEST_CASE("A slip in a template's styles or files is named") {
    const Sandbox box;
    box.write("own.yaml", "kind: sheet\ntemplate: t0");
    for (int i = 0; i < 70; ++i)
        box.write(fmt::format("templates/t{}.yaml", i), fmt::format("uses: t{}\n{}", i + 1, i ? "" : "body: []"));
    CHECK_HAS(box.fails("check own.yaml"), "files use each other more than 64 deep");
}

TEST_CASE("Where one document is needed, a folder of several is refused") {
    const Sandbox box;
    for (const auto* file : {"a.yaml", "b.yaml"}) box.write(file, "kind: deck\ndata: [{name: Ned}]");
    CHECK_HAS(box.fails("data"), "there are several documents here");
}
