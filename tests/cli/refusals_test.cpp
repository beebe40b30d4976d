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
    };
    for (const auto& [document, command, message] : cases) {
        const Sandbox box;
        box.write("own.yaml", document);
        box.write("cards.csv", "name\nNed\n");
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
    };
    for (const auto& [steps, more, message] : cases) {
        League league("", "mine");
        league.write("rules/mine/pack.yaml",
                     fmt::format("kind: rules\nname: Mine\ncampaign:\n  ledger: {{cash: {{}}}}\n"
                                 "  unit: {{report: {{result: {{one-of: [won]}}}}}}\n  after-a-battle: [{}]\n  {}\n",
                                 steps, more));
        CHECK_HAS(league.fails("check"), message);
    }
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
