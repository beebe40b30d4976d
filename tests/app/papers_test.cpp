// A campaign's papers, read back from their PDFs.
#include <algorithm>

#include "base/format.hpp"
#include "support/league.hpp"
#include "support/pdf.hpp"

using namespace muster;

namespace {

Colour behind(const Raster& page, const PdfWord& word) {
    return page.at({word.box.right() + 3, word.box.y + word.box.height / 2});
}

}  // namespace

TEST_CASE("The example prints the same bytes every time, on both papers, clear of the edges") {
    const auto [paper, width] = GENERATE(table<std::string, double>({{"a4", 595.276}, {"letter", 612}}));
    const Sandbox box;
    box.copy_example("gorbage");
    box.ok("print gorbage --paper " + paper);
    CHECK(shell(fmt::format("{} print gorbage -o again --paper {}", MUSTER_PROGRAM, paper)).err.empty());
    REQUIRE(box.files_in("output").size() == 11);
    for (const auto& name : box.files_in("output")) {
        CAPTURE(name);
        CHECK(box.read("output/" + name) == box.read("again/" + name));
        if (!name.ends_with(".pdf") || name.starts_with("the-thistledown")) continue;
        const Pdf pdf("output/" + name);
        CHECK(std::min(pdf.size().width, pdf.size().height) == Approx(width).margin(0.01));
        const auto ink = pdf.raster().ink();
        CHECK(std::min({ink.x, ink.y, pdf.size().width - ink.right(), pdf.size().height - ink.bottom()}) >=
              inches(0.25));
        for (int page = 1; page <= pdf.pages(); ++page)
            CHECK_HAS(pdf.text(page), name.starts_with("gorbage") ? "Gorbage's Goblins, after Crow's Gap"
                                                                  : "The Marches of Valon, after round 8");
    }
    const auto roster = Pdf("output/gorbages-goblins-roster.pdf").source();
    CHECK_HAS(roster, "/PrintScaling /None");
    CHECK_HAS(roster, "+SourceSans3-Regular");
    CHECK_HAS(roster, "/FontFile2");
    CHECK_LACKS(roster, "/Subtype /Image");
    CHECK_LACKS(roster, "/CreationDate");
}

TEST_CASE("The Finance Roster has the published columns and sums, with the stockpile on its reverse") {
    const Sandbox box;
    box.copy_example("gorbage");
    box.ok("print gorbage --only finance");
    const Pdf pdf("output/gorbages-goblins-finance.pdf");
    REQUIRE(pdf.pages() == 2);
    for (const auto* words :
         {"Battle Fought Groats Gained/Lost Unit Cost Additional Expenditure Loans Balance", "Lost with Skiv: spear",
          "Hired Tiglitz", "−200", "Loan of 350: 310 outstanding and 35 interest 345", "Wages, if all 8 are paid 348"})
        CHECK_HAS(pdf.text(1), words);
    CHECK(pdf.word("209").box.right() == Approx(pdf.word("Cost").box.right()).margin(0.1));
    CHECK(pdf.word("209").box.y == Approx(pdf.word("+120").box.y).margin(0.1));
    CHECK_HAS(pdf.text(2), "Sword 1 10 5");
}

TEST_CASE("The grid colours each status, and in grey still tells each status and state apart") {
    League league;
    league.raise(
        "{name: Blue, status: veteran}, {name: Red, status: experienced}, {name: Orange, status: average}, Green, "
        "Hurt, Sleeper, Gone");
    league.fight("fighters: {Hurt: 2W, Sleeper: rested, Gone: killed}, dice: {death-from-wounds: {Hurt: 99}}");
    league.ok("print --only roster");
    const Pdf pdf("output/u-roster.pdf");
    const auto page = pdf.raster();
    const auto colour_of = [&](std::string_view name) { return behind(page, pdf.find(name).at(1)); };
    CHECK(colour_of("Green").green > colour_of("Green").red + 20);
    CHECK(colour_of("Blue").blue > colour_of("Blue").red + 40);
    CHECK(colour_of("Red").red > colour_of("Red").green + 40);
    CHECK(colour_of("Orange").green > colour_of("Orange").blue + 40);

    league.ok("print --only roster --mono");
    const Pdf mono("output/u-roster.pdf");
    for (const auto* entry : {"V Blue", "E Red", "A Orange", "R Green", "R Hurt 2W"}) CHECK_HAS(mono.text(), entry);
    CHECK(mono.find("Sleeper").size() == 2);
    const auto grey = mono.raster(1, 300);
    const auto gone = mono.word("Gone").box, hurt = mono.find("Hurt").at(1).box;
    const auto ink_in = [&](Points x, Points width, Points y) {
        int dark = 0;
        for (int i = 0; i < width * 4; ++i) dark += grey.at({x + i / 4.0, y}).lightness() < 0.3 ? 1 : 0;
        return dark;
    };
    CHECK(ink_in(gone.right() + 0.5, 5, gone.y + gone.height / 2) > 0);
    CHECK(ink_in(gone.right() + 20, 45, gone.y + gone.height / 2) > 4);
    CHECK(ink_in(hurt.x, 60, (hurt.y + gone.y + hurt.height) / 2) > 60);
}

TEST_CASE("Forty fighters over thirty battles are all on the roster, at 7 pt or more") {
    League league;
    Strings names;
    for (int i = 1; i <= 40; ++i) names.push_back(fmt::format("Fighter{}", i));
    league.raise(join(names, ", "), "race: goblin, type: regular, treasury: 100000");
    league.replace("campaign.yaml", "name: Test", "name: Test\nhouse-rules: {experience: {veteran: {battles: 99}}}");
    for (int battle = 0; battle < 30; ++battle) league.fight();
    league.ok("print --only roster,finance");
    const Pdf pdf("output/u-roster.pdf");
    CHECK(pdf.find("Fighter40").size() == 32);
    const auto seven_points = pdf.word("Page").box.height;
    CHECK(std::all_of(pdf.words().begin(), pdf.words().end(),
                      [&](const PdfWord& word) { return word.box.height >= seven_points - 0.01; }));
    CHECK(Pdf("output/u-finance.pdf").find("Fighter40").size() == 30);
}

TEST_CASE("A 60-character name with 15 items is in every paper whole") {
    League league;
    const std::string name = "Sir Archibald Featherstonehaugh-Cholmondeley of Upper Dvořák";
    const Strings items{"dagger", "spear",    "axe",         "sword",  "hand-and-a-half sword",
                        "bow",    "crossbow", "helmet",      "shield", "leather armour",
                        "mail",   "pony",     "riding wolf", "horse",  "dagger"};
    league.raise(fmt::format("{{name: {}, equipment: [{}]}}", name, join(items, ", ")));
    league.replace("units/u.yaml", "name: U", fmt::format("name: The Company of {}, id: U", name));
    league.fight();
    league.ok("print");
    for (const auto* paper : {"roster", "finance", "result-form"}) {
        const auto text = Pdf(fmt::format("output/the-company-of-{}-{}.pdf", slug(name), paper)).text();
        CHECK_HAS(replace_all(text, "- ", "-"), name);
        for (const auto& item : paper == std::string("roster") ? items : Strings())
            CHECK_HAS(replace_all(text, "- ", "-"), item);
    }
}

TEST_CASE("The result form has each fighter's death targets, and the loyalty target under each heir") {
    const League league;
    league.raise("Lead, {name: Heir, status: veteran, wounds: 1}, Ned");
    league.ok("print --only result-form");
    const auto text = Pdf("output/u-result-form.pdf").text();
    CHECK_HAS(text, "1 old wound, wage 48 20 25 30");
    CHECK_HAS(text, "under Heir 70, Ned 40");
}

TEST_CASE("The night's pack is one PDF, and options narrow what is printed") {
    const Sandbox box;
    box.copy_example("club");
    CHECK(box.run("check club").err.empty());
    CHECK(box.ok("print club --night --mono") == "output/the-thursday-league-night-pack.pdf\n");
    const Pdf pack("output/the-thursday-league-night-pack.pdf");
    CHECK(pack.find("FORM").size() == 6);
    CHECK_HAS(pack.text(1), "UNIT ROSTER Bonegrinders");
    CHECK_HAS(pack.text(pack.pages()), "RULES REFERENCE");

    CHECK(box.ok("print club --night --mono --changed").empty());
    box.replace("club/units/bonegrinders.yaml", "funds: 800", "funds: 801");
    box.ok("print club --night --mono --changed");
    CHECK(Pdf("output/the-thursday-league-night-pack-changed.pdf").find("FORM").size() == 1);

    CHECK(box.ok("print club --unit \"ölrika’s reavers\" --round 5 -o past --only roster") ==
          "past/ölrikas-reavers-roster-round-5.pdf\n");
    CHECK(Pdf("past/ölrikas-reavers-roster-round-5.pdf").find("Round").size() == 2);
    CHECK_HAS(box.fails("print club --only rooster"), "did you mean \"roster\"?");
    CHECK_HAS(box.fails("print club --unit Bonegrinder"), "did you mean \"Bonegrinders\"?");
}

TEST_CASE("The chronicle comes as text and PDF, and the ledger as CSV with no live formula") {
    League league;
    league.raise("Lead, {name: '=1+1'}");
    league.fight("reward: 50, fighters: {'=1+1': killed}");
    league.replace("battles/b1.yaml", "name: b1", "name: '@b1 \"x\"'");
    league.replace("units/u.yaml", "treasury", "funds");
    league.ok("print");
    CHECK_HAS(
        league.read("output/test-chronicle.txt"),
        "U (won)\n- =1+1 was killed.\n- Treasury: 993 Groats.\n\n== The roll of the dead ==\n- =1+1 of U: killed");
    CHECK_HAS(Pdf("output/test-chronicle.pdf").text(), "The roll of the dead Name Unit Fate Battle =1+1 U Killed");
    const auto csv = league.read("output/test-ledger.csv");
    CHECK_HAS(csv, "\"Unit Cost\",\"'=1+1\",-19,962\r\n");
    CHECK_HAS(csv, "\"U\",1,\"'@b1 \"\"x\"\"\",\"Groats Gained/Lost\",\"Reward\",50,1012\r\n");
}

TEST_CASE("Whatever a unit is called, its files stay in the output folder and apart from others") {
    const League league;
    league.raise("Lead");
    league.replace("units/u.yaml", "name: U", "name: ../../Test");
    league.raise("Lead", "race: orc, type: bandit, funds: 99, id: other", "Test");
    league.replace("units/test.yaml", "name: Test", "name: \"\\e[2J\\u202ETest\"");
    const auto status = league.ok("status");
    CHECK_HAS(status, "<U+001B>[2J<U+202E>Test");
    CHECK_HAS(league.ok("data"), "\\u202e");
    league.ok("print --only roster");
    CHECK(league.files_in("output") == Strings{"2j-test-roster.pdf", "test-roster.pdf"});
}
